/** One robot's execution environment: its class loader, meter, thread scheduler, console and data files. */
package sabot.sandbox.runtime;
