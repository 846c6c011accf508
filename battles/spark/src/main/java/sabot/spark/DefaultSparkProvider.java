package sabot.spark;

import java.util.function.Consumer;
import sabot.arena.cluster.ClusterRequest;
import sabot.arena.cluster.SparkHome;
import sabot.arena.cluster.SparkProvider;
import sabot.arena.run.BattleRunner;

/** The {@link SparkProvider} that the service loader finds in this module. */
public final class DefaultSparkProvider implements SparkProvider {
    /** Called by the service loader. */
    public DefaultSparkProvider() {}

    @Override
    public BattleRunner connect(SparkHome sparkHome, ClusterRequest request, Consumer<String> messageConsumer) {
        return SparkRunner.connect(sparkHome, request, messageConsumer);
    }

    @Override
    public LocalCluster startLocalCluster(SparkHome sparkHome, int port, int workers, int coresPerWorker) {
        return LoopbackCluster.start(sparkHome, port, workers, coresPerWorker);
    }
}
