package sabot.viewer.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sabot.arena.ranking.Pairing;
import sabot.arena.ranking.Ranking;
import sabot.arena.ranking.RankingEntry;
import sabot.arena.stats.Estimate;

/**
 * The ranking data of a report page. Robots are identified by their zero-based rank.
 *
 * @param initialRank the robot that is selected when the page opens
 */
record RankingSummary(
        List<RankingRow> rows, List<PairingColumns> pairings, List<VersionComparison> comparisons, int initialRank) {
    private static final double SIGNIFICANCE_LEVEL = 0.05;

    /** {@code rank} is the displayed rank, from 1. */
    record RankingRow(
            int rank,
            String label,
            DisplayInterval aps,
            double pwin,
            double anpp,
            double vote,
            double survival,
            int battles) {}

    /**
     * One robot's pairings with the robots ranked below it. The page derives the transposed half of the matrix as 100 %
     * minus each score.
     *
     * @param gaps the opponents' ranks, delta-encoded, starting from the robot's own rank
     * @param scores in hundredths of a percent
     * @param margins the half-width of each 95 % interval in the same unit, or -1 if there is no interval
     */
    record PairingColumns(List<Integer> gaps, List<Integer> scores, List<Integer> margins, List<Integer> battles) {}

    static RankingSummary of(Ranking ranking, int[] rankByIndex, int initialRank, List<VersionComparison> comparisons) {
        // Computing Student's t quantile is slow, and the result depends only on the battle count.
        Map<Integer, Double> quantilesByBattleCount = new HashMap<>();
        int[] ranks = ranking.computeRanks();
        List<RankingRow> rows = new ArrayList<>();
        List<PairingColumns> pairings = new ArrayList<>();
        for (RankingEntry entry : ranking.entries()) {
            rows.add(new RankingRow(
                    ranks[rows.size()],
                    entry.contestant().label(),
                    DisplayInterval.of(entry.getApsInterval()),
                    DisplayInterval.round(entry.pwin()),
                    DisplayInterval.round(entry.anpp()),
                    DisplayInterval.round(entry.vote()),
                    DisplayInterval.round(entry.survival()),
                    entry.battleCount()));
            pairings.add(collectPairingsWithLowerRanked(entry, rankByIndex, quantilesByBattleCount));
        }
        return new RankingSummary(rows, pairings, comparisons, initialRank);
    }

    private static PairingColumns collectPairingsWithLowerRanked(
            RankingEntry entry, int[] rankByIndex, Map<Integer, Double> quantilesByBattleCount) {
        int ownRank = rankByIndex[entry.index()];
        PairingColumns row =
                new PairingColumns(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        int previousRank = ownRank;
        for (Pairing pairing : entry.pairings().stream()
                .filter(pairing -> rankByIndex[pairing.opponent()] > ownRank)
                .sorted(Comparator.comparingInt(pairing -> rankByIndex[pairing.opponent()]))
                .toList()) {
            Estimate score = pairing.scores().estimateMean();
            row.gaps().add(rankByIndex[pairing.opponent()] - previousRank);
            previousRank = rankByIndex[pairing.opponent()];
            row.scores().add(toHundredths(score.value()));
            row.battles().add(pairing.scores().size());
            row.margins()
                    .add(
                            score.hasInterval()
                                    ? toHundredths(Math.sqrt(score.variance())
                                            * quantilesByBattleCount.computeIfAbsent(
                                                    pairing.scores().size(),
                                                    _ -> new Estimate(0, 1, score.degreesOfFreedom())
                                                            .computeHalfWidth(SIGNIFICANCE_LEVEL)))
                                    : -1);
        }
        return row;
    }

    private static int toHundredths(double percent) {
        return (int) Math.round(percent * 100);
    }
}
