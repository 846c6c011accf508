package sabot.movement;

import robocode.AdvancedRobot;
import robocode.Rules;
import robocode.util.Utils;
import sabot.tracking.Field;
import sabot.tracking.Point;

/**
 * Simulates one robot's movement turn by turn (precise prediction). Given the same commands, its state equals the
 * engine's bit for bit, wall collisions included. It ignores other robots and energy. Not thread-safe.
 */
public final class Ghost {
    private final Field field;
    private Point position;
    private double headingRadians;
    private double velocity;
    private double distanceRemaining;
    private double turnRemainingRadians;
    private double maxVelocity = Rules.MAX_VELOCITY;
    private double maxTurnRateRadians = Rules.MAX_TURN_RATE_RADIANS;
    private boolean hitWall;

    /**
     * Whether the robot is too fast to stop within its remaining distance, which the engine then clears once it stops.
     */
    private boolean overshooting;

    /**
     * Creates a simulation with no pending commands and the default limits.
     *
     * @param headingRadians clockwise from north, in [0, 2 PI)
     * @param velocity in pixels per turn, in [-8, 8]
     */
    public Ghost(Field field, Point position, double headingRadians, double velocity) {
        this.field = field;
        this.position = position;
        this.headingRadians = headingRadians;
        this.velocity = velocity;
    }

    /**
     * Returns a simulation with the state and pending commands of {@code robot}. The Robocode API exposes neither the
     * velocity and turn-rate limits nor an overshoot in progress, so the defaults are assumed. To keep those exact,
     * give one instance every command and call {@link #catchUp} in each turn.
     */
    public static Ghost of(AdvancedRobot robot) {
        Ghost ghost = new Ghost(Field.of(robot), Point.of(robot), 0, 0);
        ghost.catchUp(robot);
        return ghost;
    }

    /** Copies the position, heading, velocity and pending commands of {@code robot}, as a robot collision requires. */
    public void catchUp(AdvancedRobot robot) {
        position = Point.of(robot);
        headingRadians = robot.getHeadingRadians();
        velocity = robot.getVelocity();
        distanceRemaining = robot.getDistanceRemaining();
        turnRemainingRadians = robot.getTurnRemainingRadians();
    }

    /** Returns an independent copy, with the pending commands and limits. */
    public Ghost copy() {
        Ghost copy = new Ghost(field, position, headingRadians, velocity);
        copy.distanceRemaining = distanceRemaining;
        copy.turnRemainingRadians = turnRemainingRadians;
        copy.maxVelocity = maxVelocity;
        copy.maxTurnRateRadians = maxTurnRateRadians;
        copy.hitWall = hitWall;
        copy.overshooting = overshooting;
        return copy;
    }

    /** Sets the remaining distance in pixels; negative moves backwards, and 0 brakes. */
    public void setAhead(double distance) {
        distanceRemaining = distance;
    }

    /** Sets the remaining body turn; negative turns left. */
    public void setTurnRightRadians(double radians) {
        turnRemainingRadians = radians;
    }

    /** Limits the speed to the absolute value of {@code limit}, at most 8 pixels per turn. */
    public void setMaxVelocity(double limit) {
        maxVelocity = Math.min(Math.abs(limit), Rules.MAX_VELOCITY);
    }

    /** Limits the body's turn rate to the absolute value of {@code limit}, in radians per turn. */
    public void setMaxTurnRateRadians(double limit) {
        maxTurnRateRadians = Math.abs(limit);
    }

    /** Sets the remaining distance and body turn of {@code robot} to those of this simulation. */
    public void order(AdvancedRobot robot) {
        robot.setAhead(distanceRemaining);
        robot.setTurnRightRadians(turnRemainingRadians);
    }

    /** Simulates one turn: the body turn, the move, and any wall collision. */
    public void step() {
        updateHeading();
        updatePosition();
        Point clampedPosition = field.confine(position);
        hitWall = clampedPosition != position;
        if (hitWall) {
            position = field.confine(
                    computeWallContactPosition(clampedPosition.x - position.x, clampedPosition.y - position.y));
            velocity = 0;
            distanceRemaining = 0;
        }
    }

    /** Returns the position of the robot's centre. */
    public Point position() {
        return position;
    }

    /** Returns the body heading, clockwise from north, in [0, 2 PI). */
    public double headingRadians() {
        return headingRadians;
    }

    /** Returns the velocity in pixels per turn; negative when moving backwards. */
    public double velocity() {
        return velocity;
    }

    /** Returns whether the latest {@link #step} ended in a wall collision. */
    public boolean hitWall() {
        return hitWall;
    }

    private void updateHeading() {
        if (Math.abs(turnRemainingRadians) > 0) {
            double limit = Math.min(maxTurnRateRadians, Physics.turnRateRadians(velocity));
            double bodyTurnRadians = Math.max(-limit, Math.min(limit, turnRemainingRadians));
            turnRemainingRadians -= bodyTurnRadians;
            // At the end of a turn command, the engine snaps a heading that is very near a multiple of 90 degrees.
            headingRadians = turnRemainingRadians == 0
                    ? Utils.normalNearAbsoluteAngle(headingRadians + bodyTurnRadians)
                    : Utils.normalAbsoluteAngle(headingRadians + bodyTurnRadians);
        }
    }

    private void updatePosition() {
        double distanceLeft = Double.isNaN(distanceRemaining) ? 0 : distanceRemaining;
        velocity = Physics.nextVelocity(velocity, distanceLeft, maxVelocity);
        if (overshooting && Utils.isNear(velocity, 0)) {
            distanceLeft = 0;
        }
        boolean isMovingAway = distanceLeft * velocity < 0;
        if (!isMovingAway) {
            overshooting = Physics.brakingDistance(velocity) > Math.abs(distanceLeft);
        }
        distanceRemaining = distanceLeft - velocity;
        position = position.moved(headingRadians, velocity);
    }

    /**
     * Moves the robot back along its heading until it clears every wall. {@code dx} and {@code dy} are the offsets that
     * clear each wall alone.
     */
    private Point computeWallContactPosition(double dx, double dy) {
        if (headingRadians % (Math.PI / 2) == 0) {
            return new Point(position.x + dx, position.y + dy);
        }
        double slope = Math.tan(headingRadians);
        if (dx != 0 && (dy == 0 || Math.abs(dx / slope) > Math.abs(dy))) {
            return new Point(position.x + dx, position.y + dx / slope);
        }
        boolean horizontalWallDominates = dx == 0 || Math.abs(dy * slope) > Math.abs(dx);
        return new Point(position.x + (horizontalWallDominates ? dy * slope : dx), position.y + dy);
    }
}
