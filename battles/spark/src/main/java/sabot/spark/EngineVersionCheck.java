package sabot.spark;

import sabot.host.BattleObserver;
import sabot.host.EngineVersion;
import sabot.host.worker.MessageListener;
import sabot.host.worker.ObserverFactory;
import sabot.host.worker.WorkerChannel;

/** Reports the engine version of the worker process that runs a battle. Spark is not on that process's class path. */
final class EngineVersionCheck implements ObserverFactory<String> {
    static final class VersionMismatchException extends RuntimeException {
        private VersionMismatchException(Object actualVersion, String expectedVersion) {
            super("would give other results: its behaviour version is " + actualVersion + ", and this machine's is "
                    + expectedVersion + ". All need the same kind of processor and JDK");
        }
    }

    private static final String VERSION = EngineVersion.getVersion();

    static MessageListener<String> createListener(String expectedVersion) {
        return actualVersion -> {
            if (!actualVersion.equals(expectedVersion)) {
                throw new VersionMismatchException(actualVersion, expectedVersion);
            }
        };
    }

    @Override
    public BattleObserver createObserver(WorkerChannel<String> channel) {
        channel.send(VERSION);
        return BattleObserver.NONE;
    }
}
