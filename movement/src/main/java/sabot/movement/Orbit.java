package sabot.movement;

import java.util.Random;
import robocode.AdvancedRobot;
import sabot.tracking.Point;

/**
 * Computes the heading that circles a target, spiralling in or out to a radius. It starts clockwise. Create one for
 * each round. Not thread-safe.
 */
public final class Orbit {
    /**
     * Once the distance has fallen inside the radius for this many consecutive turns, each turn has a 2 % probability
     * of a reversal.
     */
    public static final int CLOSING_TURNS = 12;

    private static final double REVERSAL_PROBABILITY = 0.02;
    private static final double MAX_APPROACH_RADIANS = Math.toRadians(70);
    private static final double MAX_RETREAT_RADIANS = Math.toRadians(50);
    private static final double RETREAT_RADIANS_PER_RADIUS = Math.toRadians(60);

    private final AdvancedRobot robot;
    private final Random random;
    private final double radius;
    private int direction = 1;
    private double lastDistance;
    private int closingTurns;

    /**
     * Creates an orbit. Does not call {@code robot}, so it can initialize a field.
     *
     * @param random {@code Utils.getRandom()}, so that a seeded battle repeats
     * @param radius the preferred distance in pixels
     * @throws IllegalArgumentException if {@code radius} is not positive
     */
    public Orbit(AdvancedRobot robot, Random random, double radius) {
        if (!(radius > 0)) {
            throw new IllegalArgumentException("radius must be positive, not " + radius);
        }
        this.robot = robot;
        this.random = random;
        this.radius = radius;
    }

    /**
     * Returns the heading, clockwise from north, that circles {@code target}. Call once a turn, because a call can
     * reverse the orbit; see {@link #CLOSING_TURNS}.
     */
    public double headingAround(Point target) {
        Point position = Point.of(robot);
        double distance = position.distanceTo(target);
        closingTurns = distance < lastDistance && distance < radius ? closingTurns + 1 : 0;
        lastDistance = distance;
        if (closingTurns >= CLOSING_TURNS && random.nextDouble() < REVERSAL_PROBABILITY) {
            reverse();
        }
        double retreatRadians = (radius - distance) / radius * RETREAT_RADIANS_PER_RADIUS;
        retreatRadians = Math.max(-MAX_APPROACH_RADIANS, Math.min(MAX_RETREAT_RADIANS, retreatRadians));
        return position.headingTo(target) - direction * (Math.PI / 2 + retreatRadians);
    }

    /** Switches between clockwise and anticlockwise. */
    public void reverse() {
        direction = -direction;
        closingTurns = 0;
    }

    /** Returns whether the robot circles its target clockwise. */
    public boolean isClockwise() {
        return direction > 0;
    }
}
