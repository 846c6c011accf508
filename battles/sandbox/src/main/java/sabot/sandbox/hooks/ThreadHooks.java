package sabot.sandbox.hooks;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sabot.sandbox.runtime.ThreadControlBlock;

/** Hooks for the static and final methods of threads, on the robot's virtual clock. */
@SuppressWarnings("UnusedVariable")
public final class ThreadHooks {
    private ThreadHooks() {}

    public static Thread currentThread() {
        return RobotThread.getCurrent();
    }

    public static void sleep(long millis) throws InterruptedException {
        sleep(millis, 0);
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        sleep(TimeUnit.NANOSECONDS, Blocking.toNanos(millis, nanos));
    }

    public static void sleep(Duration duration) throws InterruptedException {
        sleep(TimeUnit.NANOSECONDS, TimeUnit.NANOSECONDS.convert(duration));
    }

    public static void sleep(TimeUnit unit, long duration) throws InterruptedException {
        Blocking.await(() -> false, Math.max(1, unit.toNanos(duration)));
    }

    public static void yieldThread() {
        Blocking.getScheduler().awaitCondition(() -> false, 1);
    }

    public static void join(Thread thread) throws InterruptedException {
        join(thread, 0, 0);
    }

    public static void join(Thread thread, long millis) throws InterruptedException {
        join(thread, millis, 0);
    }

    public static void join(Thread thread, long millis, int nanos) throws InterruptedException {
        timedJoin(TimeUnit.NANOSECONDS, thread, Blocking.toTimeoutNanos(millis, nanos));
    }

    public static boolean join(Thread thread, Duration duration) throws InterruptedException {
        timedJoin(TimeUnit.NANOSECONDS, thread, TimeUnit.NANOSECONDS.convert(duration));
        return !isAlive(thread);
    }

    public static void timedJoin(TimeUnit unit, Thread thread, long timeout) throws InterruptedException {
        if (isAlive(thread)) {
            Blocking.await(() -> !isAlive(thread), unit.toNanos(timeout));
        }
    }

    public static boolean isAlive(Thread thread) {
        ThreadControlBlock controlBlock = ((RobotThread) thread).controlBlock;
        return controlBlock != null && !controlBlock.isTerminated();
    }

    public static boolean interrupted() {
        RobotThread thread = RobotThread.getCurrent();
        boolean pending = thread.interruptPending;
        thread.interruptPending = false;
        return pending;
    }

    public static void stop(Thread thread) {
        ThreadControlBlock controlBlock = ((RobotThread) thread).controlBlock;
        if (controlBlock != null) {
            Blocking.getScheduler().stopThread(controlBlock);
        }
    }

    public static long threadId(Thread thread) {
        return ((RobotThread) thread).threadNumber + 1L;
    }

    public static Thread startVirtualThread(Runnable task) {
        Thread thread = new RobotThread(requireNonNull(task));
        thread.start();
        return thread;
    }

    @SuppressWarnings("ReferenceEquality")
    public static StackTraceElement[] getStackTrace(Thread thread) {
        return thread == currentThread() ? new Throwable().getStackTrace() : new StackTraceElement[0];
    }

    public static ThreadGroup getThreadGroup(Thread thread) {
        return ((RobotThread) thread).group;
    }

    public static int activeCount() {
        return RobotThread.getCurrent().group.activeCount();
    }

    public static int enumerate(Thread[] threads) {
        return RobotThread.getCurrent().group.enumerate(threads);
    }

    public static void interrupt(ThreadGroup group) {
        ((RobotThreadGroup) group).getThreads(true).forEach(Thread::interrupt);
    }

    public static @Nullable ThreadGroup getParent(ThreadGroup group) {
        return ((RobotThreadGroup) group).parentGroup;
    }

    public static <T> ThreadLocal<T> withInitial(Supplier<? extends T> supplier) {
        requireNonNull(supplier);
        return new RobotThreadLocal<>() {
            @Override
            protected T initialValue() {
                return supplier.get();
            }
        };
    }

    public static void park() {
        parkNanos(ThreadControlBlock.NO_TIMEOUT);
    }

    public static void park(@Nullable Object blocker) {
        park();
    }

    public static void parkNanos(long nanos) {
        RobotThread thread = RobotThread.getCurrent();
        ThreadControlBlock controlBlock = Blocking.getRunningThread();
        Blocking.getScheduler().awaitCondition(() -> controlBlock.hasParkPermit || thread.interruptPending, nanos);
        controlBlock.hasParkPermit = false;
    }

    public static void parkNanos(@Nullable Object blocker, long nanos) {
        parkNanos(nanos);
    }

    public static void unpark(@Nullable Thread thread) {
        if (thread instanceof RobotThread robotThread && robotThread.controlBlock != null) {
            robotThread.controlBlock.hasParkPermit = true;
        }
    }
}
