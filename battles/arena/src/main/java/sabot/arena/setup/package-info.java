/** Builds measurements from the names and paths that users type, as the commands do. */
package sabot.arena.setup;
