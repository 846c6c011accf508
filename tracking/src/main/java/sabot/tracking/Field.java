package sabot.tracking;

import robocode.Robot;

/** The battlefield's size, with the origin at its lower left corner. Immutable. */
public final class Field {
    /** Half the side of a robot's bounding box, an axis-aligned square, in pixels. */
    public static final double TANK_HALF_SIZE = 18;

    /** The width in pixels. */
    public final double width;
    /** The height in pixels. */
    public final double height;

    /** Creates a battlefield of {@code width} by {@code height} pixels. */
    public Field(double width, double height) {
        this.width = width;
        this.height = height;
    }

    /** Returns the battlefield of {@code robot}. Like the robot's getters, it fails before {@code run()} starts. */
    public static Field of(Robot robot) {
        return new Field(robot.getBattleFieldWidth(), robot.getBattleFieldHeight());
    }

    /** Returns the centre of the battlefield. */
    public Point centre() {
        return new Point(width / 2, height / 2);
    }

    /** Returns the nearest point to {@code point} at which a robot's centre can be. */
    public Point confine(Point point) {
        return confine(point, TANK_HALF_SIZE);
    }

    /**
     * Returns the nearest point to {@code point} that is at least {@code margin} pixels from every wall; the same
     * instance if {@code point} already is.
     */
    public Point confine(Point point, double margin) {
        double x = Math.max(margin, Math.min(width - margin, point.x));
        double y = Math.max(margin, Math.min(height - margin, point.y));
        return x == point.x && y == point.y ? point : new Point(x, y);
    }

    /** Returns the distance in pixels from {@code point} to the nearest wall; negative outside the battlefield. */
    public double distanceToWall(Point point) {
        return Math.min(Math.min(point.x, width - point.x), Math.min(point.y, height - point.y));
    }
}
