package sabot.viewer.replay;

import java.util.List;
import sabot.host.HostedBattle;
import sabot.host.worker.WorkerChannel;
import sabot.viewer.recording.ChunkingObserver;
import sabot.viewer.recording.RecordingMessage;

/** Records a battle in the worker process for a {@link ReplaySink}. */
final class ReplayObserver extends ChunkingObserver {
    private static final int TURNS_PER_CHUNK = 4096;

    ReplayObserver(
            WorkerChannel<RecordingMessage> channel, boolean paintRecorded, long paintQuota, List<String> sideLabels) {
        super(channel, paintRecorded, paintQuota, sideLabels);
    }

    @Override
    protected void onTurnRecorded(HostedBattle battle, int unsentTurnCount) {
        if (unsentTurnCount == TURNS_PER_CHUNK) {
            sendChunk(battle);
        }
    }
}
