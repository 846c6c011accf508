package sabot.movement;

import sabot.tracking.Field;
import sabot.tracking.Point;

/**
 * Wall smoothing: turns an orbiting robot along a wall instead of into it. The heading is rotated towards the orbit's
 * centre until the end of a 130-pixel wall stick is at least 20 pixels from every wall. Stateless.
 */
public final class WallSmoothing {
    /** Slightly more than a robot's turning radius at full speed. */
    private static final double STICK_LENGTH = 130;

    private static final double WALL_MARGIN = Field.TANK_HALF_SIZE + 2;

    private WallSmoothing() {}

    /**
     * Returns the smoothed direction of travel, which is {@code headingRadians} itself where no wall is in the way.
     * The result is not normalized.
     *
     * @param position the robot's position, inside {@code field}
     * @param headingRadians the intended direction of travel, clockwise from north
     * @param clockwise whether the robot orbits clockwise, as {@link Orbit#isClockwise} returns
     */
    public static double smoothHeading(Field field, Point position, double headingRadians, boolean clockwise) {
        double heading = headingRadians;
        if (field.distanceToWall(position) < STICK_LENGTH + WALL_MARGIN) {
            int direction = clockwise ? 1 : -1;
            // In a corner, smoothing along one wall can turn the heading into a wall that was already checked.
            for (int pass = 0; pass < 2; pass++) {
                heading = smoothAlongWall(heading, 0, field.height - position.y, direction);
                heading = smoothAlongWall(heading, Math.PI / 2, field.width - position.x, direction);
                heading = smoothAlongWall(heading, Math.PI, position.y, direction);
                heading = smoothAlongWall(heading, -Math.PI / 2, position.x, direction);
            }
        }
        return heading;
    }

    private static double smoothAlongWall(double heading, double headingToWall, double wallDistance, int direction) {
        double maxCosine = (wallDistance - WALL_MARGIN) / STICK_LENGTH;
        if (maxCosine >= 1 || Math.cos(heading - headingToWall) <= maxCosine + 1e-9) {
            return heading;
        }
        return headingToWall + direction * Math.acos(maxCosine);
    }
}
