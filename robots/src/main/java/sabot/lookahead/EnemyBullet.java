package sabot.lookahead;

import robocode.Rules;
import robocode.util.Utils;
import sabot.movement.Ghost;
import sabot.tracking.Field;
import sabot.tracking.Point;

/** An enemy bullet with a known origin and speed, and two candidate headings. */
public final class EnemyBullet {
    /** The candidates are head-on and linear targeting. */
    static final int FIRING_ANGLE_COUNT = 2;

    /** A miss by this many pixels counts as half a hit, since the firing angles are estimates. */
    private static final double HALF_DAMAGE_MISS_DISTANCE = 30;

    private final Point origin;
    private final long firingTurn;
    private final double speed;
    private final double damage;
    private final double[] firingAnglesRadians;

    /** Creates a bullet that was aimed at {@code target}, this robot's state when the enemy aimed. */
    public EnemyBullet(Point origin, long firingTurn, double power, Ghost target, Field field) {
        this.origin = origin;
        this.firingTurn = firingTurn;
        speed = Rules.getBulletSpeed(power);
        damage = Rules.getBulletDamage(power);
        double flightTurns = origin.distanceTo(target.position()) / speed;
        Point linearPrediction =
                field.confine(target.position().moved(target.headingRadians(), target.velocity() * flightTurns));
        firingAnglesRadians = new double[] {origin.headingTo(target.position()), origin.headingTo(linearPrediction)};
    }

    /** Returns the turn, with a fraction, in which the bullet reaches a robot at {@code position}. */
    public double computeArrivalTurn(Point position) {
        return firingTurn + (origin.distanceTo(position) - Field.TANK_HALF_SIZE) / speed;
    }

    /** Returns whether the bullet has reached a robot at {@code position} by {@code turn}. */
    public boolean hasReached(Point position, long turn) {
        return turn >= computeArrivalTurn(position);
    }

    /** Returns the expected damage to a robot at {@code position} if the bullet has firing angle {@code angleIndex}. */
    double estimateDamage(int angleIndex, Point position) {
        double errorRadians = Utils.normalRelativeAngle(origin.headingTo(position) - firingAnglesRadians[angleIndex]);
        double relativeMissDistance = errorRadians * origin.distanceTo(position) / HALF_DAMAGE_MISS_DISTANCE;
        return damage / (1 + relativeMissDistance * relativeMissDistance);
    }
}
