/** Runs battles in a separate process, so that a robot cannot exhaust the caller's memory, hang it or crash it. */
package sabot.host.worker;
