package sabot.sandbox.hooks;

/** Replaces {@code TimerTask}. */
public abstract class RobotTimerTask implements Runnable {
    boolean scheduled;
    /** Set once the task is cancelled, or has run and is not periodic. */
    boolean finished;

    long dueMillis;
    long lastDueMillis;
    /** Zero for a task that runs once. */
    long periodMillis;

    boolean fixedRate;

    protected RobotTimerTask() {}

    @Override
    public abstract void run();

    public boolean cancel() {
        boolean wasPending = scheduled && !finished;
        finished = true;
        return wasPending;
    }

    public long scheduledExecutionTime() {
        return lastDueMillis;
    }
}
