package sabot.conformance.classic;

import java.io.Serializable;
import java.util.List;

/**
 * The parameters of a battle, in a form that both engines accept.
 *
 * @param positions the initial positions in battle file syntax; empty for random positions
 */
public record ConformanceCase(
        long seed,
        int rounds,
        int width,
        int height,
        double gunCoolingRate,
        long inactivityTurns,
        int sentryBorder,
        boolean hideEnemyNames,
        String positions,
        List<String> robots)
        implements Serializable {

    /** Returns a case with the default rules. */
    public static ConformanceCase of(long seed, int rounds, List<String> robots) {
        return new ConformanceCase(seed, rounds, 800, 600, 0.1, 450, 100, false, "", robots);
    }

    /** Parses the output of {@link #toString}. */
    public static ConformanceCase parse(String line) {
        String[] fields = line.split(";", -1);
        return new ConformanceCase(
                Long.parseLong(fields[0]),
                Integer.parseInt(fields[1]),
                Integer.parseInt(fields[2]),
                Integer.parseInt(fields[3]),
                Double.parseDouble(fields[4]),
                Long.parseLong(fields[5]),
                Integer.parseInt(fields[6]),
                Boolean.parseBoolean(fields[7]),
                fields[8],
                List.of(fields[9].split(",", -1)));
    }

    public ConformanceCase withSeed(long newSeed) {
        return new ConformanceCase(
                newSeed,
                rounds,
                width,
                height,
                gunCoolingRate,
                inactivityTurns,
                sentryBorder,
                hideEnemyNames,
                positions,
                robots);
    }

    public ConformanceCase withField(int newWidth, int newHeight) {
        return new ConformanceCase(
                seed,
                rounds,
                newWidth,
                newHeight,
                gunCoolingRate,
                inactivityTurns,
                sentryBorder,
                hideEnemyNames,
                positions,
                robots);
    }

    /** Returns the content of an equivalent {@code .battle} file, which has no seed. */
    public String toBattleFileText() {
        return String.join(
                "\n",
                "robocode.battle.numRounds=" + rounds,
                "robocode.battleField.width=" + width,
                "robocode.battleField.height=" + height,
                "robocode.battle.gunCoolingRate=" + gunCoolingRate,
                "robocode.battle.rules.inactivityTime=" + inactivityTurns,
                "robocode.battle.sentryBorderSize=" + sentryBorder,
                "robocode.battle.hideEnemyNames=" + hideEnemyNames,
                "robocode.battle.initialPositions=" + positions,
                "robocode.battle.selectedRobots=" + String.join(",", robots));
    }

    @Override
    public String toString() {
        return seed + ";" + rounds + ";" + width + ";" + height + ";" + gunCoolingRate + ";" + inactivityTurns + ";"
                + sentryBorder + ";" + hideEnemyNames + ";" + positions + ";" + String.join(",", robots);
    }
}
