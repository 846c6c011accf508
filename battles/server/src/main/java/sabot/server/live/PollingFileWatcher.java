package sabot.server.live;

import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Detects file changes by polling, which works with every editor's save method and every file system. */
final class PollingFileWatcher implements AutoCloseable {
    private static final long POLL_INTERVAL_MILLIS = 150;

    private final ScheduledExecutorService scheduler = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().daemon().factory());
    private final Callable<?> fingerprintSupplier;
    private final Runnable onChange;
    private Object reportedFingerprint;
    private Object previousFingerprint;

    /**
     * Starts polling.
     *
     * @param fingerprintSupplier returns equal values while no file changes; an exception counts as a value
     * @param onChange called on the polling thread after each change
     */
    PollingFileWatcher(Callable<?> fingerprintSupplier, Runnable onChange) {
        this.fingerprintSupplier = fingerprintSupplier;
        this.onChange = onChange;
        reportedFingerprint = previousFingerprint = readFingerprint();
        var _ = scheduler.scheduleWithFixedDelay(
                this::pollFingerprint, POLL_INTERVAL_MILLIS, POLL_INTERVAL_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Requires two equal fingerprints in a row, so that a partly written file is not compiled. */
    private void pollFingerprint() {
        Object current = readFingerprint();
        if (current.equals(previousFingerprint) && !current.equals(reportedFingerprint)) {
            reportedFingerprint = current;
            onChange.run();
        }
        previousFingerprint = current;
    }

    private Object readFingerprint() {
        try {
            return Objects.requireNonNull(fingerprintSupplier.call());
        } catch (Exception e) {
            return e.toString();
        }
    }

    @Override
    public void close() {
        scheduler.shutdownNow();
    }
}
