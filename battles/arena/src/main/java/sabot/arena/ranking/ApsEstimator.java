package sabot.arena.ranking;

import java.util.ArrayList;
import java.util.List;
import sabot.arena.stats.Estimate;
import sabot.arena.stats.FieldEstimator;
import sabot.arena.stats.SampleStatistics;
import sabot.arena.stats.WeightedSum;
import sabot.arena.store.RoundedScore;

/** Aggregates one entrant's battles by opponent, and estimates its APS and the variance of that estimate. */
final class ApsEstimator {
    /**
     * Holds Welford's running sums per opponent. All estimators share one instance, so the cost is linear in the number
     * of battles.
     */
    static final class OpponentAccumulator {
        private final int[] counts;
        private final double[] means;
        private final double[] squaredDeviationSums;
        private final double[] survivalSums;

        OpponentAccumulator(int entrantCount) {
            counts = new int[entrantCount];
            means = new double[entrantCount];
            squaredDeviationSums = new double[entrantCount];
            survivalSums = new double[entrantCount];
        }

        private void add(int opponent, double share, double survival) {
            if (counts[opponent]++ == 0) {
                means[opponent] = 0;
                squaredDeviationSums[opponent] = 0;
                survivalSums[opponent] = 0;
            }
            double deviation = share - means[opponent];
            means[opponent] += deviation / counts[opponent];
            squaredDeviationSums[opponent] += deviation * (share - means[opponent]);
            survivalSums[opponent] += survival;
        }

        private Pairing toPairing(int opponent) {
            int count = counts[opponent];
            double variance = count > 1 ? squaredDeviationSums[opponent] / (count - 1) : Double.NaN;
            return new Pairing(
                    opponent, new SampleStatistics(count, means[opponent], variance), survivalSums[opponent] / count);
        }
    }

    /**
     * Sums the products of all pairs of values from the same battle. The values of a battle must be added
     * consecutively.
     */
    private static final class CrossProductSum {
        private int currentBattle;
        private double sumInBattle;
        private double total;

        void add(int battle, double value) {
            sumInBattle = battle == currentBattle ? sumInBattle : 0;
            currentBattle = battle;
            total += 2 * sumInBattle * value;
            sumInBattle += value;
        }

        double getTotal() {
            return total;
        }
    }

    private interface OpponentScoreVisitor {
        /** {@code battle} is an index into this entrant's battles. */
        void visit(int battle, int opponent, double share);
    }

    private final PackedScoreTable scoreTable;
    private final int[] rows;
    private final List<Pairing> pairings = new ArrayList<>();
    private final Estimate aps;

    ApsEstimator(PackedScoreTable scoreTable, int[] rows, OpponentAccumulator accumulator) {
        this.scoreTable = scoreTable;
        this.rows = rows;
        List<Integer> opponents = new ArrayList<>();
        forEachOpponentScore((battle, opponent, share) -> {
            if (accumulator.counts[opponent] == 0) {
                opponents.add(opponent);
            }
            accumulator.add(opponent, share, scoreTable.getSurvivalPercent(rows[battle]));
        });
        opponents.sort(null);
        opponents.forEach(opponent -> pairings.add(accumulator.toPairing(opponent)));
        aps = pairings.isEmpty() ? Estimate.withoutInterval(Double.NaN) : estimateAps(accumulator);
        opponents.forEach(opponent -> accumulator.counts[opponent] = 0);
    }

    List<Pairing> getPairings() {
        return pairings;
    }

    Estimate getAps() {
        return aps;
    }

    int getBattleCount() {
        return rows.length;
    }

    private void forEachOpponentScore(OpponentScoreVisitor visitor) {
        for (int battle = 0; battle < rows.length; battle++) {
            int row = rows[battle];
            int firstRow = scoreTable.getFirstRowOfBattle(row);
            for (int otherRow = firstRow; otherRow < firstRow + scoreTable.getSideCount(); otherRow++) {
                if (scoreTable.getEntrant(otherRow) != scoreTable.getEntrant(row)) {
                    visitor.visit(
                            battle,
                            scoreTable.getEntrant(otherRow),
                            RoundedScore.computeShare(scoreTable.getScore(row), scoreTable.getScore(otherRow)));
                }
            }
        }
    }

    /** The estimated quantity is the APS against all entrants, so opponents without a battle increase the variance. */
    private Estimate estimateAps(OpponentAccumulator accumulator) {
        SampleStatistics pairingMeans = SampleStatistics.of(pairings.stream()
                .mapToDouble(pairing -> pairing.scores().mean())
                .toArray());
        double sampledOpponentFraction = (double) pairings.size() / (accumulator.counts.length - 1);
        Estimate samplingError =
                scoreTable.getSideCount() == 2 ? estimateDuelVariance() : estimateMeleeVariance(accumulator);
        if (!samplingError.hasInterval()) {
            return sampledOpponentFraction == 1 && scoreTable.getSideCount() == 2
                    ? Estimate.withoutInterval(pairingMeans.mean())
                    : estimateFromBattleMeans(pairingMeans);
        }
        WeightedSum totalError = new WeightedSum().add(Math.sqrt(sampledOpponentFraction), samplingError);
        if (sampledOpponentFraction < 1) {
            totalError.add(Math.sqrt(1 - sampledOpponentFraction), pairingMeans.estimateMean());
        }
        return new Estimate(
                pairingMeans.mean(),
                totalError.toEstimate().variance(),
                totalError.toEstimate().degreesOfFreedom());
    }

    /**
     * Uses the total variance between battles, for samples with too few repeats to separate sampling variance from
     * opponent variance.
     */
    private Estimate estimateFromBattleMeans(SampleStatistics pairingMeans) {
        double[] battleMeans = new double[rows.length];
        forEachOpponentScore((battle, _, share) -> battleMeans[battle] += share / (scoreTable.getSideCount() - 1));
        Estimate battleEstimate = SampleStatistics.of(battleMeans).estimateMean();
        return new Estimate(pairingMeans.mean(), battleEstimate.variance(), battleEstimate.degreesOfFreedom());
    }

    private Estimate estimateDuelVariance() {
        return FieldEstimator.estimateSampleMean(pairings.stream()
                .map(pairing -> new FieldEstimator.Observation(1, 0, pairing.scores()))
                .toList());
    }

    /** The pairings of one melee are correlated, so their covariance is added to the variance of each pairing. */
    private Estimate estimateMeleeVariance(OpponentAccumulator accumulator) {
        double observationCount =
                pairings.stream().mapToInt(pairing -> pairing.scores().size()).sum();
        CrossProductSum residualProducts = new CrossProductSum();
        CrossProductSum productCounts = new CrossProductSum();
        CrossProductSum weightProducts = new CrossProductSum();
        forEachOpponentScore((battle, opponent, share) -> {
            double count = accumulator.counts[opponent];
            weightProducts.add(battle, 1 / count / pairings.size());
            if (count > 1) {
                // The residual is relative to the mean of the pairing's other battles, which is independent of this
                // battle.
                residualProducts.add(battle, (share - accumulator.means[opponent]) * count / (count - 1));
                productCounts.add(battle, 1);
            }
        });
        if (productCounts.getTotal() == 0) {
            return Estimate.withoutInterval(0);
        }
        // Corrects for pairs of opponents that also occur together in other battles.
        double coOccurrenceRate = (scoreTable.getSideCount() - 2.0)
                / Math.max(scoreTable.getSideCount() - 2, accumulator.counts.length - 2);
        double covariance = residualProducts.getTotal()
                / productCounts.getTotal()
                / (1 + coOccurrenceRate / (observationCount / pairings.size() - 1));
        return new Estimate(
                0,
                estimateDuelVariance().variance() + Math.max(0, covariance) * weightProducts.getTotal(),
                Math.max(1, rows.length * (1 - pairings.size() / observationCount)));
    }
}
