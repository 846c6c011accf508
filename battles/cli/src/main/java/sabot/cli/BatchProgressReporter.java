package sabot.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import sabot.arena.Contestant;
import sabot.arena.IncidentCollector;
import sabot.arena.ProgressListener;
import sabot.arena.store.BattleRequest;
import sabot.arena.store.Outcome;
import sabot.cli.output.StderrPrinter;
import sabot.cli.output.TerminalProgressBar;

/**
 * Shows a progress bar while battles run, and then prints the battle counts and a summary of each robot's incidents.
 */
final class BatchProgressReporter implements ProgressListener, AutoCloseable {
    private final PrintWriter err;
    private final @Nullable Duration timeLimit;
    private final long startNanos = System.nanoTime();
    private final IncidentCollector incidents;
    private @Nullable TerminalProgressBar bar;
    private long pendingCount;
    private long stepCount;
    private long playedCount;
    private long reusedCount;

    /** If {@code timeLimit} is not null, the bar shows seconds instead of battles. */
    BatchProgressReporter(PrintWriter err, List<Contestant> bots, @Nullable Duration timeLimit) {
        incidents = new IncidentCollector(bots);
        this.err = err;
        this.timeLimit = timeLimit;
    }

    @Override
    public void onBatchStarted(long battleCount) {
        pendingCount = battleCount;
        restartBar();
    }

    @Override
    public void onBattleFinished(BattleRequest request, Outcome outcome, boolean wasStored) {
        pendingCount--;
        if (wasStored) {
            // Stored battles take no time, so counting them would distort the estimated remaining time.
            restartBar();
        } else if (bar != null) {
            bar.stepTo(
                    timeLimit == null ? ++stepCount : Math.min(getElapsedTime().toSeconds(), timeLimit.toSeconds()));
        }
        if (request.purpose() != BattleRequest.Purpose.STARTUP_CHECK) {
            playedCount += wasStored ? 0 : 1;
            reusedCount += wasStored ? 1 : 0;
        }
        incidents.onBattleFinished(request, outcome, wasStored);
    }

    private void restartBar() {
        if (timeLimit == null) {
            closeBar();
            stepCount = 0;
            bar = new TerminalProgressBar(err, "Battles", pendingCount);
        } else if (bar == null) {
            bar = new TerminalProgressBar(err, "Seconds", timeLimit.toSeconds());
        }
    }

    private void closeBar() {
        if (bar != null) {
            bar.close();
        }
    }

    private Duration getElapsedTime() {
        return Duration.ofNanos(System.nanoTime() - startNanos);
    }

    /** Must be called only if the command succeeded. */
    void printSummary() {
        closeBar();
        StderrPrinter messages = new StderrPrinter(err);
        incidents.getSummaries().forEach(summary -> messages.printMessage(summary.describe()));
        messages.printMessage(String.format(
                Locale.ROOT,
                "played %s in %.1f s, and took %d from the store",
                formatBattleCount(playedCount),
                getElapsedTime().toMillis() / 1e3,
                reusedCount));
    }

    static String formatBattleCount(long count) {
        return count + (count == 1 ? " battle" : " battles");
    }

    @Override
    public void close() {
        closeBar();
    }
}
