package sabot.cli.output;

import java.io.PrintWriter;
import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import sabot.host.recording.TerminalSanitizer;

/** A progress bar on standard error, shown only on a terminal and only after one second. Thread-safe. */
public final class TerminalProgressBar implements AutoCloseable {
    private static final Duration DISPLAY_DELAY = Duration.ofSeconds(1);
    private static final int WIDTH = 79;
    private static final int REDRAW_MILLIS = 200;

    private final PrintWriter err;
    private final String task;
    private final long total;
    private final long startNanos = System.nanoTime();
    private @Nullable ProgressBar bar;

    /** Creates a hidden bar. {@code task} names the counted unit, such as "Battles". */
    public TerminalProgressBar(PrintWriter err, String task, long total) {
        this.err = err;
        this.task = TerminalSanitizer.sanitizeLine(task);
        this.total = total;
    }

    /** Returns whether standard error is a terminal. Java cannot detect that, so the launcher sets a property. */
    public static boolean isTerminal() {
        return Boolean.getBoolean("sabot.terminal");
    }

    static String getEraseSequence() {
        return isTerminal() ? "\r" + " ".repeat(WIDTH) + "\r" : "";
    }

    public synchronized void stepTo(long completedCount) {
        Duration elapsed = Duration.ofNanos(System.nanoTime() - startNanos);
        if (bar != null) {
            bar.stepTo(completedCount);
        } else if (isTerminal() && completedCount < total && elapsed.compareTo(DISPLAY_DELAY) > 0) {
            bar = new ProgressBarBuilder()
                    .setTaskName(task)
                    .setInitialMax(total)
                    .startsFrom(completedCount, elapsed)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(REDRAW_MILLIS)
                    .setConsumer(new DelegatingProgressBarConsumer(text -> draw("\r" + text), WIDTH))
                    .build();
        }
    }

    /** Erases the bar so that results can be printed. The next {@link #stepTo} shows it again. */
    public synchronized void hide() {
        if (bar != null) {
            bar.close();
            bar = null;
            draw(getEraseSequence());
        }
    }

    @Override
    public void close() {
        hide();
    }

    private void draw(String text) {
        err.print(text);
        err.flush();
    }
}
