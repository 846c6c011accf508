package sabot.sandbox.hooks;

import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;

/** Hooks for the factory methods of {@code Executors}, which all return a {@link RobotExecutor}. */
public final class ExecutorHooks {
    private ExecutorHooks() {}

    public static ThreadFactory defaultThreadFactory() {
        return RobotThread::new;
    }

    public static ScheduledExecutorService createPool(int threadCount) {
        return createPool(threadCount, defaultThreadFactory());
    }

    public static ScheduledExecutorService createPool(int threadCount, ThreadFactory factory) {
        return new RobotExecutor(threadCount, factory);
    }

    public static ScheduledExecutorService createPool() {
        return createPool(defaultThreadFactory());
    }

    public static ScheduledExecutorService createPool(ThreadFactory factory) {
        return createPool(Integer.MAX_VALUE, factory);
    }

    public static ScheduledExecutorService createSingleThreadPool() {
        return createPool(1);
    }

    public static ScheduledExecutorService createSingleThreadPool(ThreadFactory factory) {
        return createPool(1, factory);
    }

    /** Returns the executor of the asynchronous {@code CompletableFuture} methods that take none. */
    public static Executor getAsyncExecutor() {
        HookState state = HookState.getCurrent();
        if (state.asyncExecutor == null) {
            state.asyncExecutor = new RobotExecutor(Integer.MAX_VALUE, defaultThreadFactory());
        }
        return state.asyncExecutor;
    }
}
