package sabot.movement;

import org.jspecify.annotations.Nullable;
import robocode.AdvancedRobot;
import robocode.util.Utils;

/**
 * Drives along a heading, forwards or backwards, whichever needs the smaller turn (back-as-front). It brakes in time
 * for every wall. Create one for each round. Not thread-safe.
 */
public final class Driver {
    private static final double UNBOUNDED_DISTANCE = 1000;

    private final AdvancedRobot robot;
    private @Nullable Ghost ownGhost;

    /** Creates a driver. Does not call {@code robot}, so it can initialize a field. */
    public Driver(AdvancedRobot robot) {
        this.robot = robot;
    }

    /**
     * Sets this turn's move and body turn for travel along {@code headingRadians}, clockwise from north. Call once a
     * turn.
     */
    public void drive(double headingRadians) {
        Ghost ghost = ownGhost == null ? Ghost.of(robot) : ownGhost;
        ownGhost = ghost;
        ghost.catchUp(robot);
        double bodyTurnRadians = computeBodyTurn(ghost, headingRadians);
        double distance = computeMoveDistance(ghost, headingRadians);
        if (!canStopAfter(ghost, distance, bodyTurnRadians)) {
            distance = 0;
            // The previous turn's check guarantees that braking in a straight line is safe.
            bodyTurnRadians = canStopAfter(ghost, 0, bodyTurnRadians) ? bodyTurnRadians : 0;
        }
        robot.setAhead(distance);
        robot.setTurnRightRadians(bodyTurnRadians);
        simulateTurn(ghost, distance, bodyTurnRadians);
    }

    /** Gives {@code ghost} the commands of {@link #drive}, without the check for walls. */
    public static void steer(Ghost ghost, double headingRadians) {
        ghost.setAhead(computeMoveDistance(ghost, headingRadians));
        ghost.setTurnRightRadians(computeBodyTurn(ghost, headingRadians));
    }

    private static double computeMoveDistance(Ghost ghost, double headingRadians) {
        return Math.abs(Utils.normalRelativeAngle(headingRadians - ghost.headingRadians())) > Math.PI / 2
                ? -UNBOUNDED_DISTANCE
                : UNBOUNDED_DISTANCE;
    }

    private static double computeBodyTurn(Ghost ghost, double headingRadians) {
        double bodyTurnRadians = Utils.normalRelativeAngle(headingRadians - ghost.headingRadians());
        return computeMoveDistance(ghost, headingRadians) < 0
                ? Utils.normalRelativeAngle(bodyTurnRadians + Math.PI)
                : bodyTurnRadians;
    }

    private static boolean canStopAfter(Ghost start, double distance, double turnRadians) {
        Ghost ghost = start.copy();
        simulateTurn(ghost, distance, turnRadians);
        while (ghost.velocity() != 0) {
            simulateTurn(ghost, 0, 0);
        }
        return !ghost.hitWall();
    }

    private static void simulateTurn(Ghost ghost, double distance, double turnRadians) {
        ghost.setAhead(distance);
        ghost.setTurnRightRadians(turnRadians);
        ghost.step();
    }
}
