package sabot.viewer.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import sabot.arena.ranking.Pairing;
import sabot.arena.ranking.Ranking;
import sabot.arena.ranking.RankingEntry;
import sabot.arena.stats.ConfidenceInterval;
import sabot.arena.stats.Estimate;
import sabot.arena.stats.WeightedSum;
import sabot.arena.store.StoredComparison;
import sabot.common.RobotName;

/**
 * The comparison of two versions of a robot, identified by rank.
 *
 * @param leader the version with the higher mean score against their shared opponents
 * @param difference the leader's mean score minus the trailer's, which is never negative
 */
record VersionComparison(int leader, int trailer, DisplayInterval difference) {
    /**
     * Pairs each version with the previous and the last version of its class, in the order of the contestant indexes.
     *
     * @param independentPairings false for melees, which get no interval because one battle counts in several pairings
     */
    static List<VersionComparison> findComparisons(List<RankingEntry> entries, boolean independentPairings) {
        Set<List<Integer>> pairs = new LinkedHashSet<>();
        Map<String, List<Integer>> ranksByClassName = new LinkedHashMap<>();
        for (int rank = 0; rank < entries.size(); rank++) {
            ranksByClassName
                    .computeIfAbsent(getClassName(entries.get(rank)), _ -> new ArrayList<>())
                    .add(rank);
        }
        for (List<Integer> versionRanks : ranksByClassName.values()) {
            versionRanks.sort(Comparator.comparingInt(rank -> -entries.get(rank).index()));
            for (int i = 1; i < versionRanks.size(); i++) {
                pairs.add(List.of(versionRanks.getFirst(), versionRanks.get(i)));
                pairs.add(List.of(versionRanks.get(i - 1), versionRanks.get(i)));
            }
        }
        return pairs.stream()
                .flatMap(pair -> compareVersions(entries, pair.get(0), pair.get(1), independentPairings).stream())
                .toList();
    }

    /** Returns whether {@code stored} compares the same two entries of {@code ranking}, in either order. */
    boolean isCoveredBy(StoredComparison stored, Ranking ranking) {
        List<String> labels = Stream.of(leader, trailer)
                .map(rank -> ranking.entries().get(rank).contestant().label())
                .toList();
        return List.of(stored.labelA(), stored.labelB()).containsAll(labels);
    }

    private static String getClassName(RankingEntry entry) {
        return RobotName.parse(entry.contestant().entrant().name()).className();
    }

    private static Optional<VersionComparison> compareVersions(
            List<RankingEntry> entries, int firstRank, int secondRank, boolean withInterval) {
        Map<Integer, Pairing> secondPairings = new HashMap<>();
        entries.get(secondRank).pairings().forEach(pairing -> secondPairings.put(pairing.opponent(), pairing));
        List<Pairing> sharedPairings = entries.get(firstRank).pairings().stream()
                .filter(pairing -> secondPairings.containsKey(pairing.opponent()))
                .toList();
        if (sharedPairings.isEmpty()) {
            return Optional.empty();
        }
        WeightedSum sum = new WeightedSum();
        for (Pairing pairing : sharedPairings) {
            sum.add(1.0 / sharedPairings.size(), pairing.scores().estimateMean());
            sum.add(
                    -1.0 / sharedPairings.size(),
                    Objects.requireNonNull(secondPairings.get(pairing.opponent()))
                            .scores()
                            .estimateMean());
        }
        Estimate difference = withInterval
                ? sum.toEstimate()
                : Estimate.withoutInterval(sum.toEstimate().value());
        ConfidenceInterval firstMinusSecond = difference.toInterval();
        ConfidenceInterval secondMinusFirst =
                new ConfidenceInterval(-firstMinusSecond.value(), -firstMinusSecond.high(), -firstMinusSecond.low());
        return Optional.of(
                firstMinusSecond.value() >= 0
                        ? new VersionComparison(firstRank, secondRank, DisplayInterval.of(firstMinusSecond))
                        : new VersionComparison(secondRank, firstRank, DisplayInterval.of(secondMinusFirst)));
    }
}
