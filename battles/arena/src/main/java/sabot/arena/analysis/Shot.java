package sabot.arena.analysis;

import java.io.Serializable;

/**
 * One bullet. A guess factor is an angle from the bearing to the target, divided by {@code asin(8 / bullet speed)}, and
 * is positive in the direction in which the target last moved. Rounds and tank indexes count from 0.
 *
 * @param turn the turn of firing; {@code shooter} and {@code target} are from the end of the previous turn
 * @param targetIndex the living enemy whose bearing was nearest to {@code heading}
 * @param heading the bullet's heading in radians, clockwise from north
 * @param minHitGuessFactor the lowest guess factor that would have hit the target, given how it moved; NaN if the bullet
 *     missed and the target died or the round was decided before its wave had passed
 * @param maxHitGuessFactor the highest such guess factor, or NaN
 * @param victimIndex the tank that was hit, or -1
 */
public record Shot(
        int round,
        int turn,
        int shooterIndex,
        int targetIndex,
        double power,
        double heading,
        TankState shooter,
        TankState target,
        double guessFactor,
        double minHitGuessFactor,
        double maxHitGuessFactor,
        ShotOutcome outcome,
        int victimIndex)
        implements Serializable {
    /** The state of a bullet in the turn that decided the round. */
    public enum ShotOutcome {
        HIT,
        HIT_TEAMMATE,
        HIT_BULLET,
        HIT_WALL,
        IN_FLIGHT
    }
}
