package sabot.arena.analysis;

import java.io.Serializable;
import java.util.List;
import java.util.Map;

/** A message that an {@link AnalysisObserver} sends from the battle's process. Robots are identified by tank index. */
sealed interface AnalysisMessage extends Serializable {
    /** A batch of the battle's shots and events, in order. */
    record Details(List<Shot> shots, List<ReceivedEvent> events) implements AnalysisMessage {}

    /** The last message of a battle. */
    record Summary(List<PairSummary> pairs, Map<PointLoss.Cause, PointLoss> losses, List<MethodWork> profile)
            implements AnalysisMessage {}

    /** A robot of the analyzed side, and one of its enemies. */
    record PairSummary(int robotIndex, int opponentIndex, MatchupStatistics robot, MatchupStatistics opponent)
            implements Serializable {}

    record MethodWork(int robotIndex, String method, long selfWork, long totalWork) implements Serializable {}
}
