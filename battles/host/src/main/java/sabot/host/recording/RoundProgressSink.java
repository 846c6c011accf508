package sabot.host.recording;

import java.util.function.LongConsumer;
import sabot.host.BattleObserver;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.HostedBattle;
import sabot.host.worker.ObserverFactory;
import sabot.host.worker.WorkerChannel;

/** Reports the number of rounds played in all battles so far, at most ten times a second. */
public final class RoundProgressSink implements RecordingSink<Integer> {
    private static final long REPORT_INTERVAL_NANOS = 100_000_000;

    private final LongConsumer listener;
    private long completedRoundCount;

    public RoundProgressSink(LongConsumer listener) {
        this.listener = listener;
    }

    @Override
    public ObserverFactory<Integer> getObserverFactory() {
        return Observer::new;
    }

    @Override
    public void accept(Integer battleRoundCount) {
        listener.accept(completedRoundCount + battleRoundCount);
    }

    @Override
    public void restart() {
        listener.accept(completedRoundCount);
    }

    @Override
    public void commit(BattlePlan plan, BattleResult result) {
        completedRoundCount += plan.settings().rounds();
    }

    private static final class Observer implements BattleObserver {
        private final WorkerChannel<Integer> channel;
        private long lastReportNanos = System.nanoTime();

        Observer(WorkerChannel<Integer> channel) {
            this.channel = channel;
        }

        @Override
        public void roundEnded(HostedBattle battle) {
            if (System.nanoTime() - lastReportNanos > REPORT_INTERVAL_NANOS) {
                lastReportNanos = System.nanoTime();
                channel.send(battle.engine().round() + 1);
            }
        }
    }
}
