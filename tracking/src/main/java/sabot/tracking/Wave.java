package sabot.tracking;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import robocode.Bullet;
import robocode.Rules;
import robocode.util.Utils;

/**
 * The possible positions of one bullet: a circle that expands from where it was fired.
 *
 * <p>A <em>guess factor</em> is a firing angle relative to the target: 0 is head-on, 1 is the maximum escape angle in
 * the direction in which the target orbits, and -1 is that angle in reverse. Not thread-safe.
 */
public final class Wave {
    private static final double HALF_DIAGONAL = Field.TANK_HALF_SIZE * Math.sqrt(2);
    private static final int MAX_DIRECTION_LOOKBACK = 100;

    /** The shooter's position when the bullet is fired. */
    public final Point origin;

    /** The shooter's position when it aimed. Most guns aim one turn before they fire, which offsets their angles. */
    public final Point aimOrigin;

    /** The turn in which the shooter calls {@code setFire}. */
    public final long firingTurn;

    /** The bullet power, in (0, 3]. */
    public final double power;

    /** The bullet speed in pixels per turn. */
    public final double speed;

    /** The sighting of the target that the shooter aimed with. */
    public final Sighting target;

    /** The battlefield. */
    public final Field field;

    /** The heading from {@link #origin} to the target, which is guess factor 0. */
    public final double bearingRadians;

    /** The offset of guess factor 1 from {@link #bearingRadians}; negative if the target orbits anticlockwise. */
    public final double maxEscapeAngleRadians;

    final Enemy enemy;

    private final int targetSightingIndex;
    private final PreciseIntersection intersection;
    private final double[] targetFeatures;
    private final double[] shooterFeatures = new double[ShooterFeature.COUNT];
    private final Map<Feature, Double> customFeatures = new HashMap<>();

    /**
     * Creates a wave that is aimed from {@code origin} with the latest sighting of {@code enemy}.
     *
     * @param power the bullet power, in (0, 3]
     * @throws IndexOutOfBoundsException if {@code enemy} has no sighting
     */
    public Wave(Point origin, long firingTurn, double power, Enemy enemy, Field field) {
        this(origin, origin, firingTurn, power, enemy, 0, field);
    }

    /**
     * Creates a wave that was aimed from {@code aimOrigin} with {@code enemy.sighting(sightingAge)}.
     *
     * @param power the bullet power, in (0, 3]
     * @throws IndexOutOfBoundsException if {@code enemy} has no sighting of that age
     */
    public Wave(
            Point origin, Point aimOrigin, long firingTurn, double power, Enemy enemy, int sightingAge, Field field) {
        this.origin = origin;
        this.aimOrigin = aimOrigin;
        this.firingTurn = firingTurn;
        this.power = power;
        this.enemy = enemy;
        this.field = field;
        speed = Rules.getBulletSpeed(power);
        target = enemy.sighting(sightingAge);
        targetSightingIndex = enemy.getLatestSightingIndex() - sightingAge;
        bearingRadians = origin.headingTo(target.position);
        double lateralVelocity =
                findLastNonZeroVelocity(enemy, sightingAge) * Math.sin(target.headingRadians - bearingRadians);
        maxEscapeAngleRadians = Math.copySign(Math.asin(Rules.MAX_VELOCITY / speed), lateralVelocity);
        intersection = new PreciseIntersection(bearingRadians, maxEscapeAngleRadians);
        targetFeatures = TargetFeature.measureAll(this, enemy, sightingAge);
        Arrays.fill(shooterFeatures, Double.NaN);
    }

    private static double findLastNonZeroVelocity(Enemy enemy, int minAge) {
        int maxAge = Math.min(minAge + MAX_DIRECTION_LOOKBACK, enemy.sightings() - 1);
        int age = minAge;
        while (enemy.sighting(age).velocity == 0 && age < maxAge) {
            age++;
        }
        return enemy.sighting(age).velocity;
    }

    /**
     * Returns the sighting that precedes {@link #target} by {@code age} sightings, or the oldest one that is kept.
     * Later scans do not shift it, so a {@link Feature} can read the target's history at any time.
     *
     * @throws IllegalArgumentException if {@code age} is negative
     */
    public Sighting getTargetSighting(int age) {
        if (age < 0) {
            throw new IllegalArgumentException("age must be 0 or more, not " + age);
        }
        long currentAge = (long) enemy.getLatestSightingIndex() - targetSightingIndex + age;
        return enemy.sighting((int) Math.min(currentAge, enemy.sightings() - 1));
    }

    /**
     * Returns the value of {@code feature}, which is measured at most once for this wave.
     *
     * @throws IllegalStateException if a custom feature is not finite, or if a {@link ShooterFeature} was not supplied
     */
    public double getFeature(Feature feature) {
        if (feature instanceof TargetFeature) {
            return targetFeatures[((TargetFeature) feature).ordinal()];
        }
        if (feature instanceof ShooterFeature) {
            double value = shooterFeatures[((ShooterFeature) feature).ordinal()];
            if (Double.isNaN(value)) {
                throw new IllegalStateException("this wave has no " + feature + "; call ShooterFeature.measureAll");
            }
            return value;
        }
        // Not computeIfAbsent, because one custom feature may read another.
        Double value = customFeatures.get(feature);
        if (value == null) {
            value = feature.measure(this);
            if (!Double.isFinite(value)) {
                throw new IllegalStateException("feature " + feature + " must be finite, not " + value);
            }
            customFeatures.put(feature, value);
        }
        return value;
    }

    void setFeature(ShooterFeature feature, double value) {
        shooterFeatures[feature.ordinal()] = value;
    }

    /**
     * Returns the distance in pixels that the bullet has travelled at {@code turn}. Its next step, of {@link #speed}
     * pixels, is tested against the robots' positions of that turn.
     */
    public double getRadius(long turn) {
        return (turn - firingTurn) * speed;
    }

    /** Returns whether the bullet is beyond every corner of a robot that is at {@code position} in {@code turn}. */
    public boolean hasPassed(Point position, long turn) {
        double clearedRadius = getRadius(turn) - HALF_DIAGONAL;
        double dx = position.x - origin.x;
        double dy = position.y - origin.y;
        return clearedRadius > 0 && clearedRadius * clearedRadius > dx * dx + dy * dy;
    }

    /** Returns whether {@code bullet}, from a collision event of {@code turn}, has this wave's power and radius. */
    public boolean matchesBullet(Bullet bullet, long turn) {
        double distance = origin.distanceTo(new Point(bullet.getX(), bullet.getY()));
        // The tolerance allows for wall damage in the energy drop from which the power was inferred.
        return Math.abs(power - bullet.getPower()) < 0.6 && Math.abs(getRadius(turn) - distance) < 2.5 * speed;
    }

    /** Converts {@code guessFactor} to a firing angle, clockwise from north and not normalized. */
    public double toHeadingRadians(double guessFactor) {
        return bearingRadians + guessFactor * maxEscapeAngleRadians;
    }

    /** Converts a firing angle, clockwise from north, to a guess factor, which may lie outside [-1, 1]. */
    public double toGuessFactor(double headingRadians) {
        return Utils.normalRelativeAngle(headingRadians - bearingRadians) / maxEscapeAngleRadians;
    }

    /** Returns the guess factor of the firing angle from {@link #origin} to {@code point}. */
    public double toGuessFactor(Point point) {
        return toGuessFactor(origin.headingTo(point));
    }

    /** Returns the width of a robot at the target's distance, in guess factors. */
    public double getTargetWidth() {
        double size = 2 * Field.TANK_HALF_SIZE;
        return size / Math.max(size, origin.distanceTo(target.position)) / Math.abs(maxEscapeAngleRadians);
    }

    /**
     * Extends {@code range} by exactly the guess factors that hit a robot at {@code position} in {@code turn} (precise
     * intersection). Leaves it unchanged if the wave does not touch the robot in that turn.
     */
    public void addIntersection(Point position, long turn, GuessFactorRange range) {
        double dx = position.x - origin.x;
        double dy = position.y - origin.y;
        double innerRadius = getRadius(turn);
        double outerRadius = innerRadius + speed;
        double maxDistance = outerRadius + HALF_DIAGONAL;
        if (turn >= firingTurn && dx * dx + dy * dy <= maxDistance * maxDistance) {
            intersection.addTo(range, dx, dy, innerRadius, outerRadius);
        }
    }
}
