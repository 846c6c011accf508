package sabot.benchmarks;

import static sabot.conformance.ToolConsole.printFormatted;
import static sabot.conformance.ToolConsole.printLine;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import sabot.benchmarks.SabotWorkspace.SabotProcess;

@Command(
        name = "crash-recovery",
        description =
                "Checks a challenge's results after kills, a full disk, and two commands on one store. Needs Linux.")
final class CrashRecoveryBenchmark implements Callable<Integer> {
    private static final int KILLED_EXIT_STATUS = 137;
    private static final int MAX_KILL_DELAY_MILLIS = 3000;
    /** Simulates a full disk by limiting the file size. The limit exceeds the size of SQLite's native library. */
    private static final List<String> FILE_SIZE_LIMIT_PREFIX = List.of("prlimit", "--fsize=1536000");

    @Option(names = "--kills", description = "Number of processes to kill.")
    int killCount = 50;

    private final Random random = new Random(1);
    private String expectedOutput = "";
    private int commandKillCount;
    private int workerKillCount;

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (SabotWorkspace workspace = new SabotWorkspace()) {
            StoreProbe baseline = new StoreProbe(workspace, "baseline.db");
            expectedOutput = startChallenge(baseline, List.of()).waitForOutput();

            int recoveredCount = 0;
            for (int index = 0; hasKillsLeft(); index++) {
                StoreProbe store = new StoreProbe(workspace, "killed-" + index + ".db");
                recoveredCount += runWithKills(store);
                completeAndVerify(store, baseline);
            }
            printFormatted("killed the command %d times and a worker %d times", commandKillCount, workerKillCount);
            baseline.requireTrue(recoveredCount > 0 && workerKillCount > 0, "too few kills to test recovery");

            StoreProbe fullDiskStore = new StoreProbe(workspace, "full-disk.db");
            SabotProcess sizeLimitedCommand = startChallenge(fullDiskStore, FILE_SIZE_LIMIT_PREFIX);
            fullDiskStore.requireTrue(
                    sizeLimitedCommand.waitForExit() != 0, "the store did not reach the file size limit");
            printLine("on a full disk: " + sizeLimitedCommand.readErrors());
            completeAndVerify(fullDiskStore, baseline);

            StoreProbe sharedStore = new StoreProbe(workspace, "two-commands.db");
            for (SabotProcess command :
                    List.of(startChallenge(sharedStore, List.of()), startChallenge(sharedStore, List.of()))) {
                requireExpectedOutput(command, sharedStore);
            }
            completeAndVerify(sharedStore, baseline);
        }
        return 0;
    }

    /**
     * Restarts the challenge until it completes or no kills are left. Returns the number of battles that were in
     * {@code store} after the last kill of the command.
     */
    private int runWithKills(StoreProbe store) throws IOException, InterruptedException {
        List<String> storedRows = List.of();
        while (hasKillsLeft()) {
            SabotProcess command = startChallenge(store, List.of());
            killAtRandom(command.process());
            int status = command.waitForExit();
            if (status == 0) {
                requireExpectedOutput(command, store);
                break;
            }
            if (status == KILLED_EXIT_STATUS) {
                commandKillCount++;
                storedRows = store.requireRowsKept(storedRows);
            } else {
                // A command exits with an error if one battle's worker is killed repeatedly.
                store.requireTrue(command.readErrors().contains("times in one battle"), command.readErrors());
            }
        }
        return storedRows.size();
    }

    /** Kills some of the workers of {@code command}, and then {@code command} itself, at random intervals. */
    private void killAtRandom(Process command) throws InterruptedException {
        while (hasKillsLeft() && !command.waitFor(random.nextInt(MAX_KILL_DELAY_MILLIS), TimeUnit.MILLISECONDS)) {
            List<ProcessHandle> workers = command.children()
                    .filter(child -> child.info().command().orElse("").endsWith("java"))
                    .toList();
            if (workers.isEmpty() || random.nextInt(3) == 0) {
                command.destroyForcibly();
                return;
            }
            workerKillCount += workers.get(random.nextInt(workers.size())).destroyForcibly() ? 1 : 0;
        }
    }

    private boolean hasKillsLeft() {
        return commandKillCount + workerKillCount < killCount;
    }

    private void completeAndVerify(StoreProbe store, StoreProbe baseline) throws IOException {
        requireExpectedOutput(startChallenge(store, List.of()), store);
        store.requireSameResults(baseline);
        printFormatted(
                "%s: the baseline's output, and each of %d battles once",
                store.fileName(), store.listBattleRows().size());
    }

    private void requireExpectedOutput(SabotProcess command, StoreProbe store) throws IOException {
        store.requireTrue(command.waitForOutput().equals(expectedOutput), "the output differs from the baseline's");
    }

    private SabotProcess startChallenge(StoreProbe store, List<String> prefix) throws IOException {
        return store.workspace()
                .startWithPrefix(
                        prefix,
                        List.of(
                                "challenge",
                                "sample.SpinBot",
                                "--against",
                                "sample.Walls,sample.Crazy,sample.RamFire,sample.Fire"),
                        List.of("--seasons", 6 * killCount, "--rounds", 10, "--jobs", 2),
                        List.of("--format", "csv", "--store", store.fileName()));
    }
}
