package sabot.tracking;

/** An enemy's state in one scan. Immutable. */
public final class Sighting {
    /** The turn of the scan, within the round. */
    public final long turn;
    /** The position of the enemy's centre. */
    public final Point position;
    /** The body heading, clockwise from north. */
    public final double headingRadians;
    /** The velocity in pixels per turn, in [-8, 8]; negative when moving backwards. */
    public final double velocity;
    /** The energy; 0 if the enemy is disabled. */
    public final double energy;

    /**
     * The mean change of heading per turn since the previous sighting, positive clockwise; 0 for the first sighting.
     */
    public final double turnRateRadians;

    Sighting(long turn, Point position, double headingRadians, double velocity, double energy, double turnRateRadians) {
        this.turn = turn;
        this.position = position;
        this.headingRadians = headingRadians;
        this.velocity = velocity;
        this.energy = energy;
        this.turnRateRadians = turnRateRadians;
    }
}
