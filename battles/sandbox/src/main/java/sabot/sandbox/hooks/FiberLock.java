package sabot.sandbox.hooks;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import sabot.sandbox.runtime.ThreadControlBlock;

/**
 * The read side or the write side of a fair, reentrant lock among one robot's threads. The JDK's locks would treat all
 * of those as one owner. A terminated thread holds no lock, since a stopped thread does not run its finally blocks.
 */
@SuppressWarnings("ReferenceEquality") // Threads are compared by identity.
final class FiberLock implements Lock, Serializable {
    /** The owners of a lock, each once per hold. A deserialized lock has none, as with the JDK's locks. */
    static final class Owners implements Serializable {
        private final transient List<ThreadControlBlock> writers = new ArrayList<>();
        private final transient List<ThreadControlBlock> readers = new ArrayList<>();

        private Object readResolve() {
            return new Owners();
        }
    }

    private final Owners owners;
    private final boolean exclusive;

    FiberLock(Owners owners, boolean exclusive) {
        this.owners = owners;
        this.exclusive = exclusive;
    }

    @Override
    public void lock() {
        acquire(false, ThreadControlBlock.NO_TIMEOUT);
    }

    @Override
    public void lockInterruptibly() throws InterruptedException {
        var _ = tryLock(ThreadControlBlock.NO_TIMEOUT, TimeUnit.NANOSECONDS);
    }

    @Override
    public boolean tryLock() {
        return isAvailable() && getHolds().add(Blocking.getRunningThread());
    }

    @Override
    public boolean tryLock(long timeout, TimeUnit unit) throws InterruptedException {
        Blocking.throwIfInterrupted();
        boolean acquired = acquire(true, unit.toNanos(timeout));
        if (!acquired) {
            Blocking.throwIfInterrupted();
        }
        return acquired;
    }

    @Override
    public void unlock() {
        requireHeld();
        getHolds().remove(Blocking.getRunningThread());
    }

    @Override
    public Condition newCondition() {
        if (!exclusive) {
            throw new UnsupportedOperationException("a read lock has no conditions");
        }
        return new FiberCondition(this);
    }

    int getHoldCount() {
        return Collections.frequency(getHolds(), Blocking.getRunningThread());
    }

    int getTotalHoldCount() {
        getHolds().removeIf(ThreadControlBlock::isTerminated);
        return getHolds().size();
    }

    void requireHeld() {
        if (getHoldCount() == 0) {
            throw new IllegalMonitorStateException("current thread is not owner");
        }
    }

    private List<ThreadControlBlock> getHolds() {
        return exclusive ? owners.writers : owners.readers;
    }

    private boolean acquire(boolean interruptible, long timeoutNanos) {
        ThreadControlBlock current = Blocking.getRunningThread();
        boolean reentrant = owners.writers.contains(current) || getHolds().contains(current);
        return (reentrant || Blocking.awaitInQueue(owners, this::isAvailable, interruptible, timeoutNanos))
                && getHolds().add(current);
    }

    private boolean isAvailable() {
        owners.writers.removeIf(ThreadControlBlock::isTerminated);
        owners.readers.removeIf(ThreadControlBlock::isTerminated);
        return owners.writers.isEmpty()
                ? !exclusive || owners.readers.isEmpty()
                : owners.writers.getFirst() == Blocking.getRunningThread();
    }
}
