package sabot.movement;

import robocode.Rules;
import sabot.tracking.Field;
import sabot.tracking.Sighting;

/** Detects enemy fire: an energy drop that bullet hits, collisions and the inactivity penalty do not explain. */
final class EnergyDropDetector {
    static final double EPSILON = 1e-6;

    /** The energy that every robot loses per turn once the round is inactive. */
    private static final double INACTIVITY_PENALTY = 0.1;

    private double expectedOwnEnergy = Double.NaN;
    private double explainedEnemyLoss;
    private boolean robotsCollided;

    void onOwnBulletFired(double power) {
        expectedOwnEnergy -= power;
    }

    void onOwnBulletHit(double power) {
        expectedOwnEnergy += Rules.getBulletHitBonus(power);
        explainedEnemyLoss += Rules.getBulletDamage(power);
    }

    void onEnemyBulletHit(double power) {
        expectedOwnEnergy -= Rules.getBulletDamage(power);
        explainedEnemyLoss -= Rules.getBulletHitBonus(power);
    }

    void onRobotCollision() {
        expectedOwnEnergy -= Rules.ROBOT_HIT_DAMAGE;
        explainedEnemyLoss += Rules.ROBOT_HIT_DAMAGE;
        robotsCollided = true;
    }

    /** Call once a turn. No event reports the inactivity penalty, so it is inferred from this robot's energy. */
    void updateOwnEnergy(double energy) {
        if (Math.abs(expectedOwnEnergy - energy - INACTIVITY_PENALTY) < EPSILON) {
            explainedEnemyLoss += INACTIVITY_PENALTY;
        }
        expectedOwnEnergy = energy;
    }

    /** Returns the power that the enemy fired between two consecutive sightings, or 0. Call once for each sighting. */
    double detectBulletPower(Sighting previous, Sighting current, Field field, boolean enemyGunIsHot) {
        double energyDrop = previous.energy - current.energy - explainedEnemyLoss;
        boolean hitWall = !robotsCollided
                && current.velocity == 0
                && previous.velocity != 0
                && field.distanceToWall(current.position) < Field.TANK_HALF_SIZE + 0.1;
        double power = hitWall ? subtractWallDamage(energyDrop, Math.abs(previous.velocity)) : energyDrop;
        boolean isUnreliable = enemyGunIsHot && (hitWall || robotsCollided || power < Rules.MIN_BULLET_POWER + EPSILON);
        boolean isValidPower = power > Math.max(EPSILON, Math.min(Rules.MIN_BULLET_POWER, previous.energy) - EPSILON)
                && power < Rules.MAX_BULLET_POWER + EPSILON;
        explainedEnemyLoss = 0;
        robotsCollided = false;
        return isValidPower && !isUnreliable ? power : 0;
    }

    /**
     * Returns 0 if a possible wall damage equals {@code energyDrop}; otherwise {@code energyDrop} minus the largest
     * possible damage below it. Several are possible, since the enemy may have accelerated or braked, and a plain
     * {@code Robot} takes no wall damage.
     */
    private static double subtractWallDamage(double energyDrop, double previousSpeed) {
        double remainder = energyDrop;
        for (double speedChange : new double[] {-Rules.DECELERATION, 0, Rules.ACCELERATION}) {
            double impactSpeed = Math.max(0, Math.min(Rules.MAX_VELOCITY, previousSpeed + speedChange));
            double damage = Rules.getWallHitDamage(impactSpeed);
            if (Math.abs(energyDrop - damage) < EPSILON) {
                return 0;
            }
            remainder = energyDrop > damage ? energyDrop - damage : remainder;
        }
        return remainder;
    }
}
