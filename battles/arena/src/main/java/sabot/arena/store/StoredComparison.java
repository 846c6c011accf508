package sabot.arena.store;

import sabot.arena.stats.ConfidenceInterval;
import sabot.arena.stats.SequentialTest.Verdict;

/**
 * The overall result of a finished comparison of bots A and B.
 *
 * @param description the rules and the scoring method
 * @param difference the score of A minus the score of B, with the interval of the sequential test
 * @param battleCount the number of battles of both bots together
 * @param margin the smallest difference that matters, in points
 */
public record StoredComparison(
        String labelA,
        String labelB,
        String description,
        double scoreA,
        double scoreB,
        ConfidenceInterval difference,
        int battleCount,
        double margin,
        Verdict verdict) {}
