package sabot.server.live;

import java.io.Serializable;
import java.util.List;
import sabot.host.incident.Incident;
import sabot.tuning.InteractiveOptimizer.RoundStatistics;
import sabot.viewer.recording.RecordingMessage;

/** A message from the {@link LiveObserver} in the worker process to the server. */
sealed interface LiveMessage extends Serializable {
    record Recording(RecordingMessage content) implements LiveMessage {}

    /** Sent in the turn of a robot's first incident of each kind. */
    record FirstIncident(Incident incident) implements LiveMessage {}

    /** The statistics by side index. Sent once per evolved round, shortly after the player has died or won. */
    record GenerationResult(List<RoundStatistics> sides, boolean playerWon) implements LiveMessage {}
}
