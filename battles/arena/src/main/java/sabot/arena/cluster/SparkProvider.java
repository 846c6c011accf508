package sabot.arena.cluster;

import java.util.List;
import java.util.function.Consumer;
import sabot.arena.run.BattleRunner;

/** The service interface of the optional module {@code battles/spark}, loaded by {@link SparkHome#loadProvider}. */
public interface SparkProvider {
    /** A master and its workers, running as local processes. Only the current user can submit jobs. */
    interface LocalCluster extends AutoCloseable {
        String getMasterUrl();

        List<ProcessHandle> getWorkerProcesses();

        /** Blocks until the cluster is closed. Throws a {@link ClusterException} if the master exits first. */
        void awaitTermination() throws InterruptedException;

        @Override
        void close();
    }

    /**
     * Connects to a cluster. A JVM can have only one connection at a time.
     *
     * @param messageListener receives messages about lost executors and long waits
     */
    BattleRunner connect(SparkHome sparkHome, ClusterRequest request, Consumer<String> messageListener);

    /**
     * Starts a local cluster.
     *
     * @param port the master's port, or 0 for any free port
     */
    LocalCluster startLocalCluster(SparkHome sparkHome, int port, int workerCount, int coresPerWorker);
}
