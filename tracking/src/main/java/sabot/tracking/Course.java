package sabot.tracking;

/**
 * A predicted path of an enemy, simulated one turn at a time and clamped to the battlefield. A {@link Predictor}
 * returns a subclass. Not thread-safe.
 */
public abstract class Course {
    private final Field field;
    private Point position;
    private double headingRadians;
    private long turn;

    /** Starts the path at {@code start}. */
    protected Course(Sighting start, Field field) {
        this.field = field;
        position = start.position;
        headingRadians = start.headingRadians;
        turn = start.turn;
    }

    /** Predicts one more turn. An implementation calls {@link #move} exactly once. */
    protected abstract void step();

    /** Turns right by {@code turnRadians} and then advances {@code velocity} pixels, in the engine's order. */
    protected final void move(double turnRadians, double velocity) {
        headingRadians += turnRadians;
        position = field.confine(position.moved(headingRadians, velocity));
    }

    /**
     * Returns the position in {@code targetTurn} of the round. The simulation only advances: for a turn that precedes
     * an earlier query, the result is that query's position.
     */
    public final Point positionOn(long targetTurn) {
        for (; turn < targetTurn; turn++) {
            step();
        }
        return position;
    }

    /**
     * Returns where a bullet that is fired from {@code origin} would meet the enemy, and advances the path to that
     * turn.
     *
     * @param firingTurn the turn in which the robot calls {@code setFire}
     * @param bulletSpeed in pixels per turn; must be positive
     */
    public final Point intercept(Point origin, long firingTurn, double bulletSpeed) {
        // Bullets move before tanks, so a bullet's first step is checked against the firing turn's positions.
        long stepCount = 1;
        while (stepCount * bulletSpeed < origin.distanceTo(positionOn(firingTurn + stepCount - 1))) {
            stepCount++;
        }
        return position;
    }
}
