/** Contains every use of the JDK's internal APIs. */
package sabot.sandbox.jvm;
