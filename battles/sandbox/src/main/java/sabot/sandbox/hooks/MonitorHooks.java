package sabot.sandbox.hooks;

import static java.util.Objects.requireNonNull;

import java.util.Hashtable;
import java.util.Map;
import java.util.Vector;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import sabot.sandbox.jvm.ObjectFields;
import sabot.sandbox.runtime.ThreadControlBlock;

/**
 * Implements {@code synchronized}, {@code wait} and {@code notify} among one robot's threads. Monitors are private to
 * the robot, so two robots that lock the same string literal do not block each other.
 */
@SuppressWarnings("ReferenceEquality") // Monitors are compared by identity.
public final class MonitorHooks {
    private static final Function<Object, @Nullable Object> COLLECTION_MUTEX =
            ObjectFields.createReader("java.util.Collections$SynchronizedCollection", "mutex");
    private static final Function<Object, @Nullable Object> MAP_MUTEX =
            ObjectFields.createReader("java.util.Collections$SynchronizedMap", "mutex");

    /** Distinguishes the threads in {@code monitor.wait()} from those that wait to enter {@code monitor}. */
    private static final class WaitSet {
        final Object monitor;

        WaitSet(Object monitor) {
            this.monitor = monitor;
        }
    }

    private MonitorHooks() {}

    /** Returns when the running thread may enter {@code monitor}. */
    public static void awaitMonitor(Object monitor) {
        if (isContended(monitor) && !holdsLock(monitor)) {
            Blocking.awaitInQueue(monitor, () -> isFree(monitor), false, ThreadControlBlock.NO_TIMEOUT);
        }
    }

    /** Waits for the monitor that the JDK's methods of {@code receiver} enter, if there is one. */
    public static void awaitLibraryMonitor(Object receiver) {
        Object mutex = receiver instanceof Map ? MAP_MUTEX.apply(receiver) : COLLECTION_MUTEX.apply(receiver);
        if (mutex != null) {
            awaitMonitor(mutex);
        } else if (receiver instanceof Vector || receiver instanceof Hashtable || receiver instanceof StringBuffer) {
            awaitMonitor(receiver);
        }
    }

    public static boolean holdsLock(Object monitor) {
        return isHeldBy(Blocking.getRunningThread(), requireNonNull(monitor));
    }

    public static void awaitNotification(Object monitor) throws InterruptedException {
        awaitNotification(monitor, 0, 0);
    }

    public static void awaitNotification(Object monitor, long millis) throws InterruptedException {
        awaitNotification(monitor, millis, 0);
    }

    public static void awaitNotification(Object monitor, long millis, int nanos) throws InterruptedException {
        long timeoutNanos = Blocking.toTimeoutNanos(millis, nanos);
        WaitSet waitSet = getWaitSet(monitor);
        Blocking.throwIfInterrupted();
        ThreadControlBlock current = Blocking.getRunningThread();
        current.releasedMonitor = monitor;
        boolean notified = Blocking.awaitSignal(waitSet, true, timeoutNanos);
        awaitMonitor(monitor);
        current.releasedMonitor = null;
        if (!notified) {
            Blocking.throwIfInterrupted();
        }
    }

    public static void timedWait(TimeUnit unit, Object monitor, long timeout) throws InterruptedException {
        if (timeout > 0) {
            long nanos = unit.toNanos(timeout);
            awaitNotification(monitor, nanos / 1_000_000, (int) (nanos % 1_000_000));
        }
    }

    public static void notifyFirstWaiter(Object monitor) {
        Blocking.signal(getWaitSet(monitor), false);
    }

    public static void notifyAllWaiters(Object monitor) {
        Blocking.signal(getWaitSet(monitor), true);
    }

    private static WaitSet getWaitSet(Object monitor) {
        if (!holdsLock(monitor)) {
            throw new IllegalMonitorStateException("current thread is not owner");
        }
        for (ThreadControlBlock thread : Blocking.getScheduler().getLiveThreads()) {
            if (thread.awaitedResource instanceof WaitSet waitSet && waitSet.monitor == monitor) {
                return waitSet;
            }
        }
        return new WaitSet(monitor);
    }

    private static boolean isContended(Object monitor) {
        for (ThreadControlBlock thread : Blocking.getScheduler().getLiveThreads()) {
            if (thread.awaitedResource == monitor || isHeldBy(thread, monitor)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isFree(Object monitor) {
        return Blocking.getScheduler().getLiveThreads().stream().noneMatch(thread -> isHeldBy(thread, monitor));
    }

    private static boolean isHeldBy(ThreadControlBlock thread, Object monitor) {
        for (Object held : thread.heldMonitors) {
            if (held == monitor) {
                return thread.releasedMonitor != monitor;
            }
        }
        return false;
    }
}
