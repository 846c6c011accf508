package sabot.movement;

import robocode.AdvancedRobot;
import sabot.tracking.MovementPlan;
import sabot.tracking.Point;

/** Gives a robot the commands of a {@link Ghost}, and remembers the position that they lead to. */
final class MoveExecutor {
    private final AdvancedRobot robot;
    private final MovementPlan extrapolation;
    private Point expectedPosition = new Point(0, 0);
    private long moveTurn = -1;

    MoveExecutor(AdvancedRobot robot) {
        this.robot = robot;
        extrapolation = MovementPlan.extrapolate(robot);
    }

    /** Gives the robot the pending commands of {@code ghost}, and advances {@code ghost} by one turn. */
    void executeMove(Ghost ghost) {
        ghost.order(robot);
        ghost.step();
        expectedPosition = ghost.position();
        moveTurn = robot.getTime();
    }

    /** Returns the position that the latest move was predicted to reach. */
    Point getExpectedPosition() {
        return expectedPosition;
    }

    /** Returns the position in the next turn: exact after this turn's move, and extrapolated before it. */
    Point getNextPosition() {
        return moveTurn == robot.getTime() ? expectedPosition : extrapolation.getNextPosition();
    }
}
