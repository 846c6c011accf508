package sabot.arena.ranking;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import sabot.arena.Contestant;
import sabot.arena.store.ResultStore;
import sabot.arena.store.StoredLeague;
import sabot.common.Ranks;

/**
 * Contestants ranked by average percentage score (APS). Immutable.
 *
 * @param entries by descending APS; a contestant without battles has no entry
 */
public record Ranking(List<Contestant> contestants, List<RankingEntry> entries, int battleCount) {
    /** Ranks all battles of {@code league}. Each combination of build and label is a separate contestant. */
    public static Ranking of(ResultStore store, StoredLeague league) {
        PackedScoreTable scoreTable = new PackedScoreTable(
                league.league().sideCount(), league.league().settings().rounds());
        Map<Long, Integer> indexesByEntrantId = new LinkedHashMap<>();
        store.visitSides(
                league,
                (entrantId, score, firsts) -> scoreTable.addRow(
                        indexesByEntrantId.computeIfAbsent(entrantId, _ -> indexesByEntrantId.size()), score, firsts));
        return of(Contestant.listStored(store, List.copyOf(indexesByEntrantId.keySet())), scoreTable);
    }

    /** Ranks the battles in {@code scoreTable}, whose entrant indexes refer to {@code contestants}. */
    public static Ranking of(List<Contestant> contestants, PackedScoreTable scoreTable) {
        ApsEstimator.OpponentAccumulator accumulator = new ApsEstimator.OpponentAccumulator(contestants.size());
        List<ApsEstimator> estimators = Arrays.stream(scoreTable.groupRowsByEntrant(contestants.size()))
                .map(rows -> new ApsEstimator(scoreTable, rows, accumulator))
                .toList();
        List<ScoreRange> rangesByOpponent =
                contestants.stream().map(_ -> new ScoreRange()).toList();
        for (ApsEstimator estimator : estimators) {
            estimator
                    .getPairings()
                    .forEach(pairing -> rangesByOpponent
                            .get(pairing.opponent())
                            .add(pairing.scores().mean()));
        }
        List<RankingEntry> entries = new ArrayList<>();
        for (int index = 0; index < estimators.size(); index++) {
            if (!estimators.get(index).getPairings().isEmpty()) {
                entries.add(createEntry(index, contestants.get(index), estimators.get(index), rangesByOpponent));
            }
        }
        entries.sort(
                Comparator.<RankingEntry>comparingDouble(entry -> -entry.aps().value())
                        .thenComparing(entry -> entry.contestant().label()));
        return new Ranking(List.copyOf(contestants), List.copyOf(entries), scoreTable.getBattleCount());
    }

    /** Returns the rank of each of {@link #entries}, from 1. Entries with equal APS share a rank. */
    public int[] computeRanks() {
        return Ranks.compute(entries, entry -> entry.aps().value());
    }

    /** Returns the contestants that have no battles. */
    public List<Contestant> getUnrankedContestants() {
        Set<Contestant> ranked = entries.stream().map(RankingEntry::contestant).collect(Collectors.toSet());
        return contestants.stream()
                .filter(contestant -> !ranked.contains(contestant))
                .toList();
    }

    private static RankingEntry createEntry(
            int index, Contestant contestant, ApsEstimator estimator, List<ScoreRange> rangesByOpponent) {
        double winPercentageSum = 0;
        double normalizedSum = 0;
        double votePercentageSum = 0;
        double survivalPercentageSum = 0;
        for (Pairing pairing : estimator.getPairings()) {
            double score = pairing.scores().mean();
            ScoreRange range = rangesByOpponent.get(pairing.opponent());
            winPercentageSum += score > 50 ? 100 : 0;
            normalizedSum += range.normalize(score);
            votePercentageSum += score == range.max ? 100.0 / range.maxTieCount : 0;
            survivalPercentageSum += pairing.survival();
        }
        int pairingCount = estimator.getPairings().size();
        return new RankingEntry(
                index,
                contestant,
                estimator.getAps(),
                winPercentageSum / pairingCount,
                normalizedSum / pairingCount,
                votePercentageSum / pairingCount,
                survivalPercentageSum / pairingCount,
                estimator.getBattleCount(),
                List.copyOf(estimator.getPairings()));
    }

    /** The minimum and maximum pairing score of all entrants against one opponent. */
    private static final class ScoreRange {
        private double min = Double.POSITIVE_INFINITY;
        private double max = Double.NEGATIVE_INFINITY;
        private int maxTieCount;

        void add(double score) {
            min = Math.min(min, score);
            if (score > max) {
                max = score;
                maxTieCount = 0;
            }
            maxTieCount += score == max ? 1 : 0;
        }

        double normalize(double score) {
            return max == min ? 100 : 100 * (score - min) / (max - min);
        }
    }
}
