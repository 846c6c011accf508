package sabot.cli;

import java.io.PrintWriter;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import sabot.arena.cluster.SparkHome;
import sabot.arena.cluster.SparkInstaller;
import sabot.arena.cluster.SparkProvider.LocalCluster;
import sabot.cli.output.StderrPrinter;

@Command(
        name = "cluster",
        description = "Installs Apache Spark for --spark, or starts a local cluster.",
        footer = {"  sabot cluster install", "  sabot cluster start --workers 2"})
final class ClusterCommand {
    @Spec
    CommandSpec spec;

    @Command(name = "install", description = "Downloads Spark with Maven, into $SABOT_SPARK or ~/.sabot/spark.")
    void install(
            @Option(
                            names = "--spark-version",
                            paramLabel = "V",
                            defaultValue = SparkInstaller.VERSION,
                            description = "The Spark version of your cluster (default: ${DEFAULT-VALUE}).")
                    String version)
            throws InterruptedException {
        SparkHome sparkHome = SparkHome.getDefault();
        SparkInstaller.install(sparkHome, version, createStderrPrinter()::printMessage);
        createStderrPrinter()
                .printMessage("Spark is installed; 'sabot cluster start' starts a cluster on this machine");
    }

    @Command(
            name = "start",
            description = "Runs a standalone cluster on this machine, for the current user only, until Ctrl-C.",
            sortOptions = false)
    void start(
            @Option(
                            names = "--workers",
                            paramLabel = "N",
                            defaultValue = "2",
                            description = "Number of Spark worker processes (default: ${DEFAULT-VALUE}).")
                    int workerCount,
            @Option(
                            names = "--cores",
                            paramLabel = "N",
                            description = "Number of cores per worker (default: an equal share).")
                    @Nullable
                    Integer coresPerWorker,
            @Option(
                            names = "--port",
                            paramLabel = "PORT",
                            defaultValue = "7077",
                            description = "The master's port; 0 selects a free port (default: ${DEFAULT-VALUE}).")
                    int port)
            throws InterruptedException {
        int defaultCoreCount = Math.max(1, Runtime.getRuntime().availableProcessors() / Math.max(1, workerCount));
        SparkHome sparkHome = SparkHome.getDefault();
        try (LocalCluster cluster = sparkHome
                .loadProvider()
                .startLocalCluster(
                        sparkHome, port, workerCount, coresPerWorker == null ? defaultCoreCount : coresPerWorker)) {
            String processIds = cluster.getWorkerProcesses().stream()
                    .map(worker -> Long.toString(worker.pid()))
                    .collect(Collectors.joining(" "));
            createStderrPrinter()
                    .printMessage("Ctrl-C stops the cluster. Its workers have the process ids " + processIds);
            PrintWriter out = spec.commandLine().getOut();
            out.println(cluster.getMasterUrl());
            out.flush();
            cluster.awaitTermination();
        }
    }

    private StderrPrinter createStderrPrinter() {
        return new StderrPrinter(spec.commandLine().getErr());
    }
}
