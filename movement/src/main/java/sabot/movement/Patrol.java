package sabot.movement;

import java.util.Random;
import org.jspecify.annotations.Nullable;
import robocode.AdvancedRobot;
import sabot.tracking.Field;
import sabot.tracking.Point;

/**
 * Searches a battlefield that exceeds the radar's range: the first waypoint is the centre, and later ones are random.
 * Create one for each round. Not thread-safe.
 */
public final class Patrol {
    private static final double ARRIVAL_DISTANCE = 100;

    private final AdvancedRobot robot;
    private final Random random;
    private @Nullable Point waypoint;

    /**
     * Creates a patrol. Does not call {@code robot}, so it can initialize a field.
     *
     * @param random {@code Utils.getRandom()}, so that a seeded battle repeats
     */
    public Patrol(AdvancedRobot robot, Random random) {
        this.robot = robot;
        this.random = random;
    }

    /** Returns the heading to the waypoint, clockwise from north. Within 100 pixels of it, selects the next. */
    public double heading() {
        Field field = Field.of(robot);
        Point position = Point.of(robot);
        Point destination = waypoint == null ? field.centre() : waypoint;
        if (position.distanceTo(destination) < ARRIVAL_DISTANCE) {
            Point randomPoint = new Point(random.nextDouble() * field.width, random.nextDouble() * field.height);
            destination = field.confine(randomPoint, ARRIVAL_DISTANCE);
        }
        waypoint = destination;
        return position.headingTo(destination);
    }
}
