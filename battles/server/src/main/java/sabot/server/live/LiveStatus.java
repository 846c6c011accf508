package sabot.server.live;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sabot.viewer.recording.BattleRankingRow;

/** The session's state, which every page receives after each change. {@link SseBroadcaster} guards it. */
final class LiveStatus {
    public boolean running;

    /** The index of the oldest round that a page can load. */
    public int firstRoundIndex;

    public List<String> notices = List.of();

    /** Null until the battle has ended. */
    @Nullable
    public List<BattleRankingRow> ranking;

    /** Null if there is no {@link HumanControlledRobot}. */
    @Nullable
    public Integer bulletPower;

    /** Null unless the opponents evolve. */
    @Nullable
    public EvolutionProgress evolution;
}
