package sabot.arena.run;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import sabot.engine.RangeCheck;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.recording.BattleExecutor;
import sabot.host.worker.Worker;

/** Plays battles on this machine in long-lived worker processes, which are started on demand. Not thread-safe. */
public final class WorkerPool implements BattleRunner {
    public static final int MAX_JOBS = 1024;

    private static final long CANCELLATION_POLL_MILLIS = 50;

    private sealed interface WorkerEvent {}

    private record BattleCompleted(int index, BattleResult result, Semaphore acknowledgement) implements WorkerEvent {}

    private record WorkerFailed(Throwable cause) implements WorkerEvent {}

    private record WorkerFinished() implements WorkerEvent {}

    private final int jobCount;
    private final Supplier<BattleExecutor> executorFactory;
    private final List<BattleExecutor> executors = new ArrayList<>();
    private final PlanCostEstimator costEstimator = new PlanCostEstimator();

    public WorkerPool(int jobCount, Supplier<BattleExecutor> executorFactory) {
        RangeCheck.requireRange("the number of jobs", jobCount, 1, MAX_JOBS);
        this.jobCount = jobCount;
        this.executorFactory = executorFactory;
    }

    /** Creates a pool of {@code jobCount} JVMs, each with {@code heapMegabytes} of heap. */
    public static WorkerPool ofProcesses(int jobCount, int heapMegabytes) {
        return new WorkerPool(jobCount, () -> BattleExecutor.ofWorker(new Worker(heapMegabytes)));
    }

    /** Starts long battles first, so that no worker is idle for long at the end. */
    @Override
    public void run(List<BattlePlan> plans, ResultListener listener) {
        runWithCosts(plans, costEstimator.estimateCosts(plans), listener, () -> true);
    }

    /** Keeps the order of {@code plans}, so that the battles that finish in time are not biased towards long ones. */
    @Override
    public void run(List<BattlePlan> plans, ResultListener listener, BooleanSupplier shouldContinue) {
        runWithCosts(plans, plans.stream().mapToDouble(_ -> 1).toArray(), listener, shouldContinue);
    }

    private void runWithCosts(
            List<BattlePlan> plans, double[] costs, ResultListener listener, BooleanSupplier shouldContinue) {
        int workerCount = Math.min(jobCount, plans.size());
        while (executors.size() < workerCount) {
            executors.add(executorFactory.get());
        }
        WorkStealingQueue queue = new WorkStealingQueue(costs, workerCount);
        BlockingQueue<WorkerEvent> events = new LinkedBlockingQueue<>();
        for (int i = 0; i < workerCount; i++) {
            int workerIndex = i;
            BattleExecutor executor = executors.get(workerIndex);
            Thread.ofPlatform()
                    .daemon()
                    .name("sabot-job-" + workerIndex)
                    .start(() -> runWorker(workerIndex, executor, plans, queue, events));
        }
        ResultListener recordingListener = (index, result) -> {
            costEstimator.recordResult(plans.get(index), result);
            return listener.onResult(index, result);
        };
        collectResults(workerCount, queue, events, recordingListener, shouldContinue);
    }

    /** Waits for the acknowledgement of each result, so that a crash loses at most one battle per worker. */
    private static void runWorker(
            int workerIndex,
            BattleExecutor executor,
            List<BattlePlan> plans,
            WorkStealingQueue queue,
            BlockingQueue<WorkerEvent> events) {
        Semaphore acknowledgement = new Semaphore(0);
        try {
            for (OptionalInt next = queue.take(workerIndex); next.isPresent(); next = queue.take(workerIndex)) {
                int index = next.getAsInt();
                events.add(new BattleCompleted(index, executor.play(plans.get(index)), acknowledgement));
                acknowledgement.acquireUninterruptibly();
            }
        } catch (RuntimeException | Error e) {
            events.add(new WorkerFailed(e));
        } finally {
            events.add(new WorkerFinished());
        }
    }

    private void collectResults(
            int workerCount,
            WorkStealingQueue queue,
            BlockingQueue<WorkerEvent> events,
            ResultListener listener,
            BooleanSupplier shouldContinue) {
        List<Throwable> failures = new ArrayList<>();
        boolean interrupted = false;
        boolean cancelled = false;
        for (int activeCount = workerCount; activeCount > 0; ) {
            if (!cancelled && !shouldContinue.getAsBoolean()) {
                cancelled = true;
                queue.clear();
                // Closing an executor cancels its battle. The next call of run() creates new executors.
                close();
            }
            try {
                switch (events.poll(CANCELLATION_POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                    case null -> {}

                    case BattleCompleted completed -> deliverResult(completed, listener, queue, failures);
                    case WorkerFailed failed -> {
                        queue.clear();
                        if (!(cancelled && failed.cause() instanceof CancellationException)) {
                            failures.add(failed.cause());
                        }
                    }
                    case WorkerFinished _ -> activeCount--;
                }
            } catch (InterruptedException e) {
                queue.clear();
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted while battles were running");
        }
        if (!failures.isEmpty()) {
            throw failures.getFirst() instanceof RuntimeException failure
                    ? failure
                    : new IllegalStateException(failures.getFirst());
        }
    }

    private static void deliverResult(
            BattleCompleted completed, ResultListener listener, WorkStealingQueue queue, List<Throwable> failures) {
        try {
            if (!listener.onResult(completed.index(), completed.result())) {
                queue.clear();
            }
        } catch (RuntimeException | Error e) {
            queue.clear();
            failures.add(e);
        } finally {
            completed.acknowledgement().release();
        }
    }

    @Override
    public void close() {
        executors.forEach(BattleExecutor::close);
        executors.clear();
    }
}
