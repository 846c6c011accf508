package sabot.benchmarks;

import static sabot.conformance.ToolConsole.printFormatted;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import sabot.benchmarks.SabotWorkspace.SabotProcess;

@Command(
        name = "tuning",
        description = "Tunes sabot.Instinct from random values with the evolution strategy and with a random search"
                + " of as many battles, and compares the two results on new seeds.")
final class TuningBenchmark implements Callable<Integer> {
    @Parameters(paramLabel = "SEED", description = "The seeds, each of which gets one pair of tuning runs.")
    List<Integer> seeds = List.of(1, 2, 3, 4, 5);

    @Override
    public Integer call() throws IOException {
        List<Object> commonOptions =
                List.of("--against", String.join(",", SampleRobots.listNames()), "--rounds", 5, "--format", "csv");
        for (int seed : seeds) {
            try (SabotWorkspace workspace = new SabotWorkspace()) {
                // The strategy has more distinct finalists, so the random search gets one more generation.
                runTuner(workspace, "es", seed, List.of("--generations", 12), commonOptions);
                runTuner(workspace, "random", seed, List.of("--generations", 13), commonOptions);
                workspace
                        .runCommand(
                                "compare",
                                "es.jar",
                                "random.jar",
                                commonOptions,
                                List.of("--seed", 1000 + seed, "--max-battles", 2000))
                        .lines()
                        .filter(line -> line.startsWith("overall"))
                        .forEach(line -> printFormatted("seed %d, es minus random: %s", seed, line));
            }
        }
        return 0;
    }

    private static void runTuner(
            SabotWorkspace workspace, String method, int seed, List<?> methodOptions, List<?> commonOptions)
            throws IOException {
        long startNanos = System.nanoTime();
        SabotProcess tuner = workspace.startCommand(
                List.of("evolve", "sabot.Instinct", "--start", "random", "--checks", 48, "--seed", seed),
                List.of("--method", method, "--out", method + ".jar"),
                methodOptions,
                commonOptions);
        tuner.waitForOutput().lines().skip(1).forEach(line -> printFormatted("seed %d, %s: %s", seed, method, line));
        printFormatted(
                "seed %d, %s: %.0f s; %s",
                seed,
                method,
                (System.nanoTime() - startNanos) / 1e9,
                tuner.readErrors()
                        .lines()
                        .filter(line -> line.contains("played"))
                        .findFirst()
                        .orElse(""));
    }
}
