package sabot.viewer.recording;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import robocode.control.snapshot.BulletState;
import sabot.host.paint.DrawCommand;

/**
 * Consecutive turns of one round. A round's first chunk starts with turn 0, which shows the start positions.
 *
 * @param timelines by tank index
 */
public record Chunk(
        int round, int turnCount, List<RobotTimeline> timelines, List<BulletStart> bullets, List<Explosion> explosions)
        implements RecordingMessage {

    /**
     * The recorded values of one robot.
     *
     * @param columns one value per turn, delta-encoded for better compression
     * @param debug by property key; an empty value removes the property
     */
    public record RobotTimeline(
            Map<RecordedField, int[]> columns,
            Map<EventKind, SparseTimeSeries<String>> events,
            SparseTimeSeries<String> console,
            Map<String, SparseTimeSeries<String>> debug,
            SparseTimeSeries<List<DrawCommand>> paint)
            implements Serializable {}

    /** A bullet's state at the end of the turn in which it was fired. This determines its whole path. */
    public record BulletStart(int id, int turn, int owner, float x, float y, float heading, float power)
            implements Serializable {}

    /**
     * The end of a bullet or of a tank.
     *
     * @param bulletId the id of a {@link BulletStart}, or -1 if there is none
     * @param victim the index of the tank that was hit, or -1 if there is none
     */
    public record Explosion(int bulletId, int turn, BulletState kind, int victim, int x, int y, float power)
            implements Serializable {}
}
