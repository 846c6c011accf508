package sabot.sandbox.hooks;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import sabot.sandbox.runtime.Sandbox;
import sabot.sandbox.runtime.ThreadControlBlock;

/**
 * The thread pool that {@code Executors} and {@code CompletableFuture} give a robot. A worker ends when the queue is
 * empty, so an idle pool takes none of the robot's five threads and a pool in a static field works in every round.
 */
final class RobotExecutor implements ScheduledExecutorService {
    /** Ordered by due time, and by submission among equal times. */
    private final List<ScheduledTask<?>> queue = new ArrayList<>();

    private final List<Thread> workers = new ArrayList<>();
    private final int maxWorkerCount;
    private final ThreadFactory threadFactory;
    private boolean shutdown;

    RobotExecutor(int maxWorkerCount, ThreadFactory threadFactory) {
        if (maxWorkerCount < 1) {
            throw new IllegalArgumentException("pool size " + maxWorkerCount + " is less than 1");
        }
        this.maxWorkerCount = maxWorkerCount;
        this.threadFactory = requireNonNull(threadFactory);
    }

    @Override
    public void execute(Runnable task) {
        requireNonNull(task);
        var _ = submit(() -> {
            try {
                task.run();
            } catch (RuntimeException | Error thrown) {
                Sandbox.getCurrent().printUncaught(thrown);
            }
        });
    }

    @Override
    public <T> Future<T> submit(Callable<T> task) {
        return schedule(task, 0, TimeUnit.NANOSECONDS);
    }

    @Override
    public <T> Future<T> submit(Runnable task, T result) {
        return submit(Executors.callable(task, result));
    }

    @Override
    public Future<?> submit(Runnable task) {
        return submit(Executors.callable(task));
    }

    @Override
    public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
        return schedule(Executors.callable(task), delay, unit);
    }

    @Override
    public <T> ScheduledFuture<T> schedule(Callable<T> task, long delay, TimeUnit unit) {
        return submitScheduledTask(new ScheduledTask<>(task, unit.toNanos(delay), null));
    }

    @Override
    public ScheduledFuture<?> scheduleAtFixedRate(Runnable task, long initialDelay, long period, TimeUnit unit) {
        long periodNanos = toPeriodNanos(period, unit);
        return submitScheduledTask(new ScheduledTask<>(
                Executors.callable(task), unit.toNanos(initialDelay), due -> ScheduledTask.addDelay(due, periodNanos)));
    }

    @Override
    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long initialDelay, long delay, TimeUnit unit) {
        long delayNanos = toPeriodNanos(delay, unit);
        return submitScheduledTask(new ScheduledTask<>(
                Executors.callable(task),
                unit.toNanos(initialDelay),
                _ -> ScheduledTask.addDelay(ClockHooks.nanoTime(), delayNanos)));
    }

    @Override
    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks) throws InterruptedException {
        return invokeAll(tasks, ThreadControlBlock.NO_TIMEOUT, TimeUnit.NANOSECONDS);
    }

    @Override
    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
            throws InterruptedException {
        return invokeUntil(tasks, futures -> futures.stream().allMatch(Future::isDone), unit.toNanos(timeout));
    }

    @Override
    public <T> T invokeAny(Collection<? extends Callable<T>> tasks) throws InterruptedException, ExecutionException {
        return invokeUntilSuccess(tasks, ThreadControlBlock.NO_TIMEOUT).get();
    }

    @Override
    public <T> T invokeAny(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException {
        Future<T> future = invokeUntilSuccess(tasks, unit.toNanos(timeout));
        if (future.isCancelled()) {
            throw new TimeoutException();
        }
        return future.get();
    }

    @Override
    public void shutdown() {
        shutdown = true;
        queue.removeIf(task -> task.isPeriodic() && task.cancel(false));
    }

    @Override
    public List<Runnable> shutdownNow() {
        shutdown = true;
        List<Runnable> unstartedTasks = new ArrayList<>(queue);
        queue.clear();
        List.copyOf(workers).forEach(Thread::interrupt);
        return unstartedTasks;
    }

    @Override
    public boolean isShutdown() {
        return shutdown;
    }

    @Override
    public boolean isTerminated() {
        return shutdown && workers.stream().noneMatch(ThreadHooks::isAlive);
    }

    @Override
    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        return Blocking.await(this::isTerminated, unit.toNanos(timeout));
    }

    private static long toPeriodNanos(long period, TimeUnit unit) {
        if (period <= 0) {
            throw new IllegalArgumentException("period " + period + " is not positive");
        }
        return unit.toNanos(period);
    }

    /** Returns a successful future if there is one, else a cancelled one, else a failed one. */
    private <T> Future<T> invokeUntilSuccess(Collection<? extends Callable<T>> tasks, long timeoutNanos)
            throws InterruptedException {
        if (tasks.isEmpty()) {
            throw new IllegalArgumentException("tasks is empty");
        }
        Predicate<Future<T>> succeeded = future -> future.state() == Future.State.SUCCESS;
        Predicate<List<Future<T>>> isSuccessfulOrAllDone = futures ->
                futures.stream().anyMatch(succeeded) || futures.stream().allMatch(Future::isDone);
        return Collections.min(
                invokeUntil(tasks, isSuccessfulOrAllDone, timeoutNanos),
                Comparator.comparingInt(future -> succeeded.test(future) ? 0 : future.isCancelled() ? 1 : 2));
    }

    private <T> List<Future<T>> invokeUntil(
            Collection<? extends Callable<T>> tasks, Predicate<List<Future<T>>> condition, long timeoutNanos)
            throws InterruptedException {
        List<Future<T>> futures = new ArrayList<>();
        try {
            tasks.forEach(task -> futures.add(submit(task)));
            Blocking.await(() -> condition.test(futures), timeoutNanos);
        } finally {
            futures.forEach(future -> future.cancel(true));
        }
        return futures;
    }

    private <T> ScheduledTask<T> submitScheduledTask(ScheduledTask<T> task) {
        if (shutdown) {
            throw new RejectedExecutionException("the executor is shut down");
        }
        enqueue(task);
        workers.removeIf(worker -> !ThreadHooks.isAlive(worker));
        if (workers.isEmpty()
                || (workers.size() < maxWorkerCount && Blocking.getScheduler().canStartThread())) {
            Thread worker = threadFactory.newThread(this::runTasks);
            workers.add(worker);
            worker.start();
        }
        return task;
    }

    private void enqueue(ScheduledTask<?> task) {
        int index = queue.size();
        while (index > 0 && queue.get(index - 1).dueNanos > task.dueNanos) {
            index--;
        }
        queue.add(index, task);
    }

    @SuppressWarnings("ReferenceEquality")
    private void runTasks() {
        // Reading the clock can switch threads, so it precedes every use of the queue.
        for (long nowNanos = ClockHooks.nanoTime(); !queue.isEmpty(); nowNanos = ClockHooks.nanoTime()) {
            ScheduledTask<?> task = queue.getFirst();
            if (task.dueNanos > nowNanos && !task.isDone()) {
                Blocking.getScheduler()
                        .awaitCondition(
                                () -> queue.isEmpty() || queue.getFirst() != task || task.isDone(),
                                task.dueNanos - nowNanos);
                continue;
            }
            queue.removeFirst();
            // An interrupt that cancelled the previous task must not reach this one.
            ThreadHooks.interrupted();
            task.run();
            if (shutdown) {
                task.cancel(false);
            } else if (!task.isDone()) {
                enqueue(task);
            }
        }
    }
}
