/** Connects the static state of {@code robocode.api} to Sabot. */
package sabot.host.classicapi;
