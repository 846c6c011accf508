package sabot.sandbox.hooks;

import java.io.Serializable;
import java.util.Date;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.stream.IntStream;
import sabot.sandbox.runtime.ThreadControlBlock;

/** A condition variable of a {@link FiberLock}. */
@SuppressWarnings("WaitNotInLoop") // The calling robot code loops on the condition.
final class FiberCondition implements Condition, Serializable {
    private final FiberLock lock;

    FiberCondition(FiberLock lock) {
        this.lock = lock;
    }

    @Override
    public void await() throws InterruptedException {
        var _ = await(ThreadControlBlock.NO_TIMEOUT, TimeUnit.NANOSECONDS);
    }

    @Override
    public boolean await(long timeout, TimeUnit unit) throws InterruptedException {
        Blocking.throwIfInterrupted();
        boolean signalled = awaitUnlocked(true, unit.toNanos(timeout));
        if (!signalled) {
            Blocking.throwIfInterrupted();
        }
        return signalled;
    }

    @Override
    public void awaitUninterruptibly() {
        awaitUnlocked(false, ThreadControlBlock.NO_TIMEOUT);
    }

    @Override
    public long awaitNanos(long timeoutNanos) throws InterruptedException {
        long startNanos = ClockHooks.nanoTime();
        var _ = await(timeoutNanos, TimeUnit.NANOSECONDS);
        return Math.max(0, timeoutNanos) - (ClockHooks.nanoTime() - startNanos);
    }

    @Override
    @SuppressWarnings("JavaUtilDate")
    public boolean awaitUntil(Date deadline) throws InterruptedException {
        return await(deadline.getTime() - ClockHooks.currentTimeMillis(), TimeUnit.MILLISECONDS);
    }

    @Override
    public void signal() {
        lock.requireHeld();
        Blocking.signal(this, false);
    }

    @Override
    public void signalAll() {
        lock.requireHeld();
        Blocking.signal(this, true);
    }

    private boolean awaitUnlocked(boolean interruptible, long timeoutNanos) {
        lock.requireHeld();
        int holdCount = lock.getHoldCount();
        IntStream.range(0, holdCount).forEach(_ -> lock.unlock());
        boolean signalled = Blocking.awaitSignal(this, interruptible, timeoutNanos);
        IntStream.range(0, holdCount).forEach(_ -> lock.lock());
        return signalled;
    }
}
