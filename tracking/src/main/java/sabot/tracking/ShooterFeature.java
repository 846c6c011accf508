package sabot.tracking;

/**
 * The features that depend on the shooter's state. {@link KnnGuessFactorGun} and {@code EnemyWaveTracker} supply them
 * for every wave that they create. On a wave that you construct, call {@link #measureAll} before you read one.
 */
public enum ShooterFeature implements Feature {
    /** The turns to the nearest real shot divided by 7, in [0, 1]; 0 for the wave of a real bullet. */
    TIME_FROM_SHOT,
    /** The square root of the shooter's shot count divided by 10. Weighting it makes a model prefer recent waves. */
    SHOT_COUNT,
    /** The target's guess factor on the shooter's oldest bullet that has yet to reach it; 0 if there is none. */
    NEXT_WAVE_GUESS_FACTOR,
    /** The guess factor, in [-1, 1], of the shooter's destination mirrored through the centre of the field. */
    MIRROR_GUESS_FACTOR;

    static final int COUNT = values().length;

    @Override
    public double measure(Wave wave) {
        return wave.getFeature(this);
    }

    /**
     * Computes all four features and stores them in {@code wave}.
     *
     * @param turnsFromShot turns between this wave and the nearest real shot; clamped to [0, 7]
     * @param shotCount how many bullets the shooter has fired in the battle, 0 or more
     * @param wavesInFlight the waves of the shooter's earlier bullets, oldest first
     * @param destination where the shooter is going, or its position if that is unknown
     */
    public static void measureAll(
            Wave wave, double turnsFromShot, int shotCount, Iterable<Wave> wavesInFlight, Point destination) {
        wave.setFeature(TIME_FROM_SHOT, Math.max(0, Math.min(1, turnsFromShot / 7)));
        setShotCount(wave, shotCount);
        wave.setFeature(NEXT_WAVE_GUESS_FACTOR, computeNextWaveGuessFactor(wave, wavesInFlight));
        Point mirroredDestination = new Point(wave.field.width - destination.x, wave.field.height - destination.y);
        wave.setFeature(MIRROR_GUESS_FACTOR, Math.max(-1, Math.min(1, wave.toGuessFactor(mirroredDestination))));
    }

    /** Replaces the {@link #SHOT_COUNT} of {@code wave} with the value for {@code shotCount}, which is 0 or more. */
    public static void setShotCount(Wave wave, int shotCount) {
        wave.setFeature(SHOT_COUNT, Math.sqrt(shotCount) / 10);
    }

    private static double computeNextWaveGuessFactor(Wave wave, Iterable<Wave> wavesInFlight) {
        Point target = wave.target.position;
        for (Wave earlierWave : wavesInFlight) {
            if (earlierWave.getRadius(wave.firingTurn) < earlierWave.origin.distanceTo(target)) {
                return earlierWave.toGuessFactor(target)
                        * Math.signum(earlierWave.maxEscapeAngleRadians * wave.maxEscapeAngleRadians);
            }
        }
        return 0;
    }
}
