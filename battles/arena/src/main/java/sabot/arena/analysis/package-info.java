/** Explains results: plays battles again with an observer that counts shots, damage and work. Start at {@link sabot.arena.analysis.Analyzer}. */
package sabot.arena.analysis;
