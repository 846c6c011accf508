package sabot.sandbox.hooks;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import sabot.sandbox.runtime.Scheduler;

/** Replaces {@code FutureTask}, which would park and interrupt the battle thread. */
public class RobotFutureTask<T extends @Nullable Object> extends FutureTask<T> {
    private @Nullable RobotThread runningThread;

    public RobotFutureTask(Callable<T> task) {
        super(task);
    }

    public RobotFutureTask(Runnable task, T result) {
        super(task, result);
    }

    @Override
    public void run() {
        runningThread = RobotThread.getCurrent();
        try {
            super.run();
        } finally {
            runningThread = null;
        }
    }

    @Override
    public boolean cancel(boolean mayInterruptIfRunning) {
        boolean cancelled = super.cancel(false);
        if (cancelled && mayInterruptIfRunning && runningThread != null) {
            runningThread.interrupt();
        }
        return cancelled;
    }

    @Override
    public T get() throws InterruptedException, ExecutionException {
        if (!super.isDone()) {
            Blocking.await(super::isDone);
        }
        return super.get();
    }

    @Override
    public T get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        return SynchronizerHooks.get(this, timeout, unit);
    }

    @Override
    protected void setException(Throwable thrown) {
        Scheduler.escalateIfFatal(thrown);
        super.setException(thrown);
    }
}
