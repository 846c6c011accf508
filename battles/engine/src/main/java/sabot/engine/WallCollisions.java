package sabot.engine;

import static java.lang.Math.PI;

import robocode.HitWallEvent;
import robocode.Rules;
import robocode.control.snapshot.RobotState;

/** Stops tanks at the field's walls, and sentries at the inner edge of their border. */
final class WallCollisions {
    private static final double NORTH = -0.0;
    private static final double EAST = PI / 2;
    private static final double SOUTH = PI;
    private static final double WEST = 3 * PI / 2;

    private WallCollisions() {}

    static void keepInField(Tank tank, BattleSettings settings) {
        double margin = Tank.HALF_SIZE;
        double right = settings.width() - margin;
        double top = settings.height() - margin;
        if (!(tank.x < margin || tank.x > right || tank.y < margin || tank.y > top)) {
            return;
        }
        double correctionX = Math.clamp(tank.x, margin, right) - tank.x;
        double correctionY = Math.clamp(tank.y, margin, top) - tank.y;
        double verticalWallDirection = correctionX > 0 ? WEST : EAST;
        double horizontalWallDirection = correctionY > 0 ? SOUTH : NORTH;
        moveBackAlongHeading(tank, correctionX, correctionY);
        tank.x = Math.clamp(tank.x, margin, right);
        tank.y = Math.clamp(tank.y, margin, top);
        applyWallHit(tank, correctionY == 0 ? verticalWallDirection : horizontalWallDirection);
    }

    static void keepInBorder(Tank sentry, BattleSettings settings) {
        double margin = settings.sentryBorder() - Tank.HALF_SIZE;
        double right = settings.width() - margin;
        double top = settings.height() - margin;
        if (!(sentry.x > margin && sentry.x < right && sentry.y > margin && sentry.y < top)) {
            return;
        }
        double correctionX = snapToNearEdge(sentry.x, margin, right) - sentry.x;
        double correctionY = correctionX == 0 ? snapToNearEdge(sentry.y, margin, top) - sentry.y : 0;
        if (correctionX == 0 && correctionY == 0) {
            return;
        }
        double verticalWallDirection = correctionX < 0 ? EAST : WEST;
        double horizontalWallDirection = correctionY < 0 ? NORTH : SOUTH;
        moveBackAlongHeading(sentry, correctionX, correctionY);
        // As in classic, this also snaps a sentry that is any distance beyond an edge.
        sentry.x = snapToNearEdge(sentry.x, margin, right);
        sentry.y = snapToNearEdge(sentry.y, margin, top);
        applyWallHit(sentry, correctionY == 0 ? verticalWallDirection : horizontalWallDirection);
    }

    private static double snapToNearEdge(double position, double margin, double upperEdge) {
        if (position - margin <= Rules.MAX_VELOCITY) {
            return margin;
        }
        return upperEdge - position <= Rules.MAX_VELOCITY ? upperEdge : position;
    }

    /** Moves the tank back along its heading by at least {@code correctionX} and {@code correctionY} pixels. */
    private static void moveBackAlongHeading(Tank tank, double correctionX, double correctionY) {
        double displacementX = correctionX;
        double displacementY = correctionY;
        if (tank.heading % (PI / 2) != 0) {
            double slope = Math.tan(tank.heading);
            if (correctionX != 0 && (correctionY == 0 || Math.abs(correctionX / slope) > Math.abs(correctionY))) {
                displacementY = correctionX / slope;
            } else if (correctionX == 0 || Math.abs(correctionY * slope) > Math.abs(correctionX)) {
                displacementX = correctionY * slope;
            }
        }
        tank.x += displacementX;
        tank.y += displacementY;
    }

    private static void applyWallHit(Tank tank, double wallDirection) {
        tank.sendEvent(new HitWallEvent(Angles.normalizeRelative(wallDirection - tank.heading)));
        double energyBefore = tank.energy;
        if (tank.spec().advanced()) {
            tank.setEnergy(tank.energy - Rules.getWallHitDamage(tank.velocity));
        }
        tank.battle.listener.onWallHit(tank, energyBefore - tank.energy);
        tank.updateBoundingBox();
        tank.commands.distanceRemaining = 0;
        tank.velocity = 0;
        tank.state = RobotState.HIT_WALL;
    }
}
