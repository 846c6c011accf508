package sabot.spark;

import java.io.File;
import java.io.Serializable;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.stream.Collectors;
import org.apache.spark.SparkFiles;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.worker.Worker;
import sabot.host.worker.WorkerOptions;

/**
 * An executor's worker processes, which are reused across its tasks and end with it. Robots run only in these, never in
 * Spark's JVM. An executor serves one application, so all its workers have the same configuration.
 */
final class ExecutorWorkerPool {
    /**
     * The arguments for starting a worker.
     *
     * @param jarNames Sabot's class path, as added to the application
     * @param engineVersion the driver's engine version
     */
    record WorkerConfig(List<String> jarNames, int heapMegabytes, String engineVersion) implements Serializable {}

    private static final Deque<Worker> IDLE_WORKERS = new ConcurrentLinkedDeque<>();

    private ExecutorWorkerPool() {}

    static BattleResult runBattle(WorkerConfig config, BattlePlan plan) {
        Worker idleWorker = IDLE_WORKERS.pollFirst();
        Worker worker = idleWorker == null ? startWorker(config) : idleWorker;
        try {
            return worker.run(plan, new EngineVersionCheck(), EngineVersionCheck.createListener(config.engineVersion));
        } finally {
            IDLE_WORKERS.addFirst(worker);
        }
    }

    static void closeAll() {
        for (Worker worker = IDLE_WORKERS.poll(); worker != null; worker = IDLE_WORKERS.poll()) {
            worker.close();
        }
    }

    private static Worker startWorker(WorkerConfig config) {
        String classPath =
                config.jarNames.stream().map(SparkFiles::get).collect(Collectors.joining(File.pathSeparator));
        return new Worker(
                WorkerOptions.fromSystemProperties(config.heapMegabytes).withClassPath(classPath), System.err::println);
    }
}
