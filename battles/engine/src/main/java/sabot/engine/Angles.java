package sabot.engine;

import robocode.util.Utils;

/**
 * Normalizes angles with results bit-identical to those of {@link Utils}, but skips the slow {@code %} for magnitudes
 * below 4 PI.
 */
public final class Angles {
    private static final double FULL_TURN = 2 * Math.PI;

    private Angles() {}

    /** Returns the equivalent of {@code radians} in [0, 2 PI]. */
    public static double normalizeAbsolute(double radians) {
        double wrapped = removeFullTurns(radians);
        return wrapped >= 0 ? wrapped : wrapped + FULL_TURN;
    }

    /** Returns the equivalent of {@code radians} in [-PI, PI). */
    public static double normalizeRelative(double radians) {
        double wrapped = removeFullTurns(radians);
        if (wrapped >= Math.PI) {
            return wrapped - FULL_TURN;
        }
        return wrapped < -Math.PI ? wrapped + FULL_TURN : wrapped;
    }

    private static double removeFullTurns(double radians) {
        double magnitude = Math.abs(radians);
        if (magnitude < FULL_TURN) {
            return radians;
        }
        // The subtraction is exact, because its operands are within a factor of two of each other.
        return magnitude < 2 * FULL_TURN ? Math.copySign(magnitude - FULL_TURN, radians) : radians % FULL_TURN;
    }
}
