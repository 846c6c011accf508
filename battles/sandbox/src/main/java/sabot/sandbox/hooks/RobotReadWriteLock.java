package sabot.sandbox.hooks;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** Replaces {@code ReentrantReadWriteLock} with the two sides of a {@link FiberLock}. */
public class RobotReadWriteLock extends ReentrantReadWriteLock {
    private final FiberLock.Owners owners = new FiberLock.Owners();

    @SuppressWarnings("this-escape")
    private final ReadSide readSide = new ReadSide(this, new FiberLock(owners, false));

    @SuppressWarnings("this-escape")
    private final WriteSide writeSide = new WriteSide(this, new FiberLock(owners, true));

    public RobotReadWriteLock() {}

    public RobotReadWriteLock(boolean fair) {
        super(fair);
    }

    @Override
    public ReadLock readLock() {
        return readSide;
    }

    @Override
    public WriteLock writeLock() {
        return writeSide;
    }

    @Override
    public int getReadLockCount() {
        return readSide.lock.getTotalHoldCount();
    }

    @Override
    public int getReadHoldCount() {
        return readSide.lock.getHoldCount();
    }

    @Override
    public int getWriteHoldCount() {
        return writeSide.getHoldCount();
    }

    @Override
    public boolean isWriteLocked() {
        return writeSide.lock.getTotalHoldCount() > 0;
    }

    @Override
    public boolean isWriteLockedByCurrentThread() {
        return writeSide.isHeldByCurrentThread();
    }

    private static final class ReadSide extends ReadLock {
        private final FiberLock lock;

        ReadSide(ReentrantReadWriteLock parent, FiberLock lock) {
            super(parent);
            this.lock = lock;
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
    }

    private static final class WriteSide extends WriteLock {
        private final FiberLock lock;

        WriteSide(ReentrantReadWriteLock parent, FiberLock lock) {
            super(parent);
            this.lock = lock;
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
    }
}
