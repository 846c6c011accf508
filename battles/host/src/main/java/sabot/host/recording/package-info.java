/** Records traces, console output, digests and progress of battles that run in a worker or in this JVM. */
package sabot.host.recording;
