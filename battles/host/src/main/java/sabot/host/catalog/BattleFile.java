package sabot.host.catalog;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import sabot.common.PropertiesFile;
import sabot.engine.BadInputException;
import sabot.engine.BattleSettings;
import sabot.engine.StartPosition;

/**
 * The content of a classic {@code .battle} file. Input that classic would silently ignore, such as a misspelt key, is
 * rejected.
 *
 * @param settings the rules, with classic's defaults for missing keys
 * @param robots the robot names, for {@link Catalog#resolveAll}
 * @param positions the start positions, in entry order
 */
public record BattleFile(BattleSettings settings, List<String> robots, List<StartPosition> positions) {
    private static final String WIDTH = "robocode.battleField.width";
    private static final String HEIGHT = "robocode.battleField.height";
    private static final String ROUNDS = "robocode.battle.numRounds";
    private static final String GUN_COOLING_RATE = "robocode.battle.gunCoolingRate";
    private static final String INACTIVITY = "robocode.battle.rules.inactivityTime";
    private static final String BORDER = "robocode.battle.sentryBorderSize";
    private static final String HIDE_NAMES = "robocode.battle.hideEnemyNames";
    private static final String ROBOTS = "robocode.battle.selectedRobots";
    private static final String POSITIONS = "robocode.battle.initialPositions";
    private static final List<String> KEYS =
            List.of(WIDTH, HEIGHT, ROUNDS, GUN_COOLING_RATE, INACTIVITY, BORDER, HIDE_NAMES, ROBOTS, POSITIONS);

    /** Parses command-line {@code arguments}: either one battle file, or robot names with the default rules. */
    public static BattleFile of(List<String> arguments) {
        if (arguments.stream()
                .noneMatch(argument -> argument.toLowerCase(Locale.ROOT).endsWith(".battle"))) {
            return new BattleFile(BattleSettings.DEFAULT, arguments, List.of());
        }
        if (arguments.size() > 1) {
            throw new BadInputException("give either one .battle file or robots, not " + String.join(" ", arguments));
        }
        return read(Path.of(arguments.getFirst()));
    }

    /**
     * Reads the battle file at {@code path}.
     *
     * @throws BadInputException if the file is unreadable, names no robots, or has an invalid key or value
     */
    public static BattleFile read(Path path) {
        return read(path, problem -> {
            throw new BadInputException(problem);
        });
    }

    /**
     * Reads the battle file at {@code path}, and handles an unknown key or a malformed position as classic does.
     *
     * @param problemHandler receives a description of each unknown key and malformed position
     * @throws BadInputException if the file is unreadable, names no robots, or has another invalid value
     */
    public static BattleFile read(Path path, Consumer<String> problemHandler) {
        PropertiesFile file = PropertiesFile.read(path);
        List<String> robots = file.getList(ROBOTS);
        try {
            file.getKeys().forEach(key -> reportUnknownKey(key, problemHandler));
            if (robots.isEmpty()) {
                throw new BadInputException(ROBOTS + " names no robots");
            }
            return new BattleFile(
                    parseSettings(file),
                    robots,
                    StartPositionParser.parsePositions(file.get(POSITIONS), problemHandler));
        } catch (BadInputException e) {
            throw new BadInputException(path + ": " + e.getMessage(), e);
        }
    }

    private static BattleSettings parseSettings(PropertiesFile file) {
        BattleSettings defaults = BattleSettings.DEFAULT;
        String expectedInteger = "an integer in its range";
        return new BattleSettings(
                parseValue(file, WIDTH, defaults.width(), Integer::valueOf, expectedInteger),
                parseValue(file, HEIGHT, defaults.height(), Integer::valueOf, expectedInteger),
                parseValue(file, ROUNDS, defaults.rounds(), Integer::valueOf, expectedInteger),
                parseValue(file, GUN_COOLING_RATE, defaults.gunCoolingRate(), Double::valueOf, "a number such as 0.1"),
                parseValue(file, INACTIVITY, defaults.inactivityTurns(), Long::valueOf, expectedInteger),
                parseValue(file, BORDER, defaults.sentryBorder(), Integer::valueOf, expectedInteger),
                parseValue(file, HIDE_NAMES, defaults.hideEnemyNames(), BattleFile::parseBoolean, "true or false"));
    }

    private static <T> T parseValue(
            PropertiesFile file, String key, T defaultValue, Function<String, T> parser, String expected) {
        String text = file.get(key);
        try {
            return text.isEmpty() ? defaultValue : parser.apply(text);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(key + " must be " + expected + ", not " + text, e);
        }
    }

    private static boolean parseBoolean(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true" -> true;
            case "false" -> false;
            default -> throw new IllegalArgumentException(text);
        };
    }

    private static void reportUnknownKey(String key, Consumer<String> problemHandler) {
        if (KEYS.stream().noneMatch(key::equalsIgnoreCase)) {
            List<String> suggestions = NameSuggester.findSimilarNames(KEYS, key);
            if (!suggestions.isEmpty()) {
                problemHandler.accept("unknown key " + key + "; did you mean " + suggestions.getFirst() + "?");
            } else if (key.toLowerCase(Locale.ROOT).startsWith("robocode.battle")) {
                problemHandler.accept("unknown key " + key + "; the keys are " + String.join(", ", KEYS));
            }
        }
    }
}
