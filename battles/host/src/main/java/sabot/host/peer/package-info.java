/** Implements the peer interfaces of {@code robocode.api}: a robot's status, commands and events. */
package sabot.host.peer;
