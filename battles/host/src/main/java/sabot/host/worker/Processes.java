package sabot.host.worker;

/** Waits for processes without {@code onExit().join()}, which hangs if every thread of the common pool is busy. */
public final class Processes {
    private Processes() {}

    /** Returns the exit status of {@code process}. An interrupt does not end the wait, and is restored afterwards. */
    public static int waitForExit(Process process) {
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    return process.waitFor();
                } catch (InterruptedException _) {
                    interrupted = true;
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
