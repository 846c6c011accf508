package sabot.engine;

import robocode.Rules;
import robocode.util.Utils;

/** Rotates the body, gun and radar. Each also rotates the parts mounted on it, unless they are set to adjust. */
final class TankRotation {
    private TankRotation() {}

    static void turnBody(Tank tank) {
        ExecCommands commands = tank.commands;
        if (!isTurning(commands.bodyTurnRemaining)) {
            return;
        }
        // This differs from Rules.getTurnRateRadians only in rounding, which must match classic's.
        double turnRateFactor = .4 + .6 * (1 - Math.abs(tank.velocity) / Rules.MAX_VELOCITY);
        double step = computeStep(
                commands.bodyTurnRemaining,
                Math.min(commands.getMaxTurnRate(), turnRateFactor * Rules.MAX_TURN_RATE_RADIANS));
        commands.bodyTurnRemaining -= step;
        tank.gunHeading += step;
        tank.radarHeading += step;
        if (commands.adjustGunForBodyTurn) {
            commands.gunTurnRemaining -= step;
        }
        if (commands.adjustRadarForBodyTurn) {
            commands.radarTurnRemaining -= step;
        }
        // As in classic, a completed turn snaps to a multiple of PI / 2 that is within rounding error.
        double heading = tank.heading + step;
        tank.heading = commands.bodyTurnRemaining == 0
                ? Utils.normalNearAbsoluteAngle(heading)
                : Angles.normalizeAbsolute(heading);
    }

    static void turnGun(Tank tank) {
        ExecCommands commands = tank.commands;
        if (isTurning(commands.gunTurnRemaining)) {
            double step = computeStep(commands.gunTurnRemaining, Rules.GUN_TURN_RATE_RADIANS);
            commands.gunTurnRemaining -= step;
            tank.gunHeading += step;
            tank.radarHeading += step;
            if (commands.adjustRadarForGunTurn) {
                commands.radarTurnRemaining -= step;
            }
        }
        tank.gunHeading = Angles.normalizeAbsolute(tank.gunHeading);
    }

    static void turnRadar(Tank tank) {
        ExecCommands commands = tank.commands;
        if (isTurning(commands.radarTurnRemaining)) {
            double step = computeStep(commands.radarTurnRemaining, Rules.RADAR_TURN_RATE_RADIANS);
            commands.radarTurnRemaining -= step;
            tank.radarHeading += step;
        }
        tank.radarHeading = Angles.normalizeAbsolute(tank.radarHeading);
    }

    /** Returns false for NaN, so a NaN turn neither rotates the tank nor completes. */
    private static boolean isTurning(double remaining) {
        return Math.abs(remaining) > 0;
    }

    private static double computeStep(double remaining, double rate) {
        return Math.abs(remaining) < rate ? remaining : Math.copySign(rate, remaining);
    }
}
