package sabot.benchmarks;

import static sabot.conformance.ToolConsole.printFormatted;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import sabot.conformance.Checkout;
import sabot.engine.BattleSettings;
import sabot.host.BattlePlan;
import sabot.host.catalog.Catalog;
import sabot.host.worker.Worker;

@Command(name = "loops", description = "Measures the CPU time of 35-round battles of robots in infinite loops.")
final class LoopsBenchmark implements Callable<Integer> {
    private static final double MAX_CPU_SECONDS = 5;
    private static final Path SOURCE_DIRECTORY =
            Checkout.resolve("battles/host/src/test/resources/defaults/endless-loop");

    @Override
    public Integer call() throws IOException {
        boolean withinLimit = true;
        try (SabotWorkspace workspace = new SabotWorkspace()) {
            for (String name : List.of(
                    "CatchLoop",
                    "CtorHang",
                    "FileSine",
                    "FormatLoop",
                    "Glutton2",
                    "LateLoop",
                    "LatePrint",
                    "PrintLoop",
                    "StartSine")) {
                Path jar = workspace.resolve(name + ".jar");
                workspace.runCommand("package", SOURCE_DIRECTORY.resolve(name + ".java"), "--out", jar);
                double cpuSeconds = measureCpuSeconds(jar);
                printFormatted("%s: %.1f CPU s in a cold worker", name, cpuSeconds);
                withinLimit &= cpuSeconds <= MAX_CPU_SECONDS;
            }
        }
        return withinLimit ? 0 : 1;
    }

    private static double measureCpuSeconds(Path jar) {
        try (Worker worker = new Worker(Worker.DEFAULT_HEAP_MEGABYTES)) {
            worker.run(BattlePlan.of(
                    BattleSettings.DEFAULT.withRounds(35),
                    Catalog.of().resolveAll(List.of(jar.toString(), "sample.Walls")),
                    1));
            return ProcessHandle.of(worker.getPid())
                            .flatMap(process -> process.info().totalCpuDuration())
                            .orElseThrow()
                            .toMillis()
                    / 1e3;
        }
    }
}
