package sabot.sandbox.hooks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Date;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Replaces {@code Timer}, which would start a platform thread. */
@SuppressWarnings({"UnusedVariable", "JavaUtilDate"})
public class RobotTimer {
    private final List<RobotTimerTask> tasks = new ArrayList<>();
    private @Nullable RobotThread thread;
    private int changeCount;
    private boolean cancelled;

    public RobotTimer() {}

    public RobotTimer(boolean daemon) {}

    public RobotTimer(String name) {}

    public RobotTimer(String name, boolean daemon) {}

    public void schedule(RobotTimerTask task, long delayMillis) {
        addTask(task, toDueTime(delayMillis), 0, false);
    }

    public void schedule(RobotTimerTask task, Date time) {
        addTask(task, time.getTime(), 0, false);
    }

    public void schedule(RobotTimerTask task, long delayMillis, long periodMillis) {
        addTask(task, toDueTime(delayMillis), requirePositive(periodMillis), false);
    }

    public void schedule(RobotTimerTask task, Date firstTime, long periodMillis) {
        addTask(task, firstTime.getTime(), requirePositive(periodMillis), false);
    }

    public void scheduleAtFixedRate(RobotTimerTask task, long delayMillis, long periodMillis) {
        addTask(task, toDueTime(delayMillis), requirePositive(periodMillis), true);
    }

    public void scheduleAtFixedRate(RobotTimerTask task, Date firstTime, long periodMillis) {
        addTask(task, firstTime.getTime(), requirePositive(periodMillis), true);
    }

    public void cancel() {
        cancelled = true;
        tasks.clear();
        changeCount++;
    }

    public int purge() {
        int taskCount = tasks.size();
        tasks.removeIf(task -> task.finished);
        return taskCount - tasks.size();
    }

    private static long toDueTime(long delayMillis) {
        if (delayMillis < 0) {
            throw new IllegalArgumentException("delay of " + delayMillis + " ms is negative");
        }
        return ClockHooks.currentTimeMillis() + Math.min(delayMillis, Long.MAX_VALUE / 2);
    }

    private static long requirePositive(long periodMillis) {
        if (periodMillis <= 0) {
            throw new IllegalArgumentException("period of " + periodMillis + " ms is not positive");
        }
        return Math.min(periodMillis, Long.MAX_VALUE / 4);
    }

    private void addTask(RobotTimerTask task, long dueMillis, long periodMillis, boolean fixedRate) {
        if (cancelled || task.finished || task.scheduled) {
            throw new IllegalStateException("the timer is cancelled, or the task is already scheduled or cancelled");
        }
        task.scheduled = true;
        task.dueMillis = dueMillis;
        task.periodMillis = periodMillis;
        task.fixedRate = fixedRate;
        tasks.add(task);
        changeCount++;
        if (thread == null || !ThreadHooks.isAlive(thread)) {
            thread = new RobotThread(this::runTasks);
            thread.start();
        }
    }

    private void runTasks() {
        while (true) {
            // Reading the clock can switch threads, so it precedes every use of the task list.
            long nowMillis = ClockHooks.currentTimeMillis();
            tasks.removeIf(task -> task.finished);
            if (tasks.isEmpty()) {
                return;
            }
            RobotTimerTask next = Collections.min(tasks, Comparator.comparingLong(task -> task.dueMillis));
            if (next.dueMillis > nowMillis) {
                int seenChangeCount = changeCount;
                long timeoutNanos = TimeUnit.MILLISECONDS.toNanos(next.dueMillis - nowMillis);
                Blocking.getScheduler().awaitCondition(() -> changeCount != seenChangeCount, timeoutNanos);
            } else {
                next.finished = next.periodMillis == 0;
                next.lastDueMillis = next.dueMillis;
                next.dueMillis = (next.fixedRate ? next.dueMillis : nowMillis) + next.periodMillis;
                next.run();
            }
        }
    }
}
