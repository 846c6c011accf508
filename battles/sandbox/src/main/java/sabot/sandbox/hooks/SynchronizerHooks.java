package sabot.sandbox.hooks;

import java.util.concurrent.BlockingDeque;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import sabot.sandbox.runtime.ThreadControlBlock;

/**
 * Hooks for the blocking methods of queues, latches, semaphores and futures. The JDK object keeps the state, and the
 * hook waits on the robot's scheduler until the non-blocking form of the operation succeeds.
 */
public final class SynchronizerHooks {
    private SynchronizerHooks() {}

    /** Precedes {@code take}, which then does not block. */
    public static void awaitElement(Object queue) throws InterruptedException {
        Blocking.await(() -> !((BlockingQueue<?>) queue).isEmpty());
    }

    /** Precedes {@code put}, which then does not block. */
    public static void awaitCapacity(Object queue) throws InterruptedException {
        Blocking.await(() -> ((BlockingQueue<?>) queue).remainingCapacity() > 0);
    }

    public static <T> @Nullable T poll(BlockingQueue<T> queue, long timeout, TimeUnit unit)
            throws InterruptedException {
        return Blocking.await(() -> !queue.isEmpty(), unit.toNanos(timeout)) ? queue.poll() : null;
    }

    public static <T> @Nullable T pollFirst(BlockingDeque<T> deque, long timeout, TimeUnit unit)
            throws InterruptedException {
        return poll(deque, timeout, unit);
    }

    public static <T> @Nullable T pollLast(BlockingDeque<T> deque, long timeout, TimeUnit unit)
            throws InterruptedException {
        return Blocking.await(() -> !deque.isEmpty(), unit.toNanos(timeout)) ? deque.pollLast() : null;
    }

    public static <T> boolean offer(BlockingQueue<T> queue, T element, long timeout, TimeUnit unit)
            throws InterruptedException {
        return Blocking.await(() -> queue.remainingCapacity() > 0, unit.toNanos(timeout)) && queue.offer(element);
    }

    public static <T> boolean offerFirst(BlockingDeque<T> deque, T element, long timeout, TimeUnit unit)
            throws InterruptedException {
        return Blocking.await(() -> deque.remainingCapacity() > 0, unit.toNanos(timeout)) && deque.offerFirst(element);
    }

    public static <T> boolean offerLast(BlockingDeque<T> deque, T element, long timeout, TimeUnit unit)
            throws InterruptedException {
        return offer(deque, element, timeout, unit);
    }

    public static void await(CountDownLatch latch) throws InterruptedException {
        Blocking.await(() -> latch.getCount() == 0);
    }

    public static boolean await(CountDownLatch latch, long timeout, TimeUnit unit) throws InterruptedException {
        return Blocking.await(() -> latch.getCount() == 0, unit.toNanos(timeout));
    }

    public static void acquire(Semaphore semaphore) throws InterruptedException {
        acquire(semaphore, 1);
    }

    public static void acquire(Semaphore semaphore, int permits) throws InterruptedException {
        var _ = tryAcquire(semaphore, permits, ThreadControlBlock.NO_TIMEOUT, TimeUnit.NANOSECONDS);
    }

    public static void acquireUninterruptibly(Semaphore semaphore) {
        acquireUninterruptibly(semaphore, 1);
    }

    public static void acquireUninterruptibly(Semaphore semaphore, int permits) {
        acquirePermits(semaphore, permits, false, ThreadControlBlock.NO_TIMEOUT);
    }

    public static boolean tryAcquire(Semaphore semaphore, long timeout, TimeUnit unit) throws InterruptedException {
        return tryAcquire(semaphore, 1, timeout, unit);
    }

    public static boolean tryAcquire(Semaphore semaphore, int permits, long timeout, TimeUnit unit)
            throws InterruptedException {
        Blocking.throwIfInterrupted();
        boolean acquired = acquirePermits(semaphore, permits, true, unit.toNanos(timeout));
        if (!acquired) {
            Blocking.throwIfInterrupted();
        }
        return acquired;
    }

    /** Precedes {@code Future.get()}, which then does not block. */
    public static void awaitCompletion(Object future) throws InterruptedException {
        if (future instanceof CompletableFuture<?> completable && !completable.isDone()) {
            Blocking.await(completable::isDone);
        }
    }

    /** Precedes {@code CompletableFuture.join}, which then does not block. */
    public static void awaitCompletionUninterruptibly(Object future) {
        Blocking.awaitUninterruptibly(((Future<?>) future)::isDone);
    }

    public static <T> T get(Future<T> future, long timeout, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException {
        if (!(future instanceof CompletableFuture || future instanceof FutureTask)) {
            return future.get(timeout, unit);
        }
        if (!future.isDone() && !Blocking.await(future::isDone, unit.toNanos(timeout))) {
            throw new TimeoutException();
        }
        return future.get();
    }

    private static boolean acquirePermits(Semaphore semaphore, int permits, boolean interruptible, long timeoutNanos) {
        return Blocking.awaitInQueue(
                        semaphore, () -> semaphore.availablePermits() >= permits, interruptible, timeoutNanos)
                && semaphore.tryAcquire(permits);
    }
}
