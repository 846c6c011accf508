package sabot.benchmarks.statistics;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sabot.arena.challenge.ScoreType;
import sabot.arena.challenge.Scoring;
import sabot.arena.stats.SampleStatistics;
import sabot.arena.stats.SequentialTest;
import sabot.arena.stats.SequentialTest.Differences;
import sabot.arena.stats.SequentialTest.Verdict;
import sabot.benchmarks.statistics.ComparisonSimulation.Summary;

/** Runs small, seeded versions of the simulations in {@link StatisticsBenchmark}. */
class StatisticsTest {
    private static final Population MODEL = Population.createModel(10);

    @ParameterizedTest
    @CsvSource({"LITERUMBLE, 2", "LITERUMBLE, 5", "ROBORUNNER, 5"})
    void challengeIntervalsHaveNominalCoverage(Scoring.Convention convention, int seasons) {
        Simulation.Coverage coverage =
                Simulation.simulateChallenges(MODEL, new Scoring(ScoreType.PERCENT_SCORE, convention), seasons, 6000);
        assertEquals(95, coverage.perOpponent(), 1);
        assertEquals(95, coverage.overall(), 1);
    }

    @ParameterizedTest
    @CsvSource({"12, 2, 3, 1, 600", "60, 2, 1, 0.15, 120", "10, 10, 4, 1, 800", "25, 10, 3, 1, 300"})
    void tournamentIntervalsHaveNominalCoverage(
            int entrantCount, int sideCount, int seasons, double pairFraction, int trialCount) {
        assertEquals(
                95, Simulation.simulateTournaments(entrantCount, sideCount, seasons, pairFraction, trialCount), 1.5);
    }

    @Test
    void falsePositiveRateIsAtMostFivePercent() {
        Summary summary = ComparisonSimulation.of(MODEL).run(400, 0);
        assertTrue(summary.getPercent(Verdict.WITHIN_MARGIN) >= 95, summary.toString());
    }

    @Test
    void largeDifferenceNeedsUnderHalfOfFixedSampleSize() {
        Summary summary = ComparisonSimulation.of(MODEL).run(400, -4 * Simulation.MARGIN);
        assertEquals(100, summary.getPercent(Verdict.WEAKER), 1e-6);
        assertTrue(
                summary.meanBattleCount() < Simulation.computeFixedSampleSize(MODEL, Simulation.MARGIN, 95) / 2,
                summary.toString());
    }

    @Test
    void allocatesMoreBattlesToHighVarianceStratum() {
        int[] lastSizes = new int[2];
        new SequentialTest(new double[] {0.5, 0.5}, 0.5, 100_000, 1).run(sizes -> {
            System.arraycopy(sizes, 0, lastSizes, 0, 2);
            return List.of(
                    new Differences(new SampleStatistics(sizes[0], 0, 1), 1, 1),
                    new Differences(new SampleStatistics(sizes[1], 0, 100), 100, 1));
        });
        assertTrue(
                lastSizes[1] > 3 * lastSizes[0],
                IntStream.of(lastSizes).boxed().toList().toString());
    }

    @Test
    void doesNotStopEarlyWhenAllDifferencesAreZero() {
        int[] pairCount = {0};
        new SequentialTest(new double[] {1}, 0.1, 100_000, 1).run(sizes -> {
            pairCount[0] = sizes[0];
            return List.of(new Differences(new SampleStatistics(sizes[0], 0, 0), 25, 1));
        });
        assertTrue(pairCount[0] > 100, pairCount[0] + " pairs");
    }

    @Test
    void fieldIntervalsFromOneSeasonHaveNominalCoverage() {
        Population field = Population.createModel(60);
        List<Double> noStrengths = Collections.nCopies(60, 0.0);
        Random random = new Random(1);
        List<Double> strengths = IntStream.range(0, 60)
                .mapToObj(i -> random.nextGaussian(
                        100 - field.computeTrueStatistics(i, Scoring.APS).mean(), 5))
                .toList();
        assertAll(
                () -> assertEquals(
                        95,
                        Simulation.simulateFieldEstimates(field, noStrengths, 20, 2000)
                                .percent(),
                        1.5),
                () -> assertEquals(
                        95,
                        Simulation.simulateFieldEstimates(field, strengths, 20, 2000)
                                .percent(),
                        1.5),
                () -> assertEquals(
                        95,
                        Simulation.simulateFieldEstimates(field, noStrengths, 60, 2000)
                                .percent(),
                        1.5));
    }

    @Test
    void fiveVariantsWithMixedCostsHaveAtMostFivePercentFalseVerdicts() {
        List<Double> costs =
                IntStream.range(0, 10).mapToObj(i -> Math.pow(1.6, i)).toList();
        Summary summary = new ComparisonSimulation(MODEL, costs, costs).run(100, 0, 0, 0, 0, 0);
        assertTrue(summary.falseVerdictPercent() <= 5, summary.toString());
    }
}
