package sabot.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sabot.arena.analysis.AnalysisOptions;
import sabot.arena.analysis.Analyzer;
import sabot.arena.store.BattleRequest;
import sabot.conformance.CpuAffinity;
import sabot.conformance.ToolConsole;
import sabot.engine.BadInputException;
import sabot.engine.BattleSettings;
import sabot.engine.ContestantScore;
import sabot.host.BattlePlan;
import sabot.host.Entrant;
import sabot.host.catalog.Catalog;
import sabot.host.recording.BattleExecutor;
import sabot.host.worker.Worker;

/** Both runs are concurrent on one CPU, so that other load on the machine affects them equally. */
@Command(name = "analysis", description = "Compares the processor time of battles with and without analysis.")
final class AnalysisBenchmark implements Callable<Integer> {
    private static final double MAX_RATIO = 1.3;

    @Parameters(paramLabel = "JAR", arity = "2..*", description = "The rumble's jars, from which the pairs are drawn.")
    List<Path> jars = new ArrayList<>();

    @Option(names = "--pairs", description = "Random pairs, each of which plays one battle.")
    int pairCount = 16;

    @Option(names = "--rounds", description = "Rounds in a battle.")
    int rounds = 35;

    @Option(names = "--seed", description = "Selects the pairs.")
    long seed = 1;

    @Option(names = "--cpu", description = "The CPU index, or any.", defaultValue = "0")
    CpuAffinity affinity = CpuAffinity.ANY;

    /** The worker's processor time, and the scores of its battles. */
    private record TimedRun(double seconds, List<List<ContestantScore>> standings) {}

    @Override
    public Integer call() throws IOException {
        affinity.pinThisProcess();
        List<BattlePlan> plans = createPlans();
        CompletableFuture<TimedRun> plainRun = CompletableFuture.supplyAsync(() -> playWithoutAnalysis(plans));
        TimedRun analyzed = playWithAnalysis(plans);
        TimedRun plain = plainRun.join();
        boolean scoresEqual = plain.standings.equals(analyzed.standings);
        double ratio = analyzed.seconds / plain.seconds;
        ToolConsole.printLine(String.format(
                Locale.ROOT,
                "%d pairs: %.1f s plain, %.1f s analyzed, %.2f times (target: at most %.1f); the scores %s",
                plans.size(),
                plain.seconds,
                analyzed.seconds,
                ratio,
                MAX_RATIO,
                scoresEqual ? "are equal" : "differ"));
        return scoresEqual && ratio <= MAX_RATIO ? 0 : 1;
    }

    private List<BattlePlan> createPlans() {
        List<Path> shuffled = new ArrayList<>(jars);
        Collections.sort(shuffled);
        Collections.shuffle(shuffled, new Random(seed));
        List<BattlePlan> plans = new ArrayList<>();
        for (int index = 0; index + 1 < shuffled.size() && plans.size() < pairCount; index += 2) {
            try {
                List<Entrant> pair = Catalog.of()
                        .resolveAll(List.of(
                                shuffled.get(index).toString(),
                                shuffled.get(index + 1).toString()));
                plans.add(BattlePlan.of(BattleSettings.DEFAULT.withRounds(rounds), pair, seed));
            } catch (BadInputException e) {
                ToolConsole.printLine("left out: " + e.getMessage());
            }
        }
        return plans;
    }

    private static TimedRun playWithoutAnalysis(List<BattlePlan> plans) {
        try (Worker worker = new Worker(Worker.DEFAULT_HEAP_MEGABYTES)) {
            List<List<ContestantScore>> standings =
                    plans.stream().map(plan -> worker.run(plan).standings()).toList();
            return new TimedRun(getCpuSeconds(worker), standings);
        }
    }

    private static TimedRun playWithAnalysis(List<BattlePlan> plans) {
        Worker worker = new Worker(Worker.DEFAULT_HEAP_MEGABYTES);
        try (Analyzer analyzer = new Analyzer(AnalysisOptions.DEFAULT, 1, () -> BattleExecutor.ofWorker(worker))) {
            for (int index = 0; index < plans.size(); index++) {
                analyzer.addBattle(
                        String.format(Locale.ROOT, "%09d", index),
                        BattleRequest.of(plans.get(index), BattleRequest.Purpose.MEASUREMENT));
            }
            List<List<ContestantScore>> standings = analyzer.analyze().getBattles().stream()
                    .map(battle -> battle.result().standings())
                    .toList();
            return new TimedRun(getCpuSeconds(worker), standings);
        }
    }

    private static double getCpuSeconds(Worker worker) {
        return ProcessHandle.of(worker.getPid())
                        .flatMap(process -> process.info().totalCpuDuration())
                        .orElseThrow()
                        .toNanos()
                / 1e9;
    }
}
