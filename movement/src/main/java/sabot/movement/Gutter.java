package sabot.movement;

import robocode.AdvancedRobot;
import robocode.util.Utils;
import sabot.tracking.Field;
import sabot.tracking.Point;

/**
 * Wall avoidance: a margin along the walls in which the robot reverses its {@link Orbit}. Braking and leaving the
 * margin take several turns, so a timeout separates two reversals; without it the robot would oscillate in place.
 * Create one for each round. Not thread-safe.
 */
public final class Gutter {
    /** The default margin, in pixels from the wall to the robot's centre. */
    public static final double DEFAULT_WIDTH = 45;

    /** The default minimum number of turns between two reversals. */
    public static final int DEFAULT_TIMEOUT_TURNS = 30;

    /** The maximum angle between an exit heading and the wall's normal. */
    private static final double MAX_EXIT_DEVIATION_RADIANS = Math.toRadians(70);

    private final AdvancedRobot robot;
    private final double width;
    private final int timeoutTurns;
    private long lastReversalTurn;

    /** Creates a margin with {@link #DEFAULT_WIDTH} and {@link #DEFAULT_TIMEOUT_TURNS}. Does not call {@code robot}. */
    public Gutter(AdvancedRobot robot) {
        this(robot, DEFAULT_WIDTH, DEFAULT_TIMEOUT_TURNS);
    }

    /**
     * Creates a margin. Does not call {@code robot}, so it can initialize a field.
     *
     * @param width in pixels from the wall to the robot's centre; it has no effect unless it exceeds 18
     * @param timeoutTurns the minimum number of turns between two reversals
     */
    public Gutter(AdvancedRobot robot, double width, int timeoutTurns) {
        this.robot = robot;
        this.width = width;
        this.timeoutTurns = timeoutTurns;
        lastReversalTurn = -timeoutTurns;
    }

    /** Returns whether the robot's centre is within the margin. */
    public boolean holdsRobot() {
        return Field.of(robot).distanceToWall(Point.of(robot)) < width;
    }

    /** Reverses {@code orbit} if the robot is within the margin and the timeout has elapsed. */
    public void bounce(Orbit orbit) {
        if (holdsRobot() && robot.getTime() - lastReversalTurn >= timeoutTurns) {
            orbit.reverse();
            lastReversalTurn = robot.getTime();
        }
    }

    /**
     * Returns the heading nearest to {@code requestedRadians} that is within 70 degrees of the direct exit from the
     * margin. Outside the margin, returns {@code requestedRadians}.
     */
    public double wayOut(double requestedRadians) {
        if (!holdsRobot()) {
            return requestedRadians;
        }
        Point position = Point.of(robot);
        double exitHeading = position.headingTo(Field.of(robot).confine(position, width));
        double deviation = Utils.normalRelativeAngle(requestedRadians - exitHeading);
        return exitHeading + Math.max(-MAX_EXIT_DEVIATION_RADIANS, Math.min(MAX_EXIT_DEVIATION_RADIANS, deviation));
    }
}
