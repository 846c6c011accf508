package sabot.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sabot.arena.Arena;
import sabot.arena.Contestant;
import sabot.arena.Game;
import sabot.arena.ProgressListener;
import sabot.arena.Terms;
import sabot.arena.cluster.ClusterRequest;
import sabot.arena.cluster.SparkHome;
import sabot.arena.cluster.SparkProvider.LocalCluster;
import sabot.arena.lists.Roster;
import sabot.arena.run.BattleRunner;
import sabot.arena.run.WorkerPool;
import sabot.arena.store.Outcome;
import sabot.arena.store.ResultStore;
import sabot.arena.tournament.EligibilityFilter;
import sabot.arena.tournament.Tournament;
import sabot.arena.tournament.TournamentLimits;
import sabot.common.Directories;
import sabot.common.WeightClass;
import sabot.conformance.ToolConsole;
import sabot.host.BattlePlan;
import sabot.host.EngineVersion;
import sabot.host.Entrant;
import sabot.host.catalog.Catalog;
import sabot.host.worker.Worker;

/** Each elapsed time is measured from opening the arena to closing it. */
@Command(
        name = "spark-throughput",
        description = "Runs a tournament on two local workers until a deadline, and then the same battles on a loopback"
                + " cluster with two workers. Needs 'sabot cluster install'.")
final class SparkThroughputBenchmark implements Callable<Integer> {
    private static final int CORES = 2;
    private static final int ENTRANT_COUNT = 60;
    private static final int ONE_ROUND_BATTLE_COUNT = 2000;
    private static final Terms TERMS = Terms.of(Game.DUEL.settings());

    /** Records the completed plans in the tournament's order, and cancels the tournament at {@code deadlineNanos}. */
    private record DeadlineRunner(BattleRunner pool, long deadlineNanos, List<BattlePlan> completedPlans)
            implements BattleRunner {
        @Override
        public void run(List<BattlePlan> plans, ResultListener listener) {
            Map<Integer, BattlePlan> completedByIndex = new TreeMap<>();
            pool.run(plans, (index, result) -> {
                completedByIndex.put(index, plans.get(index));
                return listener.onResult(index, result) && System.nanoTime() < deadlineNanos;
            });
            completedPlans.addAll(completedByIndex.values());
            throw new CancellationException();
        }

        @Override
        public void close() {
            pool.close();
        }
    }

    @Parameters(paramLabel = "JARS", description = "A directory of robot jars.")
    Path jarDirectory = Path.of("");

    @Option(names = "--seconds", description = "Duration of the local run.")
    long localSeconds = 300;

    @Override
    public Integer call() throws IOException {
        Path temporaryDirectory = Files.createTempDirectory("sabot-throughput");
        SparkHome sparkHome = SparkHome.getDefault();
        try (LocalCluster cluster = sparkHome.loadProvider().startLocalCluster(sparkHome, 0, CORES, 1)) {
            List<Contestant> entrants = selectEntrants(jarDirectory, temporaryDirectory.resolve("admission.db"));
            long startNanos = System.nanoTime();
            List<BattlePlan> plans = runLocally(entrants, temporaryDirectory.resolve("local.db"), localSeconds);
            double elapsedSeconds = printTiming("local", plans, startNanos);

            startNanos = System.nanoTime();
            ClusterRequest request = ClusterRequest.of(cluster.getMasterUrl(), null, Worker.DEFAULT_HEAP_MEGABYTES);
            List<Outcome> outcomes;
            try (Arena arena = sparkHome.openArena(
                    temporaryDirectory.resolve("spark.db"), request, ProgressListener.NONE, ToolConsole::printLine)) {
                outcomes = arena.play(plans);
                long overheadStartNanos = System.nanoTime();
                measureOverhead(arena, cluster);
                startNanos += System.nanoTime() - overheadStartNanos;
            }
            ToolConsole.printFormatted(
                    "Spark has %.1f %% of local throughput",
                    100 * elapsedSeconds / printTiming("Spark", plans, startNanos));

            try (Arena localArena = Arena.open(temporaryDirectory.resolve("local.db"), CORES)) {
                List<Outcome> expected = localArena.play(plans);
                long equalCount = IntStream.range(0, plans.size())
                        .filter(i -> expected.get(i).equals(outcomes.get(i)))
                        .count();
                ToolConsole.printLine(equalCount + " of " + plans.size() + " outcomes are equal");
                return equalCount == plans.size() ? 0 : 1;
            }
        } finally {
            Directories.deleteRecursively(temporaryDirectory);
        }
    }

    private static List<Contestant> selectEntrants(Path jars, Path store) throws IOException {
        List<Path> shuffledJars;
        try (Stream<Path> files = Files.list(jars)) {
            shuffledJars = new ArrayList<>(files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList());
        }
        Collections.shuffle(shuffledJars, new Random(1));
        Roster roster = new Roster(Catalog.of(), System.err::println);
        shuffledJars.stream().limit(ENTRANT_COUNT).forEach(jar -> roster.add(jar.toString()));
        try (Arena arena = Arena.open(store, CORES)) {
            return new EligibilityFilter(Game.DUEL, TERMS, WeightClass.MEGA)
                    .filterEligible(roster.getContestants(), TournamentLimits.ofSeasons(1), arena, System.err::println);
        }
    }

    private static List<BattlePlan> runLocally(List<Contestant> entrants, Path store, long seconds) {
        List<BattlePlan> completedPlans = new ArrayList<>();
        long deadlineNanos = System.nanoTime() + Duration.ofSeconds(seconds).toNanos();
        BattleRunner runner = new DeadlineRunner(
                WorkerPool.ofProcesses(CORES, Worker.DEFAULT_HEAP_MEGABYTES), deadlineNanos, completedPlans);
        try (Arena arena =
                new Arena(ResultStore.open(store), runner, EngineVersion.getVersion(), ProgressListener.NONE)) {
            new Tournament(entrants, Game.DUEL, TERMS, TournamentLimits.ofSeasons(1)).run(arena);
        } catch (CancellationException _) {
            ToolConsole.printLine(completedPlans.stream()
                            .flatMap(plan -> plan.entrants().stream())
                            .distinct()
                            .count() + " of " + entrants.size() + " robots took part");
        }
        return completedPlans;
    }

    private static double printTiming(String label, List<BattlePlan> plans, long startNanos) {
        double seconds = (System.nanoTime() - startNanos) / 1e9;
        ToolConsole.printFormatted(
                "%s: %d battles in %.1f s, %.3f core-seconds each",
                label, plans.size(), seconds, CORES * seconds / plans.size());
        return seconds;
    }

    /** Uses one-round battles to measure the fixed CPU cost per battle in the driver and in an executor. */
    private static void measureOverhead(Arena arena, LocalCluster cluster) {
        List<Entrant> pair = Catalog.of().resolveAll(List.of("sample.Fire", "sample.Walls"));
        List<BattlePlan> plans = IntStream.range(0, ONE_ROUND_BATTLE_COUNT)
                .mapToObj(seed -> BattlePlan.of(TERMS.settings().withRounds(1), pair, seed))
                .toList();
        List<ProcessHandle> driver = List.of(ProcessHandle.current());
        List<ProcessHandle> executors = cluster.getWorkerProcesses().stream()
                .flatMap(ProcessHandle::children)
                .toList();
        double initialDriverCpuMillis = sumCpuMillis(driver);
        double initialExecutorCpuMillis = sumCpuMillis(executors);
        long startNanos = System.nanoTime();
        arena.play(plans);
        ToolConsole.printFormatted(
                "%d one-round battles in %.1f s; processor time for each: driver and store %.1f ms, executor %.1f ms",
                ONE_ROUND_BATTLE_COUNT,
                (System.nanoTime() - startNanos) / 1e9,
                (sumCpuMillis(driver) - initialDriverCpuMillis) / ONE_ROUND_BATTLE_COUNT,
                (sumCpuMillis(executors) - initialExecutorCpuMillis) / ONE_ROUND_BATTLE_COUNT);
    }

    private static double sumCpuMillis(List<ProcessHandle> processes) {
        return processes.stream()
                .mapToDouble(process ->
                        process.info().totalCpuDuration().orElseThrow().toMillis())
                .sum();
    }
}
