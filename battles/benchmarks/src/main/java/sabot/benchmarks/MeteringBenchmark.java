package sabot.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sabot.conformance.CpuAffinity;
import sabot.conformance.ToolConsole;
import sabot.engine.BattleSettings;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.Entrant;
import sabot.host.catalog.Catalog;
import sabot.host.incident.Incident;
import sabot.host.worker.Worker;

/** Both battles run concurrently on one CPU, so that other load on the machine affects them equally. */
@Command(name = "metering", description = "Compares the processor time of robots that are sandboxed and trusted.")
final class MeteringBenchmark implements Callable<Integer> {
    @Parameters(paramLabel = "JAR", arity = "1..*", description = "Robot jars. Each robot battles a copy of itself.")
    List<Path> jars = new ArrayList<>();

    @Option(names = "--rounds", description = "Rounds in a battle.")
    int rounds = 10;

    @Option(names = "--cpu", description = "The CPU index, or any.", defaultValue = "0")
    CpuAffinity affinity = CpuAffinity.ANY;

    private record CpuCost(double microsPerTurn, List<Incident> incidents) {}

    @Override
    public Integer call() throws IOException {
        affinity.pinThisProcess();
        boolean incidentFree = true;
        for (Path jar : jars) {
            Entrant robot = Catalog.of().resolve(jar.toString());
            CompletableFuture<CpuCost> trusted = CompletableFuture.supplyAsync(() -> measureCpuCost(robot.trusted()));
            CpuCost sandboxed = measureCpuCost(robot);
            ToolConsole.printLine(String.format(
                    Locale.ROOT,
                    "%s: %.0f microseconds a turn when trusted, %+.1f %% when sandboxed",
                    robot.name(),
                    trusted.join().microsPerTurn,
                    100 * (sandboxed.microsPerTurn / trusted.join().microsPerTurn - 1)));
            sandboxed.incidents.forEach(incident -> ToolConsole.printLine("  " + incident.describe()));
            incidentFree &= sandboxed.incidents.isEmpty();
        }
        return incidentFree ? 0 : 1;
    }

    private CpuCost measureCpuCost(Entrant robot) {
        try (Worker worker = new Worker(Worker.DEFAULT_HEAP_MEGABYTES)) {
            BattleResult result =
                    worker.run(BattlePlan.of(BattleSettings.DEFAULT.withRounds(rounds), List.of(robot, robot), 1)
                            .withBudget(BattlePlan.HIGH_BUDGET));
            long nanos = ProcessHandle.of(worker.getPid())
                    .flatMap(process -> process.info().totalCpuDuration())
                    .orElseThrow()
                    .toNanos();
            return new CpuCost(nanos / 1e3 / result.turns(), result.incidents());
        }
    }
}
