package sabot.sandbox.hooks;

import java.util.concurrent.Callable;
import java.util.concurrent.Delayed;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A task in the queue of a {@link RobotExecutor}. Times are nanoseconds on the robot's virtual clock. */
final class ScheduledTask<T extends @Nullable Object> extends RobotFutureTask<T> implements ScheduledFuture<T> {
    long dueNanos;

    /** Maps the due time of one run to that of the next; null if the task runs once. */
    private final @Nullable LongUnaryOperator nextDueTime;

    ScheduledTask(Callable<T> task, long delayNanos, @Nullable LongUnaryOperator nextDueTime) {
        super(task);
        this.nextDueTime = nextDueTime;
        dueNanos = addDelay(ClockHooks.nanoTime(), delayNanos);
    }

    static long addDelay(long timeNanos, long delayNanos) {
        return timeNanos + Math.clamp(delayNanos, 0, Long.MAX_VALUE - timeNanos);
    }

    boolean isPeriodic() {
        return nextDueTime != null;
    }

    @Override
    public void run() {
        if (nextDueTime == null) {
            super.run();
        } else if (runAndReset()) {
            dueNanos = nextDueTime.applyAsLong(dueNanos);
        }
    }

    @Override
    public long getDelay(TimeUnit unit) {
        return unit.convert(dueNanos - ClockHooks.nanoTime(), TimeUnit.NANOSECONDS);
    }

    @Override
    public int compareTo(Delayed other) {
        return other instanceof ScheduledTask<?> task
                ? Long.compare(dueNanos, task.dueNanos)
                : Long.compare(getDelay(TimeUnit.NANOSECONDS), other.getDelay(TimeUnit.NANOSECONDS));
    }
}
