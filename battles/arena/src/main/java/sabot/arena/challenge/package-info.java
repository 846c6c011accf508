/** Measures one bot against fixed opponents, and compares two bots against the same opponents. */
package sabot.arena.challenge;
