package sabot.sandbox.hooks;

import java.util.concurrent.BrokenBarrierException;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import sabot.sandbox.runtime.ThreadControlBlock;

/** Replaces {@code CyclicBarrier} with one that waits on the robot's scheduler. */
public class RobotCyclicBarrier extends CyclicBarrier {
    private static final class Generation {
        int waitingCount;
        boolean tripped;
        boolean broken;
    }

    private final @Nullable Runnable action;
    private Generation generation = new Generation();

    public RobotCyclicBarrier(int parties) {
        this(parties, null);
    }

    public RobotCyclicBarrier(int parties, @Nullable Runnable action) {
        super(parties);
        this.action = action;
    }

    @Override
    public int await() throws InterruptedException, BrokenBarrierException {
        try {
            return arrive(ThreadControlBlock.NO_TIMEOUT);
        } catch (TimeoutException e) {
            throw new IllegalStateException("a wait without a timeout timed out", e);
        }
    }

    @Override
    public int await(long timeout, TimeUnit unit)
            throws InterruptedException, BrokenBarrierException, TimeoutException {
        return arrive(unit.toNanos(timeout));
    }

    @Override
    public boolean isBroken() {
        return generation.broken;
    }

    @Override
    public void reset() {
        generation.broken = true;
        generation = new Generation();
    }

    @Override
    public int getNumberWaiting() {
        return generation.broken ? 0 : generation.waitingCount;
    }

    private int arrive(long timeoutNanos) throws InterruptedException, BrokenBarrierException, TimeoutException {
        Generation arrivalGeneration = generation;
        int arrivalIndex = super.getParties() - ++arrivalGeneration.waitingCount;
        try {
            if (arrivalIndex == 0 && !arrivalGeneration.broken) {
                if (action != null) {
                    action.run();
                }
                arrivalGeneration.tripped = true;
                generation = new Generation();
            } else if (!Blocking.await(() -> arrivalGeneration.tripped || arrivalGeneration.broken, timeoutNanos)) {
                throw new TimeoutException();
            }
        } finally {
            arrivalGeneration.broken = !arrivalGeneration.tripped;
        }
        if (arrivalGeneration.broken) {
            throw new BrokenBarrierException();
        }
        return arrivalIndex;
    }
}
