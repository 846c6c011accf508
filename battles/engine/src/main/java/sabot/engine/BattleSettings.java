package sabot.engine;

import java.io.Serializable;

/**
 * The configurable rules of a battle. Immutable. The constructor and the copy methods throw
 * {@link BadInputException} for a value outside its range.
 *
 * @param width the battlefield's width in pixels, from 400 to 5,000
 * @param height the battlefield's height in pixels, from 400 to 5,000
 * @param rounds the number of rounds, from 1 to 1,000,000
 * @param gunCoolingRate the gun heat lost per turn; finite and above 0
 * @param inactivityTurns the number of inactive turns after which every tank loses energy, from 0 to 1,000,000,000
 * @param sentryBorder the width in pixels of the strip along the walls that sentries guard, from 50 to 5,000
 * @param hideEnemyNames whether events name an opponent by its index, as in {@code #1}
 */
public record BattleSettings(
        int width,
        int height,
        int rounds,
        double gunCoolingRate,
        long inactivityTurns,
        int sentryBorder,
        boolean hideEnemyNames)
        implements Serializable {
    public static final int MIN_FIELD = 400;
    public static final int MAX_FIELD = 5000;
    public static final int MAX_ROUNDS = 1_000_000;
    public static final long MAX_INACTIVITY_TURNS = 1_000_000_000;
    public static final int MIN_SENTRY_BORDER = 50;

    public static final BattleSettings DEFAULT = new BattleSettings(800, 600, 10, 0.1, 450, 100, false);

    public BattleSettings {
        requireRange("field width", width, MIN_FIELD, MAX_FIELD);
        requireRange("field height", height, MIN_FIELD, MAX_FIELD);
        requireRange("number of rounds", rounds, 1, MAX_ROUNDS);
        requireRange("inactivity time", inactivityTurns, 0, MAX_INACTIVITY_TURNS);
        requireRange("sentry border size", sentryBorder, MIN_SENTRY_BORDER, MAX_FIELD);
        if (!(gunCoolingRate > 0 && Double.isFinite(gunCoolingRate))) {
            throw new BadInputException("gun cooling rate must be a number above 0, not " + gunCoolingRate);
        }
    }

    /** Returns a copy with a battlefield of {@code newWidth} by {@code newHeight} pixels. */
    public BattleSettings withField(int newWidth, int newHeight) {
        return new BattleSettings(
                newWidth, newHeight, rounds, gunCoolingRate, inactivityTurns, sentryBorder, hideEnemyNames);
    }

    /** Returns a copy with {@code newRounds} rounds. */
    public BattleSettings withRounds(int newRounds) {
        return new BattleSettings(
                width, height, newRounds, gunCoolingRate, inactivityTurns, sentryBorder, hideEnemyNames);
    }

    /** Returns whether the point lies in the area that the sentry border encloses. */
    boolean isInSafeZone(double x, double y) {
        return x > sentryBorder && x < width - sentryBorder && y > sentryBorder && y < height - sentryBorder;
    }

    private static void requireRange(String settingName, long value, long min, long max) {
        if (value < min || value > max) {
            throw new BadInputException(settingName + " must be from " + min + " to " + max + ", not " + value);
        }
    }
}
