package sabot.benchmarks.statistics;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.NormalDistribution;
import sabot.arena.Contestant;
import sabot.arena.challenge.ChallengeScheduler;
import sabot.arena.challenge.Scoring;
import sabot.arena.ranking.PackedScoreTable;
import sabot.arena.ranking.Ranking;
import sabot.arena.ranking.RankingEntry;
import sabot.arena.stats.ConfidenceInterval;
import sabot.arena.stats.Estimate;
import sabot.arena.stats.FieldEstimator;
import sabot.arena.stats.FieldEstimator.Observation;
import sabot.arena.stats.SampleStatistics;
import sabot.arena.stats.WeightedSum;
import sabot.arena.store.RoundedScore;
import sabot.arena.tournament.RoundRobinGenerator;

/** Repeats seeded measurements with known true values, and computes the coverage and error rates of the statistics. */
final class Simulation {
    static final double MARGIN = 0.5;

    record Coverage(double perOpponent, double overall) {}

    private Simulation() {}

    static Coverage simulateChallenges(Population population, Scoring scoring, int seasons, int trialCount) {
        Random random = new Random(2);
        int opponentCount = population.getOpponentCount();
        double[] trueMeans = IntStream.range(0, opponentCount)
                .mapToDouble(i -> population.computeTrueStatistics(i, scoring).mean())
                .toArray();
        double trueOverallMean = SampleStatistics.of(trueMeans).mean();
        // All opponents share one t quantile, which is slow to compute.
        double t = new Estimate(0, 1, seasons - 1).computeHalfWidth(0.05);
        long coveredOpponentCount = 0;
        long coveredOverallCount = 0;
        for (int trial = 0; trial < trialCount; trial++) {
            WeightedSum sum = new WeightedSum();
            for (int i = 0; i < opponentCount; i++) {
                Estimate estimate = SampleStatistics.of(population.sampleScores(i, seasons, scoring, random))
                        .estimateMean();
                coveredOpponentCount +=
                        Math.abs(estimate.value() - trueMeans[i]) <= t * Math.sqrt(estimate.variance()) ? 1 : 0;
                sum.add(1.0 / opponentCount, estimate);
            }
            coveredOverallCount += sum.toEstimate().toInterval().contains(trueOverallMean) ? 1 : 0;
        }
        return new Coverage(
                100.0 * coveredOpponentCount / trialCount / opponentCount, 100.0 * coveredOverallCount / trialCount);
    }

    /**
     * Returns the number of battles that a fixed-size, two-sided 5 % test with known variances needs to detect
     * {@code trueDifference} with a power of {@code powerPercent}.
     */
    static double computeFixedSampleSize(Population population, double trueDifference, double powerPercent) {
        NormalDistribution normal = new NormalDistribution();
        double z = normal.inverseCumulativeProbability(0.975) + normal.inverseCumulativeProbability(powerPercent / 100);
        double variance = IntStream.range(0, population.getOpponentCount())
                .mapToDouble(
                        i -> population.computeTrueStatistics(i, Scoring.APS).variance())
                .average()
                .orElseThrow();
        return 2 * z * z * 2 * variance / (trueDifference * trueDifference);
    }

    /** The percentage of intervals that contain the true mean, and their mean half-width. */
    record FieldCoverage(double percent, double halfWidth) {}

    /** Simulates one season against {@code sampleSize} random opponents, whose {@code strengths} may all be 0. */
    static FieldCoverage simulateFieldEstimates(
            Population population, List<Double> strengths, int sampleSize, int trialCount) {
        Random random = new Random(5);
        int fieldSize = population.getOpponentCount();
        List<Integer> opponentIndexes =
                new ArrayList<>(IntStream.range(0, fieldSize).boxed().toList());
        double trueMean = opponentIndexes.stream()
                .mapToDouble(
                        i -> population.computeTrueStatistics(i, Scoring.APS).mean())
                .average()
                .orElseThrow();
        double fieldStrength =
                strengths.stream().mapToDouble(strength -> strength).average().orElseThrow();
        int coveredCount = 0;
        double totalHalfWidth = 0;
        for (int trial = 0; trial < trialCount; trial++) {
            Collections.shuffle(opponentIndexes, random);
            List<Observation> sample = new ArrayList<>();
            for (int opponentIndex : opponentIndexes.subList(0, sampleSize)) {
                int battleCount = ChallengeScheduler.countFirstSeasonBattles(sample.size(), fieldSize);
                double[] scores = population.sampleScores(opponentIndex, battleCount, Scoring.APS, random);
                sample.add(new Observation(1, strengths.get(opponentIndex), SampleStatistics.of(scores)));
            }
            ConfidenceInterval interval = FieldEstimator.estimateFieldMean(
                            sample, (double) sampleSize / fieldSize, fieldStrength)
                    .toInterval();
            coveredCount += interval.contains(trueMean) ? 1 : 0;
            totalHalfWidth += interval.high() - interval.value();
        }
        return new FieldCoverage(100.0 * coveredCount / trialCount, totalHalfWidth / trialCount);
    }

    /**
     * Returns the coverage of the APS intervals in percent. Scores have 10 % noise, and duels play {@code pairFraction}
     * of the pairs.
     */
    static double simulateTournaments(
            int entrantCount, int sideCount, int seasons, double pairFraction, int trialCount) {
        Random random = new Random(4);
        double[] strengths = random.doubles(entrantCount, 2000, 8000).toArray();
        List<Contestant> contestants = IntStream.range(0, entrantCount)
                .mapToObj(i -> Contestant.of(SyntheticEntrants.createEntrant(i)))
                .toList();
        double[] trueMeans = new double[entrantCount];
        List<List<Integer>> pairs = new ArrayList<>();
        int drawCount = 4_000_000 / entrantCount / entrantCount;
        for (int i = 0; i < entrantCount; i++) {
            for (int j = i + 1; j < entrantCount; j++) {
                pairs.add(List.of(i, j));
                for (int draw = 0; draw < drawCount; draw++) {
                    double share = RoundedScore.computeShare(
                            sampleScore(strengths[i], random), sampleScore(strengths[j], random));
                    trueMeans[i] += share / drawCount / (entrantCount - 1);
                    trueMeans[j] += (100 - share) / drawCount / (entrantCount - 1);
                }
            }
        }
        long coveredCount = 0;
        long rankedCount = 0;
        for (int trial = 0; trial < trialCount; trial++) {
            PackedScoreTable scoreTable = new PackedScoreTable(sideCount, Population.ROUNDS);
            Collections.shuffle(pairs, random);
            for (int season = 0; season < seasons; season++) {
                List<List<Integer>> battles = sideCount == 2
                        ? pairs.subList(0, (int) (pairs.size() * pairFraction))
                        : generateMeleeSeason(entrantCount, sideCount, random);
                battles.forEach(indexes ->
                        indexes.forEach(i -> scoreTable.addRow(i, sampleScore(strengths[i], random), 0)));
            }
            for (RankingEntry entry : Ranking.of(contestants, scoreTable).entries()) {
                coveredCount += entry.getApsInterval().contains(trueMeans[entry.index()]) ? 1 : 0;
                rankedCount++;
            }
        }
        return 100.0 * coveredCount / rankedCount;
    }

    private static List<List<Integer>> generateMeleeSeason(int entrantCount, int sideCount, Random random) {
        List<List<Integer>> melees = new ArrayList<>();
        RoundRobinGenerator.generateMelees(entrantCount, sideCount, random).forEachRemaining(melees::add);
        return melees;
    }

    private static int sampleScore(double strength, Random random) {
        return (int) (strength * random.nextGaussian(1, 0.1));
    }
}
