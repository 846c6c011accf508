package sabot.benchmarks;

import static sabot.conformance.ToolConsole.printFormatted;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sabot.engine.BattleSettings;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.catalog.Catalog;
import sabot.host.incident.Incident;
import sabot.host.worker.Worker;

@Command(name = "budget", description = "Counts the turns that robots skip under the default budget.")
final class BudgetBenchmark implements Callable<Integer> {
    @Parameters(paramLabel = "ROBOT", description = "A robot's name or path.")
    List<String> robots = new ArrayList<>();

    @Option(names = "--jars", paramLabel = "DIR", description = "Adds a seeded random sample of the jars in DIR.")
    List<Path> jarDirectories = new ArrayList<>();

    @Option(names = "--sample", description = "The size of that sample (default: ${DEFAULT-VALUE}).")
    int sampleSize = 100;

    @Option(names = "--against", description = "The opponent (default: ${DEFAULT-VALUE}).")
    String opponent = "sabot.Circler";

    @Option(names = "--rounds", description = "Rounds in each battle (default: ${DEFAULT-VALUE}).")
    int rounds = 10;

    @Override
    public Integer call() throws IOException {
        List<String> names = new ArrayList<>(robots);
        for (Path directory : jarDirectories) {
            names.addAll(sampleJars(directory));
        }
        Catalog catalog = Catalog.of();
        long totalTurnCount = 0;
        long totalSkippedCount = 0;
        try (Worker worker = new Worker(Worker.DEFAULT_HEAP_MEGABYTES)) {
            for (String name : names) {
                BattleResult result = worker.run(BattlePlan.of(
                        BattleSettings.DEFAULT.withRounds(rounds), catalog.resolveAll(List.of(name, opponent)), 1));
                totalTurnCount += result.turns();
                for (Incident incident : result.incidents()) {
                    printFormatted("in %,d turns: %s", result.turns(), incident.describe());
                    totalSkippedCount += incident.kind() == Incident.Kind.SKIPPED_TURNS ? incident.count() : 0;
                }
            }
        }
        printFormatted("%d robots skipped %,d of %,d turns", names.size(), totalSkippedCount, totalTurnCount);
        return 0;
    }

    private List<String> sampleJars(Path directory) throws IOException {
        try (Stream<Path> files = Files.list(directory)) {
            List<String> jars = new ArrayList<>(files.map(Path::toString)
                    .filter(file -> file.endsWith(".jar"))
                    .sorted()
                    .toList());
            Collections.shuffle(jars, new Random(1));
            return jars.subList(0, Math.min(sampleSize, jars.size()));
        }
    }
}
