package sabot.arena.analysis;

import java.io.Serializable;
import sabot.engine.Tank;

/**
 * A tank at the end of a turn. Positions are in pixels, and headings in radians, clockwise from north.
 *
 * @param chartState the robot's debug property {@code state}, which a statechart sets; empty if there is none
 */
public record TankState(
        double x,
        double y,
        double heading,
        double gunHeading,
        double velocity,
        double energy,
        double gunHeat,
        String chartState)
        implements Serializable {
    static TankState of(Tank tank, String chartState) {
        return new TankState(
                tank.x(),
                tank.y(),
                tank.heading(),
                tank.gunHeading(),
                tank.velocity(),
                tank.energy(),
                tank.gunHeat(),
                chartState);
    }

    /** Returns the distance between the tanks' centres, in pixels. */
    public double computeDistanceTo(TankState other) {
        double dx = other.x - x;
        double dy = other.y - y;
        return Math.sqrt(dx * dx + dy * dy);
    }

    /** Returns the direction of {@code other} in radians, clockwise from north, in [-PI, PI]. */
    public double computeBearingTo(TankState other) {
        return Math.atan2(other.x - x, other.y - y);
    }
}
