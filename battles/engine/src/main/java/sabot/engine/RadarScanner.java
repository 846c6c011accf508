package sabot.engine;

import static java.lang.Math.PI;
import static robocode.Rules.RADAR_SCAN_RADIUS;

import java.awt.geom.Arc2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import robocode.ScannedRobotEvent;

/** A tank's radar. It scans every tank whose bounding box intersects the arc that it swept in this turn. */
public final class RadarScanner {
    /** The radius of a circle that contains the bounding box, with a margin for rounding. */
    private static final double BOX_OUTER_RADIUS = 26;
    /** The radius of a circle inside the bounding box, with a margin for rounding. */
    private static final double BOX_INNER_RADIUS = 17;

    boolean scanRequested;
    boolean sweptAlignedWithGun;

    private final Tank tank;
    private final HeadingVectorCache direction = new HeadingVectorCache();
    private double fromHeading;
    private boolean startedAlignedWithGun;

    // The arc of the latest scan.
    private boolean swept;
    private double x;
    private double y;
    private double startRadians;
    private double sweepRadians;
    private double startEast;
    private double startNorth;

    RadarScanner(Tank tank) {
        this.tank = tank;
    }

    /** Returns whether the radar has scanned in this round. The latest arc is kept until the next scan. */
    public boolean hasSwept() {
        return swept;
    }

    public double getStartRadians() {
        return startRadians;
    }

    /** Returns the extent of the latest arc in radians; positive is clockwise. */
    public double getSweepRadians() {
        return sweepRadians;
    }

    /** Returns the latest arc as classic represents it, with the screen's y axis and angles. */
    public Arc2D getArc() {
        return new Arc2D.Double(
                x - RADAR_SCAN_RADIUS,
                y - RADAR_SCAN_RADIUS,
                2 * RADAR_SCAN_RADIUS,
                2 * RADAR_SCAN_RADIUS,
                180.0 * Angles.normalizeAbsolute(startRadians - PI / 2) / PI,
                180.0 * sweepRadians / PI,
                Arc2D.PIE);
    }

    void reset() {
        scanRequested = false;
        swept = false;
    }

    void recordStartHeading() {
        fromHeading = tank.radarHeading;
        startedAlignedWithGun = tank.gunHeading == tank.radarHeading;
    }

    void scan(Tank[] tanks, LazyShuffle shuffle) {
        sweptAlignedWithGun = scanRequested && startedAlignedWithGun && tank.gunHeading == tank.radarHeading;
        if (scanRequested && !tank.spec().droid()) {
            updateArc();
            for (Tank other : tanks) {
                if (other != tank && other.isAlive() && intersects(other.boundingBox)) {
                    shuffle.addMatch(other.index());
                }
            }
            int scannedCount = shuffle.sortMatches();
            for (int i = 0; i < scannedCount; i++) {
                sendScanEvent(tanks[shuffle.getMatch(i)]);
            }
        }
        scanRequested = false;
    }

    void updateArc() {
        swept = true;
        x = tank.x;
        y = tank.y;
        startRadians = fromHeading;
        double turnRadians = tank.radarHeading - startRadians;
        sweepRadians = Math.abs(turnRadians) > PI ? turnRadians - Math.copySign(2 * PI, turnRadians) : turnRadians;
        startEast = direction.update(startRadians).east;
        startNorth = direction.north;
        direction.update(tank.radarHeading);
    }

    /**
     * Returns whether the latest arc intersects {@code box}. Two cross products decide most cases, which is valid
     * because an arc spans at most 75 degrees.
     */
    boolean intersects(Rectangle2D.Float box) {
        double dx = box.x + Tank.HALF_SIZE - x;
        double dy = box.y + Tank.HALF_SIZE - y;
        double forwardDistance = dx * startEast + dy * startNorth;
        double sweepSign = sweepRadians < 0 ? -1 : 1;
        double distancePastStart = sweepSign * (dx * startNorth - dy * startEast);
        double distanceBeforeEnd = sweepSign * (dy * direction.east - dx * direction.north);
        double squaredDistance = dx * dx + dy * dy;
        if (distancePastStart < -BOX_OUTER_RADIUS
                || distanceBeforeEnd < -BOX_OUTER_RADIUS
                || forwardDistance < -BOX_OUTER_RADIUS
                || squaredDistance > square(RADAR_SCAN_RADIUS + BOX_OUTER_RADIUS)) {
            return false;
        }
        boolean clearlyInside = distancePastStart > -BOX_INNER_RADIUS
                && distanceBeforeEnd > -BOX_INNER_RADIUS
                && forwardDistance > BOX_OUTER_RADIUS
                && squaredDistance < square(RADAR_SCAN_RADIUS - BOX_OUTER_RADIUS);
        return clearlyInside || intersectsExactly(box);
    }

    boolean intersectsExactly(Rectangle2D box) {
        Arc2D arc = getArc();
        Point2D arcStart = arc.getStartPoint();
        return box.intersectsLine(arc.getCenterX(), arc.getCenterY(), arcStart.getX(), arcStart.getY())
                || arc.intersects(box);
    }

    private void sendScanEvent(Tank other) {
        tank.battle.listener.onScan(tank, other);
        double dx = other.x - x;
        double dy = other.y - y;
        tank.sendEvent(new ScannedRobotEvent(
                tank.getVisibleName(other),
                other.energy,
                Angles.normalizeRelative(Math.atan2(dx, dy) - tank.heading),
                Math.hypot(dx, dy),
                other.heading,
                other.velocity,
                other.spec().sentry()));
    }

    private static double square(double value) {
        return value * value;
    }
}
