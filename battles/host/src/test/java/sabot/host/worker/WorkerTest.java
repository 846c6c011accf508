package sabot.host.worker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sabot.engine.BadInputException;
import sabot.engine.BattleSettings;
import sabot.host.BattleObserver;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.HostedBattle;
import sabot.host.TestRobots;
import sabot.host.catalog.Catalog;
import sabot.host.incident.Incident;

class WorkerTest {
    @TempDir
    static Path directory;

    private static final List<String> CRASH_MESSAGES = new ArrayList<>();
    private static final WorkerOptions OPTIONS = WorkerOptions.fromSystemProperties(Worker.MIN_HEAP_MEGABYTES);
    private static TestRobots robots;
    private static Worker worker;

    @BeforeAll
    static void startWorker() {
        robots = new TestRobots(
                directory,
                Map.of(
                        "Spinner", "IntStream.iterate(0, i -> i).anyMatch(i -> i > 0);",
                        "Blocker",
                                "new java.util.concurrent.LinkedBlockingQueue<>() { public boolean isEmpty() { return false; } }.take();",
                        "Local", "out.println(String.format(\"%.1f\", 1234.5) + \" \" + new Date(0));",
                        "Saver", "try (var to = new RobocodeFileOutputStream(getDataFile(\"f\"))) { to.write(1); }",
                        "Orphan", "--- public void use(Missing missing) {} static class Missing {}"));
        worker = new Worker(OPTIONS.withUnmeteredTimeout(Duration.ofSeconds(1)), CRASH_MESSAGES::add);
    }

    @AfterAll
    static void closeWorker() {
        worker.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Spinner", "Blocker"})
    void robotStuckInTheJdkIsDisqualifiedAndTheOpponentWins(String name) {
        BattleResult result = worker.run(robots.createPlan("sample.Walls", name));

        assertEquals(
                List.of("t." + name + "* was disqualified in round 1: it is stuck in a call to the JDK"),
                result.incidents().stream().map(Incident::describe).toList());
        assertEquals(2, result.standings().get(0).score().firsts());
        assertEquals(0, result.standings().get(1).score().total());
    }

    @Test
    void fifthCrashInOneBattleFailsThatBattleOnly() {
        List<String> messages = new ArrayList<>();
        BattlePlan plan = robots.createPlan("sample.Fire", "sample.Walls");
        try (Worker crashingWorker = new Worker(OPTIONS, messages::add)) {
            UncheckedIOException failure = assertThrows(
                    UncheckedIOException.class, () -> crashingWorker.run(plan, WorkerTest::haltProcess, _ -> {}));
            assertEquals("a worker process ended with status 3, 5 times in one battle", failure.getMessage());
            assertEquals(Worker.MAX_CRASH_COUNT - 1, messages.size());
            assertEquals(List.of(), crashingWorker.run(plan).incidents());
        }
    }

    @Test
    void unwritableTemporaryDirectoryFailsTheBattleWithItsCause() {
        String flag = "-Djava.io.tmpdir=" + directory.resolve("t/Saver.java");
        try (Worker failingWorker = new Worker(OPTIONS.withAdditionalFlags(List.of(flag)), CRASH_MESSAGES::add)) {
            String message = assertThrows(
                            UncheckedIOException.class, () -> failingWorker.run(robots.createPlan("Saver")))
                    .getMessage();
            assertTrue(
                    message.matches("cannot write to the temporary directory .*Saver.java: Not a directory"), message);
        }
    }

    private static BattleObserver haltProcess(WorkerChannel<Integer> channel) {
        Runtime.getRuntime().halt(3);
        return BattleObserver.NONE;
    }

    @Test
    void killedWorkerIsReportedAndReplacedAndTheBattleIsReplayed() {
        BattlePlan plan = robots.createPlan("sample.Crazy", "sample.Walls");
        long firstPid = worker.getPid();
        List<Integer> rounds = new ArrayList<>();
        BattleResult result = worker.run(plan, WorkerTest::createRoundStepper, new MessageListener<>() {
            @Override
            public void accept(Integer round) {
                rounds.add(round);
                if (worker.getPid() == firstPid) {
                    ProcessHandle.of(firstPid).orElseThrow().destroyForcibly();
                } else {
                    worker.send("continue");
                }
            }

            @Override
            public void restart() {
                rounds.clear();
            }
        });

        assertEquals(HostedBattle.play(plan).standings(), result.standings());
        assertEquals(List.of(0, 1), rounds);
        assertNotEquals(firstPid, worker.getPid());
        assertEquals(1, CRASH_MESSAGES.size());
    }

    @Test
    void unloadableRobotIsBadInputAndKeepsTheWorkerProcess() throws IOException {
        Files.delete(directory.resolve("t/Orphan$Missing.class"));
        long pid = worker.getPid();
        BadInputException error =
                assertThrows(BadInputException.class, () -> worker.run(robots.createPlan("Orphan", "sample.Walls")));
        assertTrue(error.getMessage().startsWith("t.Orphan* cannot be loaded"), error.getMessage());
        assertEquals(
                List.of(),
                worker.run(robots.createPlan("sample.Fire", "sample.Walls")).incidents());
        assertEquals(pid, worker.getPid());
    }

    @Test
    void workerIgnoresItsParentsLocaleAndJvmOptionsAndEndsWithIt() throws Exception {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Parent.class.getName(),
                directory.toString());
        builder.environment()
                .putAll(Map.of(
                        "TZ",
                        "Asia/Tokyo",
                        "JAVA_TOOL_OPTIONS",
                        "-Duser.language=de -Duser.country=DE -XX:+UseG1GC -verbose:gc"));
        Process parent = builder.start();
        try {
            List<String> lines = parent.inputReader()
                    .lines()
                    .filter(line -> line.contains("1970"))
                    .limit(1)
                    .toList();
            assertEquals(List.of("1234.5 Thu Jan 01 00:00:00 UTC 1970"), lines);
            ProcessHandle child = parent.children().findFirst().orElseThrow();
            parent.destroyForcibly();
            // A zombie process still exists until it is reaped, but has no command.
            for (int i = 0; i < 300 && child.info().command().isPresent(); i++) {
                TimeUnit.MILLISECONDS.sleep(100);
            }
            assertFalse(child.info().command().isPresent());
        } finally {
            parent.destroyForcibly();
        }
    }

    private static BattleObserver createRoundStepper(WorkerChannel<Integer> channel) {
        return new BattleObserver() {
            @Override
            public void roundEnded(HostedBattle battle) {
                channel.send(battle.engine().round());
                channel.take();
            }
        };
    }

    /**
     * Runs a battle of MAX_ROUNDS rounds in a worker and prints the robots' console output, until the test kills it.
     */
    static final class Parent {
        public static void main(String[] args) {
            BattlePlan plan = BattlePlan.of(
                    BattleSettings.DEFAULT.withRounds(BattleSettings.MAX_ROUNDS),
                    Catalog.of(Path.of(args[0])).resolveAll(List.of("t.Local*", "sample.Walls")),
                    1);
            new Worker(64).run(plan, TestRobots::createConsoleSender, System.out::println);
        }
    }

    @Test
    void closesWhileEveryThreadOfTheCommonPoolIsBusy() throws InterruptedException {
        Worker idleWorker = new Worker(Worker.MIN_HEAP_MEGABYTES);
        int threadCount = ForkJoinPool.getCommonPoolParallelism();
        CountDownLatch started = new CountDownLatch(threadCount);
        Semaphore release = new Semaphore(0);
        try {
            for (int i = 0; i < threadCount; i++) {
                ForkJoinPool.commonPool().execute(() -> {
                    started.countDown();
                    release.acquireUninterruptibly();
                });
            }
            started.await();
            assertTimeoutPreemptively(Duration.ofSeconds(30), idleWorker::close);
        } finally {
            release.release(threadCount);
        }
        assertTrue(ProcessHandle.of(idleWorker.getPid()).isEmpty());
    }

    @Test
    void interruptSignalLeavesNoTemporaryDirectory(@TempDir Path tempDirectory) throws Exception {
        Process parent = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Djava.io.tmpdir=" + tempDirectory,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Parent.class.getName(),
                        directory.toString())
                .start();
        try {
            assertNotNull(parent.inputReader().readLine());
            assertEquals(1, tempDirectory.toFile().list().length);
            // Ctrl-C ends both JVMs. SIGTERM runs the same hooks, and a background shell does not mask it.
            parent.children().forEach(ProcessHandle::destroy);
            parent.toHandle().destroy();
            parent.inputReader().transferTo(Writer.nullWriter());
            parent.waitFor();
            assertEquals(List.of(), List.of(tempDirectory.toFile().list()));
        } finally {
            parent.destroyForcibly();
        }
    }
}
