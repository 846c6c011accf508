package sabot.conformance;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import sabot.host.worker.Processes;

/** The CPU that an engine runs on: an index, or "any". Pinning needs Linux. */
public record CpuAffinity(String id) {
    public static final CpuAffinity ANY = new CpuAffinity("any");
    private static final long POLL_INTERVAL_NANOS = 100_000_000;
    private static final long MAX_IDLE_CPU_MILLIS = 20;

    /** Returns a command prefix that pins classic's threads to one CPU and disables wake-up preemption among them. */
    public List<String> getBatchCommandPrefix() {
        return equals(ANY) ? List.of() : List.of("taskset", "-c", id, "chrt", "--batch", "0");
    }

    /** Pins this process, and therefore every process that it starts later. */
    public void pinThisProcess() throws IOException {
        if (equals(ANY)) {
            return;
        }
        Process taskset = new ProcessBuilder(
                        "taskset", "-apc", id, "" + ProcessHandle.current().pid())
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.INHERIT)
                .start();
        if (Processes.waitForExit(taskset) != 0) {
            throw new IOException("cannot pin to CPU " + id);
        }
    }

    /**
     * Waits until the child processes are idle. An engine's JIT keeps compiling after a battle, which would slow the
     * other engine.
     */
    public static void awaitIdleChildren() {
        for (long previousMillis = 0, currentMillis = getChildCpuMillis();
                currentMillis - previousMillis > MAX_IDLE_CPU_MILLIS;
                currentMillis = getChildCpuMillis()) {
            previousMillis = currentMillis;
            LockSupport.parkNanos(POLL_INTERVAL_NANOS);
        }
    }

    private static long getChildCpuMillis() {
        return ProcessHandle.current()
                .children()
                .flatMap(child -> child.info().totalCpuDuration().stream())
                .mapToLong(Duration::toMillis)
                .sum();
    }
}
