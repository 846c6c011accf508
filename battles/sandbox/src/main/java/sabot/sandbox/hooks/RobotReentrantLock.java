package sabot.sandbox.hooks;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;

/** Replaces {@code ReentrantLock} with a {@link FiberLock}. */
public class RobotReentrantLock extends ReentrantLock {
    private final FiberLock lock = new FiberLock(new FiberLock.Owners(), true);

    public RobotReentrantLock() {}

    public RobotReentrantLock(boolean fair) {
        super(fair);
    }

    @Override
    public void lock() {
        lock.lock();
    }

    @Override
    public void lockInterruptibly() throws InterruptedException {
        lock.lockInterruptibly();
    }

    @Override
    public boolean tryLock() {
        return lock.tryLock();
    }

    @Override
    public boolean tryLock(long timeout, TimeUnit unit) throws InterruptedException {
        return lock.tryLock(timeout, unit);
    }

    @Override
    public void unlock() {
        lock.unlock();
    }

    @Override
    public Condition newCondition() {
        return lock.newCondition();
    }

    @Override
    public int getHoldCount() {
        return lock.getHoldCount();
    }

    @Override
    public boolean isHeldByCurrentThread() {
        return lock.getHoldCount() > 0;
    }

    @Override
    public boolean isLocked() {
        return lock.getTotalHoldCount() > 0;
    }
}
