package sabot.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sabot.common.Directories;
import sabot.conformance.classic.ClassicProcessMain;
import sabot.conformance.classic.ConformanceCase;
import sabot.conformance.classic.EngineResult;
import sabot.engine.BadInputException;
import sabot.host.catalog.Catalog;
import sabot.host.worker.Processes;
import sabot.packager.project.KitLibraries;

/**
 * Runs classic Robocode in a subprocess, in a temporary home with the samples, the probes and the given jars. The
 * subprocess is restarted if it exits.
 */
public final class ClassicEngine implements Engine {
    private static final long TIMEOUT_SECONDS = Long.getLong("classic.timeout", 900);
    private static final String JAR_DIRECTORY = "battles/conformance/target/classic";
    private static final String SETTINGS_FILE = "config/robocode.properties";
    private static final String CPU_CONSTANT_KEY = "robocode.cpu.constant";
    /** A CPU constant of one second, so that no robot skips a turn. */
    private static final String SETTINGS = CPU_CONSTANT_KEY + "=1000000000\n";

    private static final List<String> JVM_FLAGS = List.of(
            "-Xmx2g",
            "-Djava.awt.headless=true",
            "-Djava.security.manager=allow",
            "--add-opens=java.base/java.lang=ALL-UNNAMED",
            "--add-opens=java.base/java.lang.reflect=ALL-UNNAMED",
            "--add-opens=java.base/sun.net.www.protocol.jar=ALL-UNNAMED",
            "--add-opens=java.desktop/sun.awt=ALL-UNNAMED");

    private final List<String> command = new ArrayList<>();
    private final Path home;
    private @Nullable Process process;
    private @Nullable ObjectInputStream replies;

    /**
     * Unless {@code affinity} is {@link CpuAffinity#ANY}, classic runs on one CPU under batch scheduling, which is its
     * fastest configuration.
     */
    public ClassicEngine(Collection<Path> jars, CpuAffinity affinity, MathImplementation mathImplementation)
            throws IOException {
        fetchJars();
        command.addAll(affinity.getBatchCommandPrefix());
        command.add(findJava().toString());
        command.addAll(JVM_FLAGS);
        command.addAll(mathImplementation.getJvmFlags());
        command.addAll(List.of("-cp", getClassPath()));

        home = Files.createTempDirectory("classic");
        Path robotsDirectory = Files.createDirectory(home.resolve("robots"));
        FileTrees.copyMatching(
                Catalog.of().findRobot("sample.Walls").orElseThrow().location(), "sample", robotsDirectory);
        installRobotPackage(TestCaseGenerator.PROBE_PACKAGE);
        for (Path jar : jars) {
            Files.copy(jar, robotsDirectory.resolve(jar.getFileName()));
        }
        Files.createDirectory(home.resolve(SETTINGS_FILE).getParent());
        Files.writeString(home.resolve(SETTINGS_FILE), SETTINGS);
    }

    public static String getClassPath() {
        return Checkout.resolve(JAR_DIRECTORY).resolve("*")
                + File.pathSeparator
                + KitLibraries.getCodeSource(ClassicEngine.class);
    }

    public Path getHome() {
        return home;
    }

    /** Returns the command that runs a main class on classic. Its working directory must be {@link #getHome}. */
    public List<String> buildCommand(String... arguments) {
        return Stream.concat(command.stream(), Stream.of(arguments)).toList();
    }

    void installRobotPackage(String packageName) throws IOException {
        FileTrees.copyMatching(KitLibraries.getCodeSource(ClassicEngine.class), packageName, home.resolve("robots"));
    }

    /** Makes classic measure its CPU constant before the next battle, which consumes that battle's random numbers. */
    void deleteCpuConstant() throws IOException {
        Files.delete(home.resolve(SETTINGS_FILE));
    }

    long readCpuConstantNanos() throws IOException {
        Properties settings = new Properties();
        settings.load(new ByteArrayInputStream(Files.readAllBytes(home.resolve(SETTINGS_FILE))));
        return Long.parseLong(settings.getProperty(CPU_CONSTANT_KEY));
    }

    @Override
    public EngineResult runBattle(ConformanceCase testCase, boolean recordsTrace) throws IOException {
        deleteSavedData();
        Process runningProcess = process == null ? startProcess() : process;
        CompletableFuture<Void> watchdog = CompletableFuture.runAsync(
                runningProcess::destroyForcibly, CompletableFuture.delayedExecutor(TIMEOUT_SECONDS, TimeUnit.SECONDS));
        try {
            runningProcess
                    .getOutputStream()
                    .write(((recordsTrace ? ClassicProcessMain.TRACE_PREFIX : "") + testCase + "\n").getBytes(UTF_8));
            runningProcess.getOutputStream().flush();
            if (replies == null) {
                replies = new ObjectInputStream(new BufferedInputStream(runningProcess.getInputStream()));
            }
            return (EngineResult) replies.readObject();
        } catch (IOException | ClassNotFoundException e) {
            stopProcess();
            List<String> log = new String(Files.readAllBytes(home.resolve("log")), UTF_8)
                    .lines()
                    .toList();
            return EngineResult.ofFailure("classic exited or timed out; last log lines: "
                    + log.subList(Math.max(0, log.size() - 3), log.size()));
        } finally {
            watchdog.cancel(false);
        }
    }

    /** Ends the subprocess. The next battle starts another one in the same home. */
    public void stopProcess() {
        if (process != null) {
            Processes.waitForExit(process.destroyForcibly());
        }
        process = null;
        replies = null;
    }

    @Override
    public void close() throws IOException {
        stopProcess();
        Directories.deleteRecursively(home);
    }

    /** Runs Maven to copy classic's jars into {@code JAR_DIRECTORY}, unless its marker file exists. */
    private static void fetchJars() throws IOException {
        Path marker = Checkout.resolve(JAR_DIRECTORY).resolve("complete");
        if (Files.exists(marker)) {
            return;
        }
        Process maven = new ProcessBuilder(
                        Checkout.resolve("build").toString(),
                        "-q",
                        "-Dquick",
                        "-pl",
                        "battles/conformance",
                        "dependency:copy@classic")
                .inheritIO()
                .start();
        if (Processes.waitForExit(maven) != 0) {
            throw new IOException("Maven could not fetch classic's jars");
        }
        Files.createFile(marker);
    }

    private Process startProcess() throws IOException {
        process = new ProcessBuilder(buildCommand(ClassicProcessMain.class.getName()))
                .directory(home.toFile())
                .redirectError(Redirect.to(home.resolve("log").toFile()))
                .start();
        return process;
    }

    /** Deletes every robot's data directory. Classic extracts packaged data again when a battle starts. */
    void deleteSavedData() throws IOException {
        for (Path path : FileTrees.listChildrenFirst(home.resolve("robots"))) {
            if (path.getFileName().toString().matches(".+\\.data") && Files.isDirectory(path)) {
                Directories.deleteRecursively(path);
            }
        }
    }

    public static Path findJava() throws IOException {
        String configuredHome = System.getenv("CLASSIC_JAVA_HOME");
        if (configuredHome != null) {
            return Path.of(configuredHome, "bin", "java");
        }
        Path jvmDirectory = Path.of("/usr/lib/jvm");
        try (Stream<Path> homes = Files.isDirectory(jvmDirectory) ? Files.list(jvmDirectory) : Stream.empty()) {
            return homes.filter(jdk -> jdk.getFileName().toString().matches(".*\\b(17|21)\\b.*"))
                    .map(jdk -> jdk.resolve("bin/java"))
                    .filter(Files::isExecutable)
                    .sorted()
                    .findFirst()
                    .orElseThrow(() -> new BadInputException(
                            "classic needs the security manager of JDK 17 or 21; set CLASSIC_JAVA_HOME to one"));
        }
    }
}
