package sabot.tracking;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import robocode.AdvancedRobot;
import robocode.Rules;
import robocode.util.Utils;

/**
 * A gun with virtual guns: each real shot scores every {@link Predictor}, and the one with the best hit rate against
 * the target aims. It fires when it is cool and has finished turning. Create one for each round. Not thread-safe.
 */
public final class Gun {
    /** Aiming starts this many turns before the gun is cool, which suffices to turn to any lead angle. */
    private static final int AIMING_TURNS = 3;

    private static final double FULL_POWER_RANGE = 350;
    private static final double MAX_RANGE = 1000;
    private static final double MAX_ENERGY_FRACTION_PER_SHOT = 0.1;

    private final AdvancedRobot robot;
    private final HitRates hitRates;
    private final List<VirtualBulletSet> bulletsInFlight = new ArrayList<>();
    private @Nullable VirtualBulletSet nextShot;

    /**
     * Creates a gun. Does not call {@code robot}, so it can initialize a field.
     *
     * @param hitRates from a static field, so that the gun learns across rounds
     */
    public Gun(AdvancedRobot robot, HitRates hitRates) {
        this.robot = robot;
        this.hitRates = hitRates;
    }

    /**
     * Attacks with an automatic power: 3 within 350 pixels and less beyond, at most a quarter of the target's energy
     * and a tenth of the robot's. Holds fire beyond 1,000 pixels. Call once a turn.
     */
    public void attack(Enemy target) {
        double distance = Point.of(robot).distanceTo(target.position());
        double powerForDistance = Rules.MAX_BULLET_POWER * Math.min(1, FULL_POWER_RANGE / distance);
        double power = Math.min(
                powerForDistance,
                Math.min(target.latest().energy / 4, robot.getEnergy() * MAX_ENERGY_FRACTION_PER_SHOT));
        attack(target, distance > MAX_RANGE ? 0 : Math.max(power, Rules.MIN_BULLET_POWER));
    }

    /**
     * Fires if the gun is cool and aimed, and turns the gun. Call once a turn.
     *
     * @param power in [0.1, 3]; with 0, or a power that would disable the robot, the gun only turns
     */
    public void attack(Enemy target, double power) {
        for (int i = bulletsInFlight.size() - 1; i >= 0; i--) {
            if (bulletsInFlight.get(i).scoreIfArrived()) {
                bulletsInFlight.remove(i);
            }
        }
        fireIfAimedAt(target);
        // A bullet leaves before the robot moves or the gun turns, so each shot is aimed one turn ahead.
        Point nextPosition = Point.of(robot).moved(robot.getHeadingRadians(), robot.getVelocity());
        boolean isWithinAimingTurns = robot.getGunHeat() <= AIMING_TURNS * robot.getGunCoolingRate();
        nextShot = isWithinAimingTurns && power > 0
                ? new VirtualBulletSet(target, power, nextPosition, robot.getTime() + 1, Field.of(robot), hitRates)
                : null;
        double heading =
                nextShot == null ? nextPosition.headingTo(target.position()) : nextShot.getBestHeadingRadians();
        robot.setAdjustGunForRobotTurn(true);
        robot.setTurnGunRightRadians(Utils.normalRelativeAngle(heading - robot.getGunHeadingRadians()));
    }

    private void fireIfAimedAt(Enemy target) {
        VirtualBulletSet shot = nextShot;
        if (shot != null
                && shot.target == target
                && shot.firingTurn == robot.getTime()
                && robot.getGunHeat() == 0
                && robot.getGunTurnRemainingRadians() == 0
                && robot.getEnergy() > shot.power + Rules.MIN_BULLET_POWER) {
            robot.setFire(shot.power);
            bulletsInFlight.add(shot);
        }
    }
}
