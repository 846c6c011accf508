package sabot.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import sabot.arena.cluster.ClusterException;
import sabot.arena.cluster.ClusterRequest;
import sabot.arena.cluster.SparkHome;
import sabot.arena.cluster.SparkProvider;
import sabot.arena.cluster.SparkProvider.LocalCluster;
import sabot.arena.run.BattleRunner;
import sabot.arena.run.WorkerPool;
import sabot.common.Directories;
import sabot.engine.BadInputException;
import sabot.engine.BattleSettings;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.Entrant;
import sabot.host.SavedData;
import sabot.host.catalog.Catalog;
import sabot.host.incident.Incident;
import sabot.sandbox.archive.RobotRef;

/** All tests share one master with two workers, since it takes seconds to start. The last tests terminate them. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Timeout(180)
class ClusterTest {
    private static final int HEAP_MEGABYTES = 128;
    private static final Catalog SAMPLES = Catalog.of();
    private static final List<String> MESSAGES = new ArrayList<>();

    @TempDir
    static Path temporaryDirectory;

    private static List<Path> classPath;
    private static SparkHome sparkHome;
    private static SparkProvider provider;
    private static LocalCluster cluster;
    private static BattleRunner sparkRunner;
    private static BattleRunner localRunner;

    @BeforeAll
    static void startCluster() throws IOException {
        classPath = ClusterRequest.splitClassPath(Files.readString(Path.of("target/classpath")));
        sparkHome = new SparkHome(temporaryDirectory.resolve("my spark"), Path.of("target/classes"));
        Files.createDirectories(sparkHome.getJarDirectory());
        for (Path jar : ClusterRequest.splitClassPath(System.getProperty("java.class.path"))) {
            if (Files.isRegularFile(jar) && !jar.getFileName().toString().matches("(sabot|robocode|junit).*")) {
                Files.createSymbolicLink(sparkHome.getJarDirectory().resolve(jar.getFileName()), jar);
            }
        }
        provider = sparkHome.loadProvider();
        cluster = provider.startLocalCluster(sparkHome, 0, 2, 1);
        sparkRunner = connect(sparkHome, cluster.getMasterUrl(), classPath);
        localRunner = WorkerPool.ofProcesses(1, HEAP_MEGABYTES);
    }

    @AfterAll
    static void stopCluster() {
        localRunner.close();
        sparkRunner.close();
        cluster.close();
    }

    private static BattleRunner connect(SparkHome home, String master, List<Path> jars) {
        return provider.connect(home, new ClusterRequest(master, null, HEAP_MEGABYTES, jars), MESSAGES::add);
    }

    private static List<BattlePlan> createDuels(int count, Entrant first, Entrant other) {
        return IntStream.range(0, count)
                .mapToObj(seed -> BattlePlan.of(BattleSettings.DEFAULT.withRounds(2), List.of(first, other), seed))
                .toList();
    }

    private static List<BattlePlan> createDuels(int count) {
        return createDuels(count, SAMPLES.resolve("sample.Crazy"), SAMPLES.resolve("sample.Fire"));
    }

    /** Runs the plans while {@code shouldContinue} accepts the count of results so far. */
    private static List<BattleResult> runBattles(
            BattleRunner runner, List<BattlePlan> plans, IntPredicate shouldContinue) {
        Map<Integer, BattleResult> results = new TreeMap<>();
        runner.run(plans, (index, result) -> {
            assertEquals(null, results.put(index, result), "delivered twice");
            return shouldContinue.test(results.size());
        });
        return List.copyOf(results.values());
    }

    private static List<BattleResult> runBattles(BattleRunner runner, List<BattlePlan> plans) {
        return runBattles(runner, plans, _ -> true);
    }

    private static Path compileResources(String... resources) throws IOException {
        Path classes = Files.createTempDirectory(temporaryDirectory, "classes");
        String[] arguments = Stream.concat(
                        Stream.of(
                                "-proc:none", "-d", "" + classes, "-cp", Files.readString(Path.of("target/classpath"))),
                        Stream.of(resources).map(name -> "src/test/resources/" + name))
                .toArray(String[]::new);
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments));
        return classes;
    }

    private static void assertFails(
            Class<? extends RuntimeException> exceptionType, String expectedMessagePart, Executable action) {
        String message = assertThrows(exceptionType, action).getMessage();
        assertTrue(message.contains(expectedMessagePart) && message.lines().count() == 1, message);
    }

    private static Path getClusterSettingsFile() {
        return sparkHome.getLocalClusterSettingsFile(
                MasterUrl.parse(cluster.getMasterUrl()).addresses().getFirst().port());
    }

    @Test
    @Order(1)
    void givesExactlyTheLocalResults() {
        List<BattlePlan> plans = new ArrayList<>(createDuels(10));
        plans.addAll(createDuels(2, SAMPLES.resolve("sampleteam.MyFirstTeam"), SAMPLES.resolve("sample.Walls")));
        assertEquals(runBattles(localRunner, plans), runBattles(sparkRunner, plans));
    }

    @Test
    @Order(2)
    void shipsRobotsAndTheirDataAndKeepsTheSandbox() throws IOException {
        Path classes = compileResources("robots/FileAppender.java", "robots/ProcessStarter.java");
        Catalog catalog = Catalog.of(classes);
        List<BattlePlan> plans =
                createDuels(8, catalog.resolve("own.FileAppender*"), catalog.resolve("own.ProcessStarter*")).stream()
                        .map(plan ->
                                plan.withData(Map.of("own.FileAppender", new SavedData(Map.of("log", new byte[5])))))
                        .toList();
        runBattles(sparkRunner, plans.subList(0, 1));
        // The other executor has not loaded these robots yet, and must get them from the broadcast.
        Directories.deleteRecursively(classes);

        List<BattleResult> results = runBattles(sparkRunner, plans);

        assertEquals(8, results.size());
        for (BattleResult result : results) {
            assertEquals(7, result.data().get("own.FileAppender").files().get("log").length);
            assertEquals(Incident.Kind.FORBIDDEN, result.incidents().getFirst().kind());
        }
    }

    @Test
    @Order(3)
    void reportsAnUnloadableRobotAsBadInput() {
        Entrant fire = SAMPLES.resolve("sample.Fire");
        RobotRef existingRobot = fire.members().getFirst().robot();
        Entrant missingEntrant = Entrant.of(new RobotRef(
                "sample.Nobody",
                "sample.Nobody",
                existingRobot.location(),
                List.of(),
                existingRobot.contentHash(),
                true));
        List<BattlePlan> plans = createDuels(1, missingEntrant, fire);
        assertEquals(
                assertThrows(BadInputException.class, () -> runBattles(localRunner, plans))
                        .getMessage(),
                assertThrows(BadInputException.class, () -> runBattles(sparkRunner, plans))
                        .getMessage());
    }

    @Test
    @Order(4)
    void streamsResultsAndStopsOnRequest() {
        int completedCount =
                runBattles(sparkRunner, createDuels(2000), count -> count < 3).size();
        assertTrue(completedCount >= 3 && completedCount < 2000, "played " + completedCount);
    }

    @Test
    @Order(5)
    @EnabledOnOs(OS.LINUX)
    void listensOnLoopbackOnlyAndServesNoPages() throws IOException {
        List<String> addresses = new ArrayList<>(ListeningSockets.of(ProcessHandle.current()));
        for (ProcessHandle process : ProcessHandle.current().descendants().toList()) {
            addresses.addAll(ListeningSockets.of(process));
        }
        // The driver has an RPC port and a block manager port. The master, workers and executors have one port each.
        assertEquals(List.of("127.0.0.1"), addresses.stream().distinct().toList());
        assertEquals(2 + 1 + 2 + 2, addresses.size());
    }

    @Test
    @Order(5)
    @EnabledOnOs(OS.LINUX)
    void hidesTheSecretFromOtherUsers() throws IOException {
        assertEquals(
                "rwx------",
                PosixFilePermissions.toString(
                        Files.getPosixFilePermissions(getClusterSettingsFile().getParent())));
        String secret = Files.readString(getClusterSettingsFile()).replaceAll("(?s).*secret (\\w{64}).*", "$1");
        assertEquals(64, secret.length());
        for (ProcessHandle process : ProcessHandle.current().descendants().toList()) {
            assertFalse(Files.readString(Path.of("/proc/" + process.pid() + "/cmdline"))
                    .contains(secret));
        }
    }

    @Test
    @Order(6)
    void masterRejectsADriverWithoutItsSecret() throws IOException {
        SparkHome other = new SparkHome(temporaryDirectory.resolve("other"), sparkHome.providerJar());
        assertFails(BadInputException.class, "secret", () -> connect(other, cluster.getMasterUrl(), classPath));

        Files.createDirectories(other.getSettingsFile().getParent());
        Files.writeString(other.getSettingsFile(), "spark.authenticate.secret outdated");
        assertFails(BadInputException.class, "secret", () -> connect(other, cluster.getMasterUrl(), classPath));
    }

    @Test
    @Order(6)
    void rejectsAPortWithoutMasterAndAPortInUse() throws IOException {
        try (Socket reserved = new Socket()) {
            reserved.bind(new InetSocketAddress(MasterUrl.LOOPBACK, 0));
            int port = reserved.getLocalPort();
            assertFails(BadInputException.class, "refused", () -> connect(sparkHome, "127.0.0.1:" + port, classPath));
            assertFails(BadInputException.class, "in use", () -> provider.startLocalCluster(sparkHome, port, 1, 1));
        }
    }

    @Test
    @Order(7)
    void givesTheSameResultsWhenAWorkerIsKilled() {
        List<BattlePlan> plans = createDuels(120);
        assertEquals(
                runBattles(localRunner, plans),
                runBattles(
                        sparkRunner,
                        plans,
                        count -> count != 5
                                || cluster.getWorkerProcesses().getFirst().destroyForcibly()));
        runBattles(sparkRunner, createDuels(1));
        assertEquals(List.of("lost an executor on 127.0.0.1; its battles are reassigned"), MESSAGES);
    }

    @Test
    @Order(8)
    void timesOutOnAClusterWithoutWorkers() throws IOException {
        cluster.getWorkerProcesses().forEach(ProcessHandle::destroyForcibly);
        sparkRunner.close();
        Files.createDirectories(sparkHome.getSettingsFile().getParent());
        Files.writeString(sparkHome.getSettingsFile(), DriverSettings.EXECUTOR_TIMEOUT + " 1s");
        try (BattleRunner runner = connect(sparkHome, cluster.getMasterUrl(), classPath)) {
            assertFails(ClusterException.class, "no executor for 1 s", () -> runBattles(runner, createDuels(1)));
        }
    }

    @Test
    @Order(9)
    void rejectsAWorkerWithAnotherEngineVersion() throws IOException {
        sparkRunner.close();
        List<Path> modifiedClassPath = new ArrayList<>(classPath);
        modifiedClassPath.addFirst(compileResources("EngineVersion.java"));
        try (BattleRunner runner = connect(sparkHome, "local[1]", modifiedClassPath)) {
            assertFails(
                    ClusterException.class,
                    "behaviour version is 1-elsewhere",
                    () -> runBattles(runner, createDuels(1)));
        }
    }

    @Test
    @Order(10)
    void deletesTheSecretOnClose() {
        assertTrue(Files.exists(getClusterSettingsFile()));
        cluster.close();
        assertFalse(Files.exists(getClusterSettingsFile().getParent()));
    }
}
