package sabot.arena.analysis;

/** A sum in {@link MatchupStatistics} that is divided into bins, whose indexes count from 0. */
public enum Distribution {
    SHOTS_BY_ROUND,
    HITS_BY_ROUND,
    SCORE_BY_ROUND,
    /** Binned by the distance at firing, with a bin width of {@link #DISTANCE_BIN_WIDTH}. */
    SHOTS_BY_DISTANCE,
    HITS_BY_DISTANCE,
    /** Binned by the bullet's guess factor (see {@link #getGuessFactor}), clamped to [-1, 1]. */
    SHOTS_BY_GUESS_FACTOR,
    HITS_BY_GUESS_FACTOR,
    /** Binned by the midpoint of the guess factor range that would have hit the opponent. */
    VISITS_BY_GUESS_FACTOR,
    /**
     * Binned by the robot's position when hit, in a square grid of {@link #MAP_SIZE} rows, in row-major order from the
     * south-west corner.
     */
    HITS_TAKEN_BY_CELL;

    public static final int DISTANCE_BIN_WIDTH = 100;
    public static final int GUESS_FACTOR_BIN_COUNT = 21;
    public static final int MAP_SIZE = 12;
    private static final int MIDDLE_BIN = GUESS_FACTOR_BIN_COUNT / 2;

    /** Returns the guess factor in the middle of {@code bin}, from -1 to 1. */
    public static double getGuessFactor(int bin) {
        return (double) (bin - MIDDLE_BIN) / MIDDLE_BIN;
    }

    static int getGuessFactorBin(double guessFactor) {
        return MIDDLE_BIN + (int) Math.round(Math.clamp(guessFactor, -1, 1) * MIDDLE_BIN);
    }
}
