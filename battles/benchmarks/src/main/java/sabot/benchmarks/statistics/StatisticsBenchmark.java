package sabot.benchmarks.statistics;

import static sabot.conformance.ToolConsole.printFormatted;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import sabot.arena.Arena;
import sabot.arena.Game;
import sabot.arena.Series;
import sabot.arena.Terms;
import sabot.arena.challenge.ScoreType;
import sabot.arena.challenge.Scoring;
import sabot.arena.stats.SequentialTest.Verdict;
import sabot.benchmarks.statistics.ComparisonSimulation.Summary;
import sabot.conformance.Checkout;
import sabot.host.catalog.Catalog;

/** The {@code statistics} subcommand. */
@Command(name = "statistics", description = "Simulates the coverage of intervals and the error rates of compare.")
public final class StatisticsBenchmark implements Callable<Integer> {
    private static final int TRIALS = 20_000;
    private static final int COMPARISONS = 2_000;
    private static final int REAL_BATTLES = 200;

    private record TournamentCase(int entrantCount, int sideCount, int seasons, double pairFraction) {}

    @Override
    public Integer call() {
        boolean passed = printCoverageAndErrorRates(Population.createModel(30));
        passed &= printCoverageAndErrorRates(runRealBattles());
        passed &= printTournamentCoverage();
        return passed ? 0 : 1;
    }

    private static Population runRealBattles() {
        Catalog catalog = Catalog.of();
        List<Series> seriesList = Stream.of(
                        "Walls", "Crazy", "RamFire", "Tracker", "TrackFire", "Fire", "Corners", "MyFirstRobot")
                .map(name -> "sample." + name)
                .map(name -> new Series(
                                Terms.of(Game.DUEL.settings()),
                                catalog.resolveAll(List.of("sample.SpinBot", name)),
                                List.of(name))
                        .want(REAL_BATTLES))
                .toList();
        try (Arena arena = Arena.open(
                Checkout.resolve("target/statistics.db"), Runtime.getRuntime().availableProcessors())) {
            arena.complete(seriesList);
        }
        return new Population(
                "SpinBot", seriesList.stream().map(Series::getOutcomes).toList());
    }

    /** Returns whether the false positive rate is at most 5 %. */
    private static boolean printCoverageAndErrorRates(Population population) {
        for (Scoring.Convention convention : Scoring.Convention.values()) {
            for (int seasons : new int[] {2, 5, 20}) {
                Simulation.Coverage coverage = Simulation.simulateChallenges(
                        population, new Scoring(ScoreType.PERCENT_SCORE, convention), seasons, TRIALS);
                printFormatted(
                        "%s, %s, %d seasons: covers %.2f %% per opponent, %.2f %% overall",
                        population.name(), convention, seasons, coverage.perOpponent(), coverage.overall());
            }
        }
        Summary equalBots = ComparisonSimulation.of(population).run(COMPARISONS, 0);
        double falsePositiveRate = equalBots.falseVerdictPercent();
        printFormatted(
                "%s, no lead: called different in %.2f %%, after %.0f battles",
                population.name(), falsePositiveRate, equalBots.meanBattleCount());
        double power = ComparisonSimulation.of(population)
                .run(COMPARISONS, Simulation.MARGIN)
                .getPercent(Verdict.STRONGER);
        for (double trueDifference : new double[] {0.5, 1, 2}) {
            Summary summary = ComparisonSimulation.of(population).run(COMPARISONS, trueDifference);
            // Counts zero misses as half a miss, because a power of 100 % has no finite sample size.
            double observedPower = Math.min(summary.getPercent(Verdict.STRONGER), 100 - 50.0 / COMPARISONS);
            printFormatted(
                    "%s, lead %.1f: found in %.2f %%, after %.0f battles; fixed size: %.0f if sized for the margin, %.0f if sized for the true lead",
                    population.name(),
                    trueDifference,
                    summary.getPercent(Verdict.STRONGER),
                    summary.meanBattleCount(),
                    Simulation.computeFixedSampleSize(population, Simulation.MARGIN, power),
                    Simulation.computeFixedSampleSize(population, trueDifference, observedPower));
        }
        return falsePositiveRate <= 5;
    }

    /** Returns whether every coverage is at least 93 %. */
    private static boolean printTournamentCoverage() {
        List<TournamentCase> cases = List.of(
                new TournamentCase(12, 2, 2, 1),
                new TournamentCase(12, 2, 5, 1),
                new TournamentCase(60, 2, 1, 0.15),
                new TournamentCase(60, 2, 1, 0.6),
                new TournamentCase(60, 2, 2, 0.6),
                new TournamentCase(10, 10, 5, 1),
                new TournamentCase(40, 10, 1, 1),
                new TournamentCase(40, 10, 2, 1),
                new TournamentCase(40, 10, 5, 1));
        boolean passed = true;
        for (TournamentCase tournament : cases) {
            double coverage = Simulation.simulateTournaments(
                    tournament.entrantCount,
                    tournament.sideCount,
                    tournament.seasons,
                    tournament.pairFraction,
                    40_000 / tournament.entrantCount);
            printFormatted("%s: covers %.2f %%", tournament, coverage);
            passed &= coverage >= 93;
        }
        return passed;
    }
}
