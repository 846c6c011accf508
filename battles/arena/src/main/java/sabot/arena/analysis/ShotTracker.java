package sabot.arena.analysis;

import robocode.Rules;
import sabot.engine.Angles;
import sabot.engine.Bullet;
import sabot.engine.Tank;

/** Tracks one bullet and its wave: the positions that the bullet would have for every possible firing angle. */
final class ShotTracker {
    private static final double HALF_SIZE = Tank.SIZE / 2.0;
    private static final double HALF_DIAGONAL = HALF_SIZE * Math.sqrt(2);

    final Bullet bullet;
    final Tank target;
    final int turn;

    /** Every tank's state when the bullet was fired, by tank index. */
    final TankState[] statesAtFiring;

    private final TankState shooterState;
    private final double bulletSpeed;
    private final double bearing;
    private final double signedEscapeAngle;
    private int stepCount;
    private boolean hasWavePassedTarget;
    private double minGuessFactor = Double.POSITIVE_INFINITY;
    private double maxGuessFactor = Double.NEGATIVE_INFINITY;

    /** {@code lastVelocity} is the target's latest velocity other than 0. */
    ShotTracker(Bullet bullet, Tank target, int turn, TankState[] statesAtFiring, double lastVelocity) {
        this.bullet = bullet;
        this.target = target;
        this.turn = turn;
        this.statesAtFiring = statesAtFiring;
        shooterState = statesAtFiring[bullet.owner().index()];
        bulletSpeed = Rules.getBulletSpeed(bullet.power());
        TankState targetState = statesAtFiring[target.index()];
        bearing = shooterState.computeBearingTo(targetState);
        boolean counterclockwise = lastVelocity * Math.sin(targetState.heading() - bearing) < 0;
        signedEscapeAngle = Math.asin(Rules.MAX_VELOCITY / bulletSpeed) * (counterclockwise ? -1 : 1);
    }

    /** Intersects the wave's next step with the target, which moves after bullets do. Returns whether more steps follow. */
    boolean advanceWave() {
        if (!target.isAlive()) {
            return false;
        }
        double innerRadius = stepCount * bulletSpeed;
        double outerRadius = ++stepCount * bulletSpeed;
        double dx = target.x() - shooterState.x();
        double dy = target.y() - shooterState.y();
        double distance = Math.sqrt(dx * dx + dy * dy);
        hasWavePassedTarget = innerRadius > distance + HALF_DIAGONAL;
        if (!hasWavePassedTarget && outerRadius >= distance - HALF_DIAGONAL) {
            for (int sign = -1; sign <= 1; sign += 2) {
                addCorner(dx + sign * HALF_SIZE, dy - HALF_SIZE, innerRadius, outerRadius);
                addCorner(dx + sign * HALF_SIZE, dy + HALF_SIZE, innerRadius, outerRadius);
                addEdgeCrossings(dx, dy, sign * HALF_SIZE, innerRadius);
                addEdgeCrossings(dx, dy, sign * HALF_SIZE, outerRadius);
            }
        }
        return !hasWavePassedTarget;
    }

    Shot toShot(int round) {
        Tank victim = bullet.victim();
        boolean hasHitRange = (hasWavePassedTarget || victim == target) && minGuessFactor <= maxGuessFactor;
        return new Shot(
                round,
                turn,
                bullet.owner().index(),
                target.index(),
                bullet.power(),
                bullet.heading(),
                shooterState,
                statesAtFiring[target.index()],
                toGuessFactor(bullet.heading()),
                hasHitRange ? minGuessFactor : Double.NaN,
                hasHitRange ? maxGuessFactor : Double.NaN,
                getOutcome(),
                victim == null ? -1 : victim.index());
    }

    private Shot.ShotOutcome getOutcome() {
        Tank victim = bullet.victim();
        if (victim != null) {
            return victim.team() == bullet.owner().team() ? Shot.ShotOutcome.HIT_TEAMMATE : Shot.ShotOutcome.HIT;
        }
        return switch (bullet.state()) {
            case HIT_BULLET -> Shot.ShotOutcome.HIT_BULLET;
            case HIT_WALL -> Shot.ShotOutcome.HIT_WALL;
            default -> Shot.ShotOutcome.IN_FLIGHT;
        };
    }

    private void addCorner(double x, double y, double innerRadius, double outerRadius) {
        double distance = Math.sqrt(x * x + y * y);
        if (distance >= innerRadius && distance <= outerRadius) {
            addPoint(x, y);
        }
    }

    /** Adds the points where a circle crosses the vertical and the horizontal edge at {@code offset} from (dx, dy). */
    private void addEdgeCrossings(double dx, double dy, double offset, double radius) {
        double edgeX = dx + offset;
        double edgeY = dy + offset;
        // A circle that does not reach the edge's line gives NaN, which fails both comparisons.
        double crossingY = Math.sqrt(radius * radius - edgeX * edgeX);
        double crossingX = Math.sqrt(radius * radius - edgeY * edgeY);
        for (int sign = -1; sign <= 1; sign += 2) {
            if (Math.abs(sign * crossingY - dy) <= HALF_SIZE) {
                addPoint(edgeX, sign * crossingY);
            }
            if (Math.abs(sign * crossingX - dx) <= HALF_SIZE) {
                addPoint(sign * crossingX, edgeY);
            }
        }
    }

    private void addPoint(double x, double y) {
        double guessFactor = toGuessFactor(Math.atan2(x, y));
        minGuessFactor = Math.min(minGuessFactor, guessFactor);
        maxGuessFactor = Math.max(maxGuessFactor, guessFactor);
    }

    private double toGuessFactor(double heading) {
        return Angles.normalizeRelative(heading - bearing) / signedEscapeAngle;
    }
}
