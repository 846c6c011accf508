package sabot.sandbox.runtime;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;
import sabot.sandbox.jvm.Fiber;

/** The {@link Scheduler}'s state for one robot thread. The public fields belong to the thread and lock hooks. */
public final class ThreadControlBlock {
    /** The timeout, in nanoseconds, of a wait that has no time limit. */
    public static final long NO_TIMEOUT = Long.MAX_VALUE;

    public final IdentityHashMap<ThreadLocal<?>, @Nullable Object> threadLocals = new IdentityHashMap<>(2);
    /** One element for each entry into a monitor that has not been exited, innermost last. */
    public final ArrayList<Object> heldMonitors = new ArrayList<>();

    /** The {@code Thread} object that robot code sees. For the main thread it is created on first use. */
    public @Nullable Thread thread;
    /** The element of {@link #heldMonitors} that is released for the duration of {@code Object.wait}. */
    public @Nullable Object releasedMonitor;
    /** The monitor, lock or wait set in whose queue the thread waits. */
    public @Nullable Object awaitedResource;
    /** Orders the threads that have the same {@link #awaitedResource}; the lowest is first. */
    public long queueTicket;
    /** The {@code LockSupport} permit. */
    public boolean hasParkPermit;

    final Fiber fiber;
    /** The clock value from which the thread can run. */
    long wakeTime;

    int remainingCallDepth = Meter.MAX_CALL_DEPTH;
    /** Set while the thread waits for a condition that another thread can make true. */
    boolean polling;

    boolean hasTimeout;
    /** Set if the thread's last time slice only found its condition still false. */
    boolean pollFailed;

    boolean stopping;
    int stopAttemptCount;
    boolean abandoned;

    ThreadControlBlock(Runnable body) {
        fiber = new Fiber(body);
    }

    public boolean isTerminated() {
        return abandoned || fiber.isDone();
    }

    public Thread.State getState() {
        if (isTerminated()) {
            return Thread.State.TERMINATED;
        }
        if (!polling) {
            return Thread.State.RUNNABLE;
        }
        return hasTimeout ? Thread.State.TIMED_WAITING : Thread.State.WAITING;
    }
}
