package sabot.host.recording;

import sabot.engine.ContestantScore;
import sabot.host.BattleObserver;
import sabot.host.HostedBattle;
import sabot.host.worker.ObserverFactory;
import sabot.host.worker.WorkerChannel;

/** Computes each battle's {@link BattleDigest}. */
public final class DigestRecording implements RecordingSink<String> {
    private String digest = "";

    /** Returns the digest of the last completed battle. */
    public String getLastDigest() {
        return digest;
    }

    @Override
    public ObserverFactory<String> getObserverFactory() {
        return Observer::new;
    }

    @Override
    public void accept(String message) {
        digest = message;
    }

    @Override
    public void restart() {
        digest = "";
    }

    private static final class Observer implements BattleObserver {
        private final BattleDigest digest = new BattleDigest();
        private final WorkerChannel<String> channel;

        Observer(WorkerChannel<String> channel) {
            this.channel = channel;
        }

        @Override
        public void turnEnded(HostedBattle battle) {
            TraceRows.forEachRow(battle.engine(), digest::addRow);
        }

        @Override
        public void battleEnded(HostedBattle battle) {
            channel.send(digest.finish(battle.engine().standings().stream()
                    .map(ContestantScore::toRoundedResults)
                    .toList()));
        }
    }
}
