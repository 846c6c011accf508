package sabot.sandbox.hooks;

import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;
import sabot.sandbox.runtime.Sandbox;
import sabot.sandbox.runtime.Scheduler;
import sabot.sandbox.runtime.ThreadControlBlock;

/** Replaces {@code Thread}. The JVM never starts it; the robot's {@link Scheduler} runs it as a fiber. */
@SuppressWarnings("UnusedVariable")
public class RobotThread extends Thread {
    final int threadNumber = HookState.getCurrent().threadCount++;
    final RobotThreadGroup group;

    @Nullable
    ThreadControlBlock controlBlock;

    boolean interruptPending;

    private final IdentityHashMap<ThreadLocal<?>, @Nullable Object> inheritedValues = new IdentityHashMap<>(2);
    private @Nullable UncaughtExceptionHandler exceptionHandler;

    public RobotThread() {
        this((Runnable) null);
    }

    public RobotThread(@Nullable Runnable task) {
        this(null, task);
    }

    public RobotThread(String name) {
        this(null, null, name);
    }

    public RobotThread(@Nullable Runnable task, String name) {
        this(null, task, name);
    }

    public RobotThread(@Nullable ThreadGroup group, @Nullable Runnable task) {
        this(group, task, "Thread-" + HookState.getCurrent().threadCount);
    }

    public RobotThread(@Nullable ThreadGroup group, String name) {
        this(group, null, name);
    }

    public RobotThread(@Nullable ThreadGroup group, @Nullable Runnable task, String name) {
        this(group, task, name, 0);
    }

    public RobotThread(@Nullable ThreadGroup group, @Nullable Runnable task, String name, long stackSize) {
        this(group, task, name, stackSize, true);
    }

    public RobotThread(
            @Nullable ThreadGroup group,
            @Nullable Runnable task,
            String name,
            long stackSize,
            boolean inheritThreadLocals) {
        super(null, task, name, 0, false);
        this.group = group != null ? (RobotThreadGroup) group : RobotThreadGroup.getCurrent();
        if (inheritThreadLocals) {
            new IdentityHashMap<>(Blocking.getRunningThread().threadLocals).forEach((variable, value) -> {
                if (variable instanceof RobotInheritableThreadLocal<?> inheritable) {
                    inheritedValues.put(variable, inheritable.getChildValue(value));
                }
            });
        }
    }

    static RobotThread getCurrent() {
        ThreadControlBlock controlBlock = Blocking.getRunningThread();
        if (controlBlock.thread == null) {
            String name = Sandbox.getCurrent().getCode().getMainClass().getName();
            RobotThread mainThread = new RobotThread(null, null, name, 0, false);
            mainThread.controlBlock = controlBlock;
            controlBlock.thread = mainThread;
        }
        return (RobotThread) controlBlock.thread;
    }

    @Override
    public void start() {
        if (controlBlock != null) {
            throw new IllegalThreadStateException("already started");
        }
        controlBlock = Blocking.getScheduler().startThread(this::runWithExceptionHandler);
        controlBlock.thread = this;
        controlBlock.threadLocals.putAll(inheritedValues);
    }

    @Override
    public void interrupt() {
        interruptPending = true;
    }

    @Override
    public boolean isInterrupted() {
        return interruptPending;
    }

    @Override
    public State getState() {
        return controlBlock == null ? State.NEW : controlBlock.getState();
    }

    @Override
    public UncaughtExceptionHandler getUncaughtExceptionHandler() {
        return exceptionHandler != null ? exceptionHandler : group;
    }

    @Override
    public void setUncaughtExceptionHandler(@Nullable UncaughtExceptionHandler handler) {
        exceptionHandler = handler;
    }

    @Override
    public ClassLoader getContextClassLoader() {
        return Sandbox.getCurrent().getClassLoader();
    }

    @Override
    @SuppressWarnings("deprecation")
    public long getId() {
        return ThreadHooks.threadId(this);
    }

    @Override
    public String toString() {
        return "Thread[" + getName() + "]";
    }

    @Override
    public int hashCode() {
        return threadNumber;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @SuppressWarnings("DoNotCall") // This is the fiber that start() created.
    private void runWithExceptionHandler() {
        int remainingCallDepth = Blocking.getScheduler().getRemainingCallDepth();
        try {
            run();
        } catch (Scheduler.ThreadStopError stop) {
            throw stop;
        } catch (Throwable thrown) {
            Sandbox.getCurrent().getCode().getMeter().handleCatch(thrown, remainingCallDepth);
            getUncaughtExceptionHandler().uncaughtException(this, thrown);
        }
    }
}
