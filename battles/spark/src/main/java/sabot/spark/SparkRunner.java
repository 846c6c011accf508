package sabot.spark;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.spark.FutureAction;
import org.apache.spark.SparkContext;
import org.jspecify.annotations.Nullable;
import sabot.arena.cluster.ClusterRequest;
import sabot.arena.cluster.SparkHome;
import sabot.arena.run.BattleRunner;
import sabot.host.BattlePlan;

/**
 * Runs a list of plans as one Spark job with a task for each battle. A result therefore arrives as soon as its battle
 * ends, and Spark reruns only the unfinished tasks of a lost executor.
 */
final class SparkRunner implements BattleRunner {
    private final SparkContext spark;
    private final ExecutorDependencies dependencies;
    private final ExecutorMonitor executorMonitor;

    private SparkRunner(SparkContext spark, ExecutorDependencies dependencies, ExecutorMonitor executorMonitor) {
        this.spark = spark;
        this.dependencies = dependencies;
        this.executorMonitor = executorMonitor;
    }

    static SparkRunner connect(SparkHome sparkHome, ClusterRequest request, Consumer<String> messageConsumer) {
        MasterUrl master = MasterUrl.parse(request.master());
        Map<String, String> settings = DriverSettings.of(sparkHome, master, request, System.getProperties());
        List<Path> classPath = new ArrayList<>(request.classPath());
        classPath.add(sparkHome.providerJar());
        return callWithSparkClassLoader(() -> {
            SparkContext spark = SparkContextFactory.start(master, settings);
            try {
                ExecutorDependencies dependencies = new ExecutorDependencies(spark, classPath, request.heapMegabytes());
                return new SparkRunner(spark, dependencies, new ExecutorMonitor(spark, messageConsumer));
            } catch (RuntimeException e) {
                spark.stop();
                throw e;
            }
        });
    }

    @Override
    public void run(List<BattlePlan> plans, ResultListener listener) {
        run(plans, listener, () -> true);
    }

    @Override
    public void run(List<BattlePlan> plans, ResultListener listener, BooleanSupplier hasTimeLeft) {
        if (plans.isEmpty()) {
            return;
        }
        try {
            executorMonitor.waitForExecutors();
            BlockingQueue<TaskResult> results = new LinkedBlockingQueue<>();
            FutureAction<?> job = callWithSparkClassLoader(
                    () -> new BattleRdd(spark, dependencies.createTasks(plans), executorMonitor.getLocations())
                            .submit(results::add));
            collectResults(job, plans.size(), results, listener, hasTimeLeft);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted while battles were running");
        }
    }

    /** After a failure or a stop request, delivers the results that have arrived and cancels the running battles. */
    private void collectResults(
            FutureAction<?> job,
            int taskCount,
            BlockingQueue<TaskResult> results,
            ResultListener listener,
            BooleanSupplier hasTimeLeft)
            throws InterruptedException {
        RuntimeException failure = null;
        boolean shouldContinue = true;
        try {
            for (int remainingCount = taskCount; remainingCount > 0 && (shouldContinue || !results.isEmpty()); ) {
                TaskResult result = pollResult(job, results);
                switch (result) {
                    case null -> executorMonitor.pollIfDue();
                    case TaskResult.Succeeded success -> {
                        remainingCount--;
                        shouldContinue &= listener.onResult(success.index(), success.result());
                        executorMonitor.pollIfDue();
                    }
                    case TaskResult.Failed failed -> {
                        shouldContinue = false;
                        if (failure == null) {
                            failure = failed.toException();
                        }
                    }
                }
                shouldContinue &= hasTimeLeft.getAsBoolean();
                if (!shouldContinue) {
                    cancel(job);
                }
            }
        } finally {
            cancel(job);
        }
        if (failure != null) {
            throw failure;
        }
    }

    /** Returns the next result, or null if none arrives within a second. */
    private static @Nullable TaskResult pollResult(FutureAction<?> job, BlockingQueue<TaskResult> results)
            throws InterruptedException {
        boolean isJobCompleted = job.isCompleted();
        TaskResult result = results.poll(isJobCompleted ? 0 : 1, TimeUnit.SECONDS);
        if (result != null || !isJobCompleted) {
            return result;
        }
        String reason = SparkContextFactory.getFirstMessageLine(
                job.value().get().failed().get());
        return new TaskResult.ClusterFailure(
                reason.contains("UnsupportedClassVersionError")
                        ? "the cluster's executors need JDK 25 or later; set spark.executorEnv.JAVA_HOME to its directory"
                        : "the Spark job failed: " + reason);
    }

    private static void cancel(FutureAction<?> job) {
        if (!job.isCompleted() && !job.isCancelled()) {
            job.cancel();
        }
    }

    @Override
    public void close() {
        callWithSparkClassLoader(() -> {
            spark.stop();
            // In Spark's local mode the worker processes are children of this JVM.
            ExecutorWorkerPool.closeAll();
            return spark;
        });
    }

    /** Spark finds classes through the context class loader, which the threads that it starts inherit. */
    private static <T> T callWithSparkClassLoader(Supplier<T> action) {
        Thread thread = Thread.currentThread();
        ClassLoader previousLoader = thread.getContextClassLoader();
        thread.setContextClassLoader(SparkRunner.class.getClassLoader());
        try {
            return action.get();
        } finally {
            thread.setContextClassLoader(previousLoader);
        }
    }
}
