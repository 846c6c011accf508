package sabot.benchmarks;

import static sabot.conformance.ToolConsole.printFormatted;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import sabot.benchmarks.SabotWorkspace.SabotProcess;
import sabot.conformance.ToolConsole;

@Command(
        name = "spark-recovery",
        description = "Checks a tournament's results on a loopback cluster after its driver or a worker is killed."
                + " Needs 'sabot cluster install'.")
final class SparkRecoveryBenchmark implements Callable<Integer> {
    @Parameters(paramLabel = "ROBOT", description = "The entrants: names or absolute paths.")
    List<String> robots = SampleRobots.MELEE_OPPONENTS;

    private String expectedOutput = "";
    private int battleCount;

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (SabotWorkspace workspace = new SabotWorkspace()) {
            SabotProcess cluster =
                    workspace.startCommand("cluster", "start", "--port", 0, "--workers", 2, "--cores", 1);
            StoreProbe localStore = new StoreProbe(workspace, "local.db");
            expectedOutput = startTournament(localStore, List.of()).waitForOutput();
            battleCount = localStore.listBattleRows().size();
            List<String> sparkOption = List.of("--spark", waitForMasterUrl(cluster));

            StoreProbe uninterruptedStore = new StoreProbe(workspace, "undisturbed.db");
            verifyResults(startTournament(uninterruptedStore, sparkOption), uninterruptedStore, localStore);

            StoreProbe driverKilledStore = new StoreProbe(workspace, "driver-killed.db");
            SabotProcess driver = startAndWaitForProgress(driverKilledStore, sparkOption);
            driver.process().destroyForcibly();
            driverKilledStore.requireTrue(driver.waitForExit() != 0, "the driver exited before it was killed");
            List<String> storedRows = driverKilledStore.listBattleRows();
            verifyResults(startTournament(driverKilledStore, sparkOption), driverKilledStore, localStore);
            driverKilledStore.requireRowsKept(storedRows);

            StoreProbe workerKilledStore = new StoreProbe(workspace, "worker-killed.db");
            driver = startAndWaitForProgress(workerKilledStore, sparkOption);
            findBusyWorker(cluster).destroyForcibly();
            verifyResults(driver, workerKilledStore, localStore);
            workerKilledStore.requireTrue(
                    driver.readErrors().contains("lost an executor"), "the driver lost no executor");
        }
        return 0;
    }

    /** Of the cluster's processes, only a Spark worker has a child process, which is its executor. */
    private static ProcessHandle findBusyWorker(SabotProcess cluster) {
        return cluster.process()
                .children()
                .filter(child -> child.children().findAny().isPresent())
                .findFirst()
                .orElseThrow();
    }

    private static String waitForMasterUrl(SabotProcess cluster) throws IOException, InterruptedException {
        while (!Files.readString(cluster.outputFile()).endsWith("\n")) {
            if (cluster.process().waitFor(1, TimeUnit.SECONDS)) {
                throw new IOException("the cluster exited: " + cluster.readErrors());
            }
        }
        return Files.readAllLines(cluster.outputFile()).getFirst();
    }

    /** Returns when a third of the battles is stored. */
    private SabotProcess startAndWaitForProgress(StoreProbe store, List<String> options)
            throws IOException, InterruptedException {
        SabotProcess driver = startTournament(store, options);
        while (store.listBattleRows().size() <= battleCount / 3) {
            store.requireTrue(
                    !driver.process().waitFor(1, TimeUnit.SECONDS), "the driver exited: " + driver.readErrors());
        }
        return driver;
    }

    private void verifyResults(SabotProcess driver, StoreProbe store, StoreProbe localStore) throws IOException {
        store.requireTrue(driver.waitForOutput().equals(expectedOutput), "the ranking differs from the local one");
        store.requireSameResults(localStore);
        printFormatted("%s: the local ranking, and the same %d battles", store.fileName(), battleCount);
        driver.readErrors().indent(2).lines().forEach(ToolConsole::printLine);
    }

    private SabotProcess startTournament(StoreProbe store, List<String> options) throws IOException {
        return store.workspace()
                .startCommand(
                        "tournament",
                        robots,
                        options,
                        List.of("--seasons", 10, "--rounds", 5, "--format", "csv", "--store", store.fileName()));
    }
}
