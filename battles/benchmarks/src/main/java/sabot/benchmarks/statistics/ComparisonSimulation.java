package sabot.benchmarks.statistics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import sabot.arena.challenge.Scoring;
import sabot.arena.stats.SequentialTest;
import sabot.arena.stats.SequentialTest.Differences;
import sabot.arena.stats.SequentialTest.Verdict;

/**
 * Simulates comparisons of variants with one baseline. A variant's scores are independent samples of the baseline's
 * distribution, plus its true difference.
 *
 * @param allocationCosts the cost of a battle against each opponent, which {@link SequentialTest} uses to allocate
 *     battles
 * @param actualCosts the cost of a battle against each opponent, from which {@link Summary#meanCost} is computed
 */
record ComparisonSimulation(Population population, List<Double> allocationCosts, List<Double> actualCosts) {
    private static final int MAX_PAIRS = 10_000;

    /**
     * The results of all trials.
     *
     * @param falseVerdictPercent the percentage of trials in which any variant gets a false verdict
     * @param meanBattleCount the battles of all bots in one trial
     * @param meanCost the cost of those battles
     */
    record Summary(
            Map<Verdict, Double> percentByVerdict,
            double falseVerdictPercent,
            double meanBattleCount,
            double meanCost) {
        double getPercent(Verdict verdict) {
            return percentByVerdict.getOrDefault(verdict, 0.0);
        }
    }

    /** Creates a simulation in which every battle costs 1. */
    static ComparisonSimulation of(Population population) {
        List<Double> costs = Collections.nCopies(population.getOpponentCount(), 1.0);
        return new ComparisonSimulation(population, costs, costs);
    }

    Summary run(int trialCount, double... trueDifferences) {
        Random random = new Random(3);
        int opponentCount = population.getOpponentCount();
        Map<Verdict, Double> percentByVerdict = new EnumMap<>(Verdict.class);
        int falseVerdictTrialCount = 0;
        double battleCount = 0;
        double cost = 0;
        for (int trial = 0; trial < trialCount; trial++) {
            double[][] baseline = new double[opponentCount][0];
            List<double[][]> scoresByBot = new ArrayList<>();
            scoresByBot.add(baseline);
            boolean hasFalseVerdict = false;
            for (double trueDifference : trueDifferences) {
                double[][] variant = new double[opponentCount][0];
                scoresByBot.add(variant);
                Verdict verdict = compare(variant, baseline, trueDifference, trueDifferences.length, random);
                percentByVerdict.merge(verdict, 100.0 / trialCount / trueDifferences.length, Double::sum);
                hasFalseVerdict |= isFalseVerdict(verdict, trueDifference);
            }
            falseVerdictTrialCount += hasFalseVerdict ? 1 : 0;
            for (double[][] scores : scoresByBot) {
                for (int i = 0; i < opponentCount; i++) {
                    battleCount += scores[i].length;
                    cost += scores[i].length * actualCosts.get(i);
                }
            }
        }
        return new Summary(
                percentByVerdict,
                100.0 * falseVerdictTrialCount / trialCount,
                battleCount / trialCount,
                cost / trialCount);
    }

    private Verdict compare(
            double[][] variant, double[][] baseline, double trueDifference, int variantCount, Random random) {
        double[] weights = DoubleStream.generate(() -> 1.0 / variant.length)
                .limit(variant.length)
                .toArray();
        return new SequentialTest(weights, Simulation.MARGIN, MAX_PAIRS, variantCount)
                .run(sizes -> IntStream.range(0, sizes.length)
                        .mapToObj(i -> {
                            variant[i] = extendSample(variant[i], sizes[i], trueDifference, i, random);
                            baseline[i] = extendSample(baseline[i], sizes[i], 0, i, random);
                            return Differences.between(
                                    variant[i], Arrays.copyOf(baseline[i], sizes[i]), allocationCosts.get(i));
                        })
                        .toList())
                .verdict();
    }

    private double[] extendSample(double[] scores, int size, double offset, int opponentIndex, Random random) {
        if (size <= scores.length) {
            return scores;
        }
        double[] newScores = population.sampleScores(opponentIndex, size - scores.length, Scoring.APS, random);
        return DoubleStream.concat(
                        Arrays.stream(scores), Arrays.stream(newScores).map(score -> score + offset))
                .toArray();
    }

    private static boolean isFalseVerdict(Verdict verdict, double trueDifference) {
        return switch (verdict) {
            case STRONGER -> trueDifference <= 0;
            case WEAKER -> trueDifference >= 0;
            case WITHIN_MARGIN -> Math.abs(trueDifference) >= Simulation.MARGIN;
            case UNDECIDED -> false;
        };
    }
}
