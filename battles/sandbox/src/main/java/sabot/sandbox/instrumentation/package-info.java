/** Checks robot bytecode against the allow-list and inserts calls to the hooks. Executes no robot code. */
package sabot.sandbox.instrumentation;
