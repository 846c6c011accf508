package sabot.sandbox.hooks;

import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import sabot.sandbox.runtime.Sandbox;
import sabot.sandbox.runtime.Scheduler;
import sabot.sandbox.runtime.ThreadControlBlock;

/** Blocking primitives for robot threads. Timeouts are nanoseconds on the robot's virtual clock. */
@SuppressWarnings("ReferenceEquality") // Resources are compared by identity.
final class Blocking {
    private Blocking() {}

    static Scheduler getScheduler() {
        return Sandbox.getCurrent().getScheduler();
    }

    static ThreadControlBlock getRunningThread() {
        return getScheduler().getRunningThread();
    }

    static void awaitUninterruptibly(BooleanSupplier condition) {
        getScheduler().awaitCondition(condition, ThreadControlBlock.NO_TIMEOUT);
    }

    static void await(BooleanSupplier condition) throws InterruptedException {
        await(condition, ThreadControlBlock.NO_TIMEOUT);
    }

    /** Returns whether {@code condition} became true. It is not evaluated again after that. */
    static boolean await(BooleanSupplier condition, long timeoutNanos) throws InterruptedException {
        RobotThread thread = RobotThread.getCurrent();
        boolean[] satisfied = {false};
        getScheduler()
                .awaitCondition(
                        () -> thread.interruptPending || (satisfied[0] = condition.getAsBoolean()), timeoutNanos);
        if (!satisfied[0] && ThreadHooks.interrupted()) {
            throw new InterruptedException();
        }
        return satisfied[0];
    }

    /**
     * Waits in the queue of {@code resource} until the thread is first in it and {@code isFree} is true. Service in
     * arrival order prevents a thread that locks in a loop from starving the others.
     *
     * @return false if the timeout elapsed, or if {@code interruptible} is true and an interrupt is pending
     */
    static boolean awaitInQueue(Object resource, BooleanSupplier isFree, boolean interruptible, long timeoutNanos) {
        ThreadControlBlock current = joinQueue(resource);
        BooleanSupplier isGranted = () -> findFirstInQueue(resource) == current && isFree.getAsBoolean();
        try {
            getScheduler()
                    .awaitCondition(() -> isGranted.getAsBoolean() || (interruptible && isInterrupted()), timeoutNanos);
            return isGranted.getAsBoolean();
        } finally {
            current.awaitedResource = null;
        }
    }

    /** Waits until {@link #signal} selects the thread, and returns false after a timeout or an interrupt. */
    static boolean awaitSignal(Object waitSet, boolean interruptible, long timeoutNanos) {
        ThreadControlBlock current = joinQueue(waitSet);
        try {
            getScheduler()
                    .awaitCondition(
                            () -> current.awaitedResource == null || (interruptible && isInterrupted()), timeoutNanos);
            return current.awaitedResource == null;
        } finally {
            current.awaitedResource = null;
        }
    }

    /** Wakes the thread that has waited longest in {@code waitSet}, or all of its threads. */
    static void signal(Object waitSet, boolean all) {
        ThreadControlBlock first;
        do {
            first = findFirstInQueue(waitSet);
            if (first != null) {
                first.awaitedResource = null;
            }
        } while (all && first != null);
    }

    static void throwIfInterrupted() throws InterruptedException {
        if (ThreadHooks.interrupted()) {
            throw new InterruptedException();
        }
    }

    /** Converts the timeout of {@code Object.wait} or {@code Thread.join}, for which zero means no limit. */
    static long toTimeoutNanos(long millis, int nanos) {
        long timeoutNanos = toNanos(millis, nanos);
        return timeoutNanos == 0 ? ThreadControlBlock.NO_TIMEOUT : timeoutNanos;
    }

    static long toNanos(long millis, int nanos) {
        if (millis < 0 || nanos < 0 || nanos > 999_999) {
            throw new IllegalArgumentException("timeout of " + millis + " ms and " + nanos + " ns is out of range");
        }
        return Math.min(TimeUnit.MILLISECONDS.toNanos(millis), Long.MAX_VALUE - nanos) + nanos;
    }

    private static boolean isInterrupted() {
        return RobotThread.getCurrent().interruptPending;
    }

    private static ThreadControlBlock joinQueue(Object resource) {
        ThreadControlBlock current = getRunningThread();
        current.awaitedResource = resource;
        current.queueTicket = HookState.getCurrent().queueTicketCount++;
        return current;
    }

    private static @Nullable ThreadControlBlock findFirstInQueue(Object resource) {
        ThreadControlBlock first = null;
        for (ThreadControlBlock thread : getScheduler().getLiveThreads()) {
            if (thread.awaitedResource == resource && (first == null || thread.queueTicket < first.queueTicket)) {
                first = thread;
            }
        }
        return first;
    }
}
