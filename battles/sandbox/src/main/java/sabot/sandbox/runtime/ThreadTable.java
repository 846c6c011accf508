package sabot.sandbox.runtime;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One robot's threads in the current round, and the time from which each of them can run. */
final class ThreadTable {
    /** The threads besides the main thread, in the order in which they started. */
    final List<ThreadControlBlock> workerThreads = new ArrayList<>();

    @Nullable
    ThreadControlBlock mainThread;
    /** The thread that is suspended inside a JDK monitor. No other thread runs until it has left the monitor. */
    @Nullable
    ThreadControlBlock exclusiveThread;

    /** Returns a new list of the threads that have not terminated, with the main thread last. */
    List<ThreadControlBlock> getLiveThreads() {
        List<ThreadControlBlock> threads = getAllThreads();
        threads.removeIf(ThreadControlBlock::isTerminated);
        return threads;
    }

    List<ThreadControlBlock> getAllThreads() {
        List<ThreadControlBlock> threads = new ArrayList<>(workerThreads);
        if (mainThread != null) {
            threads.add(mainThread);
        }
        return threads;
    }

    long getWakeTime(ThreadControlBlock thread) {
        return exclusiveThread == null || exclusiveThread == thread ? thread.wakeTime : Long.MAX_VALUE;
    }

    long getEarliestWakeTime() {
        return getAllThreads().stream().mapToLong(this::getWakeTime).reduce(Long.MAX_VALUE, Math::min);
    }

    /** Returns whether a thread other than {@code running} holds a monitor or waits for one. */
    boolean isMonitorInUse(ThreadControlBlock runningThread) {
        for (ThreadControlBlock other : getAllThreads()) {
            if (other != runningThread && (other.awaitedResource != null || !other.heldMonitors.isEmpty())) {
                return true;
            }
        }
        return false;
    }

    /** Records whether {@code thread}, which is about to suspend itself, is inside a JDK monitor. */
    void beforeSuspension(ThreadControlBlock thread) {
        if (!thread.pollFailed) {
            // A thread that waits without a timeout must not be exclusive, because that would deadlock.
            boolean canContinue = !thread.polling || thread.hasTimeout;
            exclusiveThread = canContinue && LibraryMonitors.isHeldByCurrentFiber() ? thread : null;
        }
    }

    /** Lets the waiting threads evaluate their conditions again, if {@code thread} can have changed them. */
    void afterTimeSlice(ThreadControlBlock thread) {
        if (thread.isTerminated()) {
            workerThreads.remove(thread);
        }
        if (workerThreads.isEmpty() || (thread == exclusiveThread && thread.isTerminated())) {
            exclusiveThread = null;
        }
        if (!thread.pollFailed) {
            for (ThreadControlBlock other : getAllThreads()) {
                if (other != thread && other.polling) {
                    other.wakeTime = 0;
                }
            }
        }
    }

    void clear() {
        workerThreads.clear();
        mainThread = null;
        exclusiveThread = null;
    }
}
