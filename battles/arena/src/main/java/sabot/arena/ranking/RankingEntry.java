package sabot.arena.ranking;

import java.util.List;
import sabot.arena.Contestant;
import sabot.arena.stats.ConfidenceInterval;
import sabot.arena.stats.Estimate;

/**
 * One row of a ranking, with LiteRumble's measures. All measures are percentages.
 *
 * @param index the index into {@link Ranking#contestants}
 * @param aps the mean of the pairing scores
 * @param pwin the percentage of pairings with a score above 50
 * @param anpp the mean of the pairing scores, each normalized to the range of all scores against that opponent
 * @param vote the percentage of opponents against which this contestant has the highest score
 * @param survival the percentage of rounds won
 */
public record RankingEntry(
        int index,
        Contestant contestant,
        Estimate aps,
        double pwin,
        double anpp,
        double vote,
        double survival,
        int battleCount,
        List<Pairing> pairings) {
    /** Returns the 95 % confidence interval of the APS, clamped to [0, 100]. */
    public ConfidenceInterval getApsInterval() {
        return aps.toInterval().clamp(0, 100);
    }
}
