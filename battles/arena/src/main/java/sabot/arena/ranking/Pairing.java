package sabot.arena.ranking;

import sabot.arena.stats.SampleStatistics;

/**
 * The results of one entrant against one opponent.
 *
 * @param opponent an index into {@link Ranking#contestants}
 * @param scores the statistics of the entrant's percentage of the pair's points per battle
 * @param survival the percentage of rounds that the entrant won
 */
public record Pairing(int opponent, SampleStatistics scores, double survival) {}
