/** Implements classic Robocode's command line and {@code robocode.control} on Sabot's host. Uses no result store. */
package sabot.control;
