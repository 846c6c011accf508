package sabot.common;

import java.io.UncheckedIOException;
import java.util.concurrent.CancellationException;

/** A clean-up action that runs once: when it is closed, or else when the JVM exits. Thread-safe. */
public final class ShutdownHook implements AutoCloseable {
    private static volatile boolean jvmExiting;

    private final Runnable action;
    private final Thread thread = new Thread(null, this::runAtExit, "sabot-clean-up", 0, false);
    private boolean hasRun;

    /**
     * Registers {@code action}.
     *
     * @throws CancellationException after running {@code action}, if the JVM is already exiting
     */
    public ShutdownHook(Runnable action) {
        this.action = action;
        try {
            Runtime.getRuntime().addShutdownHook(thread);
        } catch (IllegalStateException _) {
            action.run();
            throw new CancellationException("the JVM is exiting");
        }
    }

    /**
     * Returns whether JVM shutdown has started a hook. Other threads may then fail on resources that it has released.
     */
    public static boolean isJvmExiting() {
        return jvmExiting;
    }

    @Override
    public void close() {
        runOnce();
        try {
            Runtime.getRuntime().removeShutdownHook(thread);
        } catch (IllegalStateException _) {
            // The JVM is exiting. The hook does nothing, because hasRun is true.
        }
    }

    private void runAtExit() {
        jvmExiting = true;
        try {
            runOnce();
        } catch (UncheckedIOException e) {
            System.err.println("sabot: " + e.getMessage());
        }
    }

    private synchronized void runOnce() {
        if (!hasRun) {
            hasRun = true;
            action.run();
        }
    }
}
