package sabot.host.recording;

import java.io.Serializable;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.HostedBattle;
import sabot.host.worker.Worker;

/** Plays a battle with a recording, either in this JVM or in a worker process. */
@FunctionalInterface
public interface BattleExecutor extends AutoCloseable {
    /** Returns an executor that plays in this JVM, where a debugger can reach the robots and memory is not limited. */
    static BattleExecutor createInProcess() {
        return (plan, recording) -> {
            try (HostedBattle battle = new HostedBattle(plan)) {
                return battle.run(recording.createLocalObserver());
            }
        };
    }

    /** Returns an executor that plays in {@code worker}. Closing the executor closes the worker. */
    static BattleExecutor ofWorker(Worker worker) {
        return new BattleExecutor() {
            @Override
            public BattleResult play(BattlePlan plan, RecordingSink<?> recording) {
                return runInWorker(worker, plan, recording);
            }

            @Override
            public BattleResult play(BattlePlan plan) {
                return worker.run(plan);
            }

            @Override
            public void close() {
                worker.close();
            }
        };
    }

    BattleResult play(BattlePlan plan, RecordingSink<?> recording);

    /** Plays {@code plan} without a recording. */
    default BattleResult play(BattlePlan plan) {
        return play(plan, new CompositeRecordingSink());
    }

    @Override
    default void close() {}

    private static <M extends Serializable> BattleResult runInWorker(
            Worker worker, BattlePlan plan, RecordingSink<M> recording) {
        return worker.run(plan, recording.getObserverFactory(), recording);
    }
}
