package sabot.spark;

import static sabot.spark.MasterUrl.LOOPBACK;

import java.io.File;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.spark.launcher.JavaModuleOptions;
import sabot.arena.cluster.ClusterException;
import sabot.arena.cluster.SparkHome;
import sabot.arena.cluster.SparkProvider.LocalCluster;
import sabot.common.Directories;
import sabot.common.FileErrors;
import sabot.engine.BadInputException;
import sabot.engine.RangeCheck;
import sabot.host.worker.Processes;

/**
 * Spark's standalone master and workers, on this machine. A master runs any code that it is sent, and every local user
 * can reach its loopback port. So each connection authenticates with a secret, which is stored in a directory that only
 * its owner can read and appears in no command line.
 */
final class LoopbackCluster implements LocalCluster {
    private static final int MAX_WORKERS = 64;
    private static final int MAX_CORES = 1024;
    private static final int MIN_UNPRIVILEGED_PORT = 1024;
    private static final int SECRET_BYTES = 32;
    private static final Duration POLL_INTERVAL = Duration.ofMillis(50);

    private final SparkHome sparkHome;
    private final int port;
    private final Path settingsFile;
    private final Path directory;
    /** The master process, followed by the worker processes. */
    private final List<Process> daemons = new CopyOnWriteArrayList<>();

    private volatile boolean closed;

    private LoopbackCluster(SparkHome sparkHome, int port) {
        this.sparkHome = sparkHome;
        this.port = port;
        settingsFile = sparkHome.getLocalClusterSettingsFile(port);
        directory = Objects.requireNonNull(settingsFile.getParent());
    }

    static LoopbackCluster start(SparkHome sparkHome, int port, int workerCount, int coresPerWorker) {
        RangeCheck.requireRange("the number of workers", workerCount, 1, MAX_WORKERS);
        RangeCheck.requireRange("a worker's cores", coresPerWorker, 1, MAX_CORES);
        if (port != 0) {
            RangeCheck.requireRange("the port", port, MIN_UNPRIVILEGED_PORT, MasterUrl.MAX_PORT);
        }
        LoopbackCluster cluster = new LoopbackCluster(sparkHome, findFreePort(port));
        Runtime.getRuntime().addShutdownHook(new Thread(cluster::close));
        boolean started = false;
        try {
            cluster.startDaemons(workerCount, coresPerWorker);
            started = true;
            return cluster;
        } catch (IOException e) {
            throw new ClusterException("cannot start a cluster: " + FileErrors.describe(e), e);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted while a cluster was starting");
        } finally {
            if (!started) {
                cluster.close();
            }
        }
    }

    @Override
    public String getMasterUrl() {
        return MasterUrl.of(List.of(new MasterUrl.Address(LOOPBACK, port))).text();
    }

    @Override
    public List<ProcessHandle> getWorkerProcesses() {
        return daemons.stream().skip(1).map(Process::toHandle).toList();
    }

    @Override
    public void awaitTermination() throws InterruptedException {
        int status = daemons.getFirst().waitFor();
        // Ctrl-C also sends SIGINT to the master, which may exit before the shutdown hook sets closed.
        Thread.sleep(POLL_INTERVAL);
        if (!closed) {
            throw new ClusterException("Spark's master ended with status " + status);
        }
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            daemons.forEach(Process::destroy);
            daemons.forEach(Processes::waitForExit);
            Directories.deleteRecursively(directory);
        }
    }

    private static int findFreePort(int port) {
        try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.ofLiteral(LOOPBACK))) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new BadInputException("port " + port + " is in use; choose another with --port", e);
        }
    }

    private void startDaemons(int workerCount, int coresPerWorker) throws IOException, InterruptedException {
        Directories.deleteRecursively(directory);
        // A temporary directory is created with owner-only permissions.
        Files.move(Files.createTempDirectory(Files.createDirectories(directory.getParent()), "new"), directory);
        byte[] secret = new byte[SECRET_BYTES];
        new SecureRandom().nextBytes(secret);
        Files.writeString(settingsFile, """
                spark.authenticate true
                spark.authenticate.secret %s
                spark.master.rest.enabled false
                spark.port.maxRetries 0
                spark.worker.cleanup.enabled true
                spark.worker.cleanup.interval 60
                spark.worker.cleanup.appDataTtl 600
                """.formatted(HexFormat.of().formatHex(secret)));

        startDaemon("master", "org.apache.spark.deploy.master.Master", "--port", Integer.toString(port));
        // A worker that finds no master waits ten seconds before it tries again.
        waitForMaster();
        for (int i = 1; i <= workerCount; i++) {
            String name = "worker-" + i;
            startDaemon(
                    name,
                    "org.apache.spark.deploy.worker.Worker",
                    "--cores",
                    Integer.toString(coresPerWorker),
                    "--work-dir",
                    directory.resolve(name).toString(),
                    getMasterUrl());
        }
    }

    private void waitForMaster() throws IOException, InterruptedException {
        while (daemons.getFirst().isAlive()) {
            try (Socket _ = new Socket(InetAddress.ofLiteral(LOOPBACK), port)) {
                return;
            } catch (ConnectException _) {
                Thread.sleep(POLL_INTERVAL);
            }
        }
        throw new ClusterException("Spark's master did not start: "
                + Files.readAllLines(directory.resolve("master.log")).stream()
                        .filter(line -> line.contains("Exception") || line.contains("Error"))
                        .reduce((_, later) -> later)
                        .orElse("its log names no exception"));
    }

    private void startDaemon(String name, String mainClass, String... arguments) throws IOException {
        String javaHome = System.getProperty("java.home");
        List<String> command = new ArrayList<>();
        command.add(Path.of(javaHome, "bin", "java").toString());
        command.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
        command.addAll(List.of(DriverSettings.FORWARDING_JVM_OPTIONS.split(" ")));
        command.addAll(List.of(
                "-D" + SparkContextFactory.LOG_PROPERTY + "=" + SparkContextFactory.LOG_SETTINGS,
                "-Dsabot.spark.log=info"));
        command.addAll(List.of(
                "-cp",
                sparkHome.providerJar() + File.pathSeparator + sparkHome.getJarDirectory() + File.separator + "*"));
        command.addAll(List.of(SparkDaemonMain.class.getName(), settingsFile.toString(), mainClass));
        command.addAll(List.of("--host", LOOPBACK, "--properties-file", settingsFile.toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(directory.resolve(name + ".log").toFile());
        // The executors inherit this environment. The user's Spark variables may configure another cluster.
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(variable -> variable.matches("_?(SPARK|HADOOP|YARN)_.*"));
        environment.put("JAVA_HOME", javaHome);
        environment.put("SPARK_HOME", sparkHome.path().toString());
        environment.put("SPARK_CONF_DIR", directory.toString());
        environment.put("SPARK_LOCAL_DIRS", directory.toString());
        environment.put("SPARK_SCALA_VERSION", "2.13");
        environment.put("SPARK_LOCAL_IP", LOOPBACK);
        environment.put("SPARK_LOCAL_HOSTNAME", LOOPBACK);
        daemons.add(builder.start());
    }
}
