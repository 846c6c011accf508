package sabot.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import sabot.arena.Arena;
import sabot.arena.Contestant;
import sabot.arena.Game;
import sabot.arena.ProgressListener;
import sabot.arena.Terms;
import sabot.arena.challenge.Opposition;
import sabot.arena.run.WorkerPool;
import sabot.arena.store.ResultStore;
import sabot.common.TemporaryDirectory;
import sabot.conformance.ToolConsole;
import sabot.host.BattleObserver;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.EngineVersion;
import sabot.host.HostedBattle;
import sabot.host.catalog.Catalog;
import sabot.host.recording.BattleExecutor;
import sabot.host.recording.RecordingSink;
import sabot.host.worker.Worker;
import sabot.host.worker.WorkerChannel;
import sabot.tuning.Fitness;
import sabot.tuning.OptimizerType;
import sabot.tuning.TrainTestSplit;
import sabot.tuning.TunableBot;
import sabot.tuning.TunedJar;
import sabot.tuning.TuningConfig;
import sabot.tuning.TuningRun;

@Command(
        name = "tuning-overhead",
        description = "Measures the fraction of a tuning run that workers spend inside battles.")
final class TuningOverheadBenchmark implements Callable<Integer> {
    @Option(names = "--rounds", description = "Rounds in a battle.")
    int rounds = 35;

    @Option(names = "--generations", description = "Number of generations.")
    int generations = 10;

    /** Runs in the worker, and sends the time from a battle's start to its end. */
    private static final class Stopwatch implements BattleObserver {
        private final WorkerChannel<Long> channel;
        private long startNanos;

        Stopwatch(WorkerChannel<Long> channel) {
            this.channel = channel;
        }

        @Override
        public void battleStarted(HostedBattle battle) {
            startNanos = System.nanoTime();
        }

        @Override
        public void battleEnded(HostedBattle battle) {
            channel.send(System.nanoTime() - startNanos);
        }
    }

    private record TimedBattleExecutor(Worker worker, AtomicLong nanos) implements BattleExecutor {
        @Override
        public BattleResult play(BattlePlan plan, RecordingSink<?> ignored) {
            return worker.run(plan, Stopwatch::new, elapsedNanos -> nanos.addAndGet(elapsedNanos));
        }

        @Override
        public void close() {
            worker.close();
        }
    }

    @Override
    public Integer call() throws IOException {
        try (TemporaryDirectory directory = TemporaryDirectory.create("sabot-benchmark")) {
            measureTimeInsideBattles(directory.getPath());
        }
        return 0;
    }

    private void measureTimeInsideBattles(Path directory) {
        int jobs = Runtime.getRuntime().availableProcessors();
        AtomicLong battleNanos = new AtomicLong();
        long startNanos = System.nanoTime();
        Catalog catalog = Catalog.of();
        List<Contestant> samples = catalog.resolveAll(SampleRobots.listNames()).stream()
                .map(Contestant::of)
                .toList();
        TuningRun tuningRun = new TuningRun(
                TunableBot.of(catalog.resolve("sabot.Instinct")),
                TrainTestSplit.split(Opposition.of(samples)),
                Terms.of(Game.DUEL.settings().withRounds(rounds)),
                Fitness.SCORE,
                new TuningConfig(OptimizerType.CMA, TuningConfig.Initialization.RANDOM, 12, 12, generations, null, 24));
        WorkerPool pool = new WorkerPool(
                jobs, () -> new TimedBattleExecutor(new Worker(Worker.DEFAULT_HEAP_MEGABYTES), battleNanos));
        try (Arena arena = new Arena(
                ResultStore.open(directory.resolve("a.db")), pool, EngineVersion.getVersion(), ProgressListener.NONE)) {
            tuningRun.run(arena, new TunedJar(directory.resolve("out.jar"), List.of()), _ -> {});
        }
        long totalNanos = System.nanoTime() - startNanos;
        double battleTimeFraction = (double) battleNanos.get() / jobs / totalNanos;
        ToolConsole.printFormatted(
                "%d workers spent %.1f %% of %.1f s inside battles", jobs, 100 * battleTimeFraction, totalNanos / 1e9);
    }
}
