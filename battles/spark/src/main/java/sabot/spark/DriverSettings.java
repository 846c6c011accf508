package sabot.spark;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import sabot.arena.cluster.ClusterRequest;
import sabot.arena.cluster.SparkHome;
import sabot.common.InputFiles;
import sabot.engine.BadInputException;
import sabot.host.worker.WorkerOptions;

/** Computes a command's Spark configuration, without network access. */
final class DriverSettings {
    static final String AUTHENTICATE = "spark.authenticate";
    static final String SECRET = "spark.authenticate.secret";
    static final String DRIVER_HOST = "spark.driver.host";
    static final String EXECUTOR_TIMEOUT = "spark.sabot.executorWait";
    /** Options for JVMs that only forward battles, so that JIT compilation of Spark takes no CPU time from battles. */
    static final String FORWARDING_JVM_OPTIONS = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xms64m";

    /** The memory of the executor's own JVM. */
    private static final int EXECUTOR_MEGABYTES = 512;

    private static final int MAX_FILE_BYTES = 1 << 20;

    private DriverSettings() {}

    /**
     * Merges, in rising precedence: Sabot's defaults, the user's file, a local cluster's file and {@code -Dspark.…}.
     */
    static Map<String, String> of(
            SparkHome sparkHome, MasterUrl master, ClusterRequest request, Properties systemProperties) {
        Map<String, String> settings = createDefaults();
        settings.putAll(readSettings(sparkHome.getSettingsFile()));
        if (master.isOnThisMachine()) {
            settings.put(DRIVER_HOST, MasterUrl.LOOPBACK);
            settings.put("spark.driver.bindAddress", MasterUrl.LOOPBACK);
            master.addresses()
                    .forEach(address ->
                            settings.putAll(readSettings(sparkHome.getLocalClusterSettingsFile(address.port()))));
        }
        systemProperties.stringPropertyNames().stream()
                .filter(name -> name.startsWith("spark."))
                .forEach(name -> settings.put(name, systemProperties.getProperty(name)));
        settings.put("spark.master", master.text());
        // Overrides a configuration file that is shared with other applications.
        settings.put("spark.serializer", "org.apache.spark.serializer.JavaSerializer");
        settings.put("spark.dynamicAllocation.enabled", "false");
        // Each executor has exactly one worker process, which a task can name as its preferred location.
        settings.put("spark.executor.cores", "1");
        settings.put("spark.task.cpus", "1");
        // The master allocates memory by this value alone, so it includes the worker's heap.
        int workerMegabytes = request.heapMegabytes() + WorkerOptions.getYoungMegabytes(request.heapMegabytes());
        settings.put("spark.executor.memory", EXECUTOR_MEGABYTES + workerMegabytes + "m");
        if (request.jobs() != null) {
            settings.put("spark.cores.max", request.jobs().toString());
        }
        if (master.isLocalMode()) {
            // In local mode Spark generates the secret.
            settings.put(AUTHENTICATE, "true");
        } else if (settings.containsKey(SECRET)) {
            settings.putIfAbsent(AUTHENTICATE, "true");
        }
        if (!master.isOnThisMachine() && !settings.containsKey(AUTHENTICATE)) {
            throw new BadInputException("without a secret, any host that can reach this machine could run code in this"
                    + " command; put the cluster's " + SECRET + " in " + sparkHome.getSettingsFile() + ", or '"
                    + AUTHENTICATE + " false' if you trust your network");
        }
        return settings;
    }

    private static Map<String, String> createDefaults() {
        Map<String, String> settings = new HashMap<>();
        settings.put("spark.app.name", "Sabot");
        settings.put("spark.ui.enabled", "false");
        settings.put("spark.ui.retainedJobs", "10");
        settings.put("spark.ui.retainedStages", "10");
        settings.put("spark.ui.retainedTasks", "1000");

        settings.put("spark.executor.extraJavaOptions", FORWARDING_JVM_OPTIONS);
        // Schedules a task on any idle executor immediately, without waiting for its preferred location.
        settings.put("spark.locality.wait", "0");
        // Spark limits the total size of a job's results, but each result is stored as it arrives.
        settings.put("spark.driver.maxResultSize", "0");
        settings.put(EXECUTOR_TIMEOUT, "60s");
        return settings;
    }

    private static Map<String, String> readSettings(Path file) {
        if (Files.notExists(file)) {
            return Map.of();
        }
        Properties properties = new Properties();
        String text = InputFiles.readText(file, MAX_FILE_BYTES);
        try {
            properties.load(new StringReader(text.replaceAll("[\\uFEFF\\u00A0]", " ")));
        } catch (IOException | IllegalArgumentException e) {
            throw new BadInputException("cannot read " + file + ": " + e.getMessage(), e);
        }
        Map<String, String> settings = new HashMap<>();
        for (String name : properties.stringPropertyNames()) {
            if (!name.startsWith("spark.")) {
                // The line may be a secret, so it is not shown.
                throw new BadInputException(file + " has a line that does not start with 'spark.' or '#'");
            }
            settings.put(name, properties.getProperty(name).strip());
        }
        return settings;
    }
}
