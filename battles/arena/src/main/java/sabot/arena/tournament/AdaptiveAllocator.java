package sabot.arena.tournament;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sabot.arena.ranking.Pairing;
import sabot.arena.ranking.Ranking;
import sabot.arena.ranking.RankingEntry;
import sabot.arena.stats.Estimate;
import sabot.arena.stats.NeymanAllocation;

/** Allocates extra duels to the pairings that have a high variance and involve entrants with uncertain ranks. */
final class AdaptiveAllocator {
    /** A lower bound, so that entrants with a certain rank still get some battles. */
    private static final double MIN_RANK_UNCERTAINTY = 0.02;

    private AdaptiveAllocator() {}

    /**
     * Returns the new total battle count of each pairing that gets extra battles. Every pairing in {@code ranking} must
     * have at least two battles.
     */
    static Map<List<Integer>, Integer> allocateBattles(Ranking ranking, long extraBattleCount) {
        double[] uncertainties = computeRankUncertainties(ranking);
        List<List<Integer>> indexPairs = new ArrayList<>();
        List<Pairing> pairings = new ArrayList<>();
        for (RankingEntry entry : ranking.entries()) {
            for (Pairing pairing : entry.pairings()) {
                if (entry.index() < pairing.opponent()) {
                    indexPairs.add(List.of(entry.index(), pairing.opponent()));
                    pairings.add(pairing);
                }
            }
        }
        double pooledVariance = pairings.stream()
                        .mapToDouble(pairing -> pairing.scores().variance())
                        .sum()
                / pairings.size();
        int[] sampleSizes =
                pairings.stream().mapToInt(pairing -> pairing.scores().size()).toArray();
        double[] weights = new double[sampleSizes.length];
        for (int i = 0; i < sampleSizes.length; i++) {
            double variance = pairings.get(i).scores().shrinkVariance(pooledVariance);
            weights[i] = variance
                    * (uncertainties[indexPairs.get(i).get(0)]
                            + uncertainties[indexPairs.get(i).get(1)]);
        }
        NeymanAllocation.allocate(sampleSizes, weights, extraBattleCount);
        Map<List<Integer>, Integer> requestedCounts = new LinkedHashMap<>();
        for (int i = 0; i < sampleSizes.length; i++) {
            if (sampleSizes[i] > pairings.get(i).scores().size()) {
                requestedCounts.put(indexPairs.get(i), sampleSizes[i]);
            }
        }
        return requestedCounts;
    }

    /**
     * Sums, per entrant, the overlap with each adjacent rank: near 1 if the APS values are indistinguishable, near 0 if
     * they clearly differ.
     */
    private static double[] computeRankUncertainties(Ranking ranking) {
        double[] uncertainties = new double[ranking.contestants().size()];
        Arrays.fill(uncertainties, MIN_RANK_UNCERTAINTY);
        for (int rankIndex = 1; rankIndex < ranking.entries().size(); rankIndex++) {
            RankingEntry higherRanked = ranking.entries().get(rankIndex - 1);
            RankingEntry lowerRanked = ranking.entries().get(rankIndex);
            double overlap = computeOverlap(higherRanked.aps(), lowerRanked.aps());
            uncertainties[higherRanked.index()] += overlap;
            uncertainties[lowerRanked.index()] += overlap;
        }
        return uncertainties;
    }

    private static double computeOverlap(Estimate higherRanked, Estimate lowerRanked) {
        double apsDifference = higherRanked.value() - lowerRanked.value();
        double variance = higherRanked.variance() + lowerRanked.variance();
        return variance > 0 ? StrictMath.exp(-apsDifference * apsDifference / (2 * variance)) : 0;
    }
}
