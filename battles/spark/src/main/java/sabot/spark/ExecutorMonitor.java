package sabot.spark;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.spark.SparkContext;
import org.apache.spark.scheduler.ExecutorCacheTaskLocation;
import sabot.arena.cluster.ClusterException;
import sabot.engine.BadInputException;
import scala.jdk.javaapi.CollectionConverters;

/** Polls the application's executors, and fails after a timeout with none, where Spark would wait indefinitely. */
final class ExecutorMonitor {
    private static final Duration POLL_INTERVAL = Duration.ofMillis(500);
    private static final Duration WARNING_DELAY = Duration.ofSeconds(20);

    private final SparkContext spark;
    private final Consumer<String> messageConsumer;
    private final Duration timeout;
    private List<ExecutorCacheTaskLocation> executors = List.of();
    private long lastPollNanos = System.nanoTime();
    private long lastExecutorSeenNanos = lastPollNanos;
    private boolean warningLogged;

    ExecutorMonitor(SparkContext spark, Consumer<String> messageConsumer) {
        this.spark = spark;
        this.messageConsumer = messageConsumer;
        try {
            timeout = Duration.ofSeconds(spark.getConf().getTimeAsSeconds(DriverSettings.EXECUTOR_TIMEOUT));
        } catch (NumberFormatException e) {
            throw new BadInputException(DriverSettings.EXECUTOR_TIMEOUT + " takes a duration such as 90s or 2h", e);
        }
    }

    /** Returns the executors in the format of a task's preferred location. */
    List<String> getLocations() {
        return executors.stream().map(Object::toString).toList();
    }

    /** Blocks until there is an executor and their count has stopped rising, so that each gets its own task range. */
    void waitForExecutors() throws InterruptedException {
        lastExecutorSeenNanos = System.nanoTime();
        int previousCount = executors.size();
        for (pollExecutors(); executors.isEmpty() || executors.size() > previousCount; pollExecutors()) {
            previousCount = executors.size();
            Thread.sleep(POLL_INTERVAL);
        }
    }

    /** Polls the executors if the poll interval has elapsed. Call it frequently while battles run. */
    void pollIfDue() {
        if (getElapsedTime(lastPollNanos).compareTo(POLL_INTERVAL) >= 0) {
            pollExecutors();
        }
    }

    private void pollExecutors() {
        if (spark.isStopped()) {
            throw new ClusterException("Spark has stopped this command; -Dsabot.spark.log=warn shows why");
        }
        List<ExecutorCacheTaskLocation> currentExecutors =
                CollectionConverters.asJava(spark.env().blockManager().master().getMemoryStatus()).keySet().stream()
                        .filter(id -> spark.isLocal() || !id.isDriver())
                        .sorted(Comparator.comparing(id -> id.executorId()))
                        .map(id -> new ExecutorCacheTaskLocation(id.host(), id.executorId()))
                        .toList();
        Set<ExecutorCacheTaskLocation> liveExecutors = Set.copyOf(currentExecutors);
        executors.stream()
                .filter(executor -> !liveExecutors.contains(executor))
                .forEach(lostExecutor -> messageConsumer.accept(
                        "lost an executor on " + lostExecutor.host() + "; its battles are reassigned"));
        executors = currentExecutors;
        lastPollNanos = System.nanoTime();
        if (!currentExecutors.isEmpty()) {
            lastExecutorSeenNanos = lastPollNanos;
            warningLogged = false;
        } else if (getElapsedTime(lastExecutorSeenNanos).compareTo(timeout) > 0) {
            throw new ClusterException("no executor for " + timeout.toSeconds() + " s. " + describeRequirements());
        } else if (!warningLogged && getElapsedTime(lastExecutorSeenNanos).compareTo(WARNING_DELAY) > 0) {
            messageConsumer.accept("waiting for an executor. " + describeRequirements());
            warningLogged = true;
        }
    }

    private String describeRequirements() {
        return "One needs a worker with Spark " + spark.version() + ", a free core and "
                + spark.getConf().get("spark.executor.memory") + " of memory, that can reach this machine at "
                + spark.getConf().get(DriverSettings.DRIVER_HOST);
    }

    private static Duration getElapsedTime(long startNanos) {
        return Duration.ofNanos(System.nanoTime() - startNanos);
    }
}
