/**
 * The statechart runtime: {@link sabot.statecharts.Machine} and its {@link sabot.statecharts.State}s. Java 8; uses
 * {@code robocode.api} only to receive events and to report the active states.
 */
package sabot.statecharts;
