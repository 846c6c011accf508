package sabot.host.peer;

import robocode.Rules;
import robocode.robotinterfaces.peer.IJuniorRobotPeer;
import sabot.engine.ExecCommands;

/** The peer of a {@code JuniorRobot}: adds {@link #turnAndMove}, which moves along an arc. */
final class JuniorPeer extends BasicPeer implements IJuniorRobotPeer {
    JuniorPeer(RobotProxy proxy) {
        super(proxy);
    }

    @Override
    public void turnAndMove(double distance, double radians) {
        if (distance == 0) {
            turnBody(radians);
            return;
        }
        ExecCommands commands = proxy.commands;
        double oldVelocityLimit = commands.getMaxVelocity();
        double oldTurnLimit = commands.getMaxTurnRate();
        double length = Math.abs(distance);
        // The maximum speed at which the turn rate, 10 - 0.75 * speed degrees per turn, can follow the arc.
        double speed = Math.min(Rules.MAX_VELOCITY, 10 / (Math.abs(Math.toDegrees(radians)) / length + 0.75));

        commands.setMaxVelocity(speed);
        commandMove(distance);
        commandBodyTurn(radians);
        for (int remainingTurns = estimateTurns(length, speed); remainingTurns >= 0; remainingTurns--) {
            commands.setMaxTurnRate(getVelocity() * radians / length);
            execute();
        }
        commands.setMaxVelocity(oldVelocityLimit);
        commands.setMaxTurnRate(oldTurnLimit);
    }

    /**
     * Estimates the turns needed to move {@code length} pixels. Each unit of speed takes one turn to gain, and each odd
     * speed from 3 adds one turn of braking. The remaining length is covered at {@code topSpeed}.
     */
    private static int estimateTurns(double length, double topSpeed) {
        int accelerationDistance = 0;
        int brakingDistance = 0;
        int turns = 0;
        for (int speed = 1; speed < topSpeed; speed++) {
            boolean addsBrakingTurn = speed >= 3 && speed % 2 == 1;
            accelerationDistance += speed;
            brakingDistance += addsBrakingTurn ? speed - 2 : 0;
            if (accelerationDistance + brakingDistance >= length) {
                return turns;
            }
            turns += addsBrakingTurn ? 2 : 1;
        }
        return turns + (int) ((length - accelerationDistance - brakingDistance) / topSpeed + 1);
    }
}
