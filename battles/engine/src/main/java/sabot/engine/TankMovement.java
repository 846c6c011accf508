package sabot.engine;

import static robocode.Rules.ACCELERATION;
import static robocode.Rules.DECELERATION;

import robocode.util.Utils;

/** Accelerates and decelerates a tank so that it stops at the end of the commanded distance. */
final class TankMovement {
    /** Above this remaining distance, in pixels, the need to brake does not limit the speed. */
    private static final double MAX_BRAKING_DISTANCE = 21;

    private TankMovement() {}

    static void move(Tank tank) {
        ExecCommands commands = tank.commands;
        double distance = Double.isNaN(commands.distanceRemaining) ? 0 : commands.distanceRemaining;
        double velocity = computeNextVelocity(tank.velocity, distance, commands.getMaxVelocity());

        // A tank that overshot the commanded distance stops, and does not reverse.
        if (tank.overshooting && Utils.isNear(velocity, 0)) {
            distance = 0;
            tank.overshooting = false;
        }
        if (!(distance * velocity < 0)) {
            tank.overshooting = computeBrakingDistance(velocity) > Math.abs(distance);
        }
        commands.distanceRemaining = distance - velocity;
        tank.velocity = velocity;
        if (velocity != 0) {
            HeadingVectorCache forward = tank.headingVector.update(tank.heading);
            tank.x += velocity * forward.east;
            tank.y += velocity * forward.north;
            tank.updateBoundingBox();
        }
    }

    static double computeNextVelocity(double velocity, double distance, double maxVelocity) {
        if (distance < 0) {
            return -computeNextVelocity(-velocity, -distance, maxVelocity);
        }
        double targetVelocity = distance > MAX_BRAKING_DISTANCE
                ? maxVelocity
                : Math.min(computeMaxSpeedToStopIn(distance), maxVelocity);
        if (velocity >= 0) {
            return Math.max(velocity - DECELERATION, Math.min(targetVelocity, velocity + ACCELERATION));
        }
        // The tank moves opposite to the command: it brakes for part of the turn, and accelerates for the rest.
        double brakingTurns = -velocity / DECELERATION;
        double velocityGain = Math.min(1, brakingTurns) * DECELERATION + Math.max(0, 1 - brakingTurns) * ACCELERATION;
        return Math.max(velocity - ACCELERATION, Math.min(targetVelocity, velocity + velocityGain));
    }

    private static double computeMaxSpeedToStopIn(double distance) {
        double turns = Math.max(1, Math.ceil((Math.sqrt(4 * distance + 1) - 1) / 2));
        double brakingDistance = turns * (turns - 1);
        return (turns - 1) * DECELERATION + (distance - brakingDistance) / turns;
    }

    private static double computeBrakingDistance(double velocity) {
        double distance = 0;
        for (double speed = Math.abs(velocity) - DECELERATION; speed > 0; speed -= DECELERATION) {
            distance += speed;
        }
        return distance;
    }
}
