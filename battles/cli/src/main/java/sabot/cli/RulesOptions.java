package sabot.cli;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sabot.engine.BadInputException;
import sabot.engine.BattleSettings;

/** The {@code --rounds} and {@code --field} options. */
final class RulesOptions {
    private static final Pattern FIELD_SIZE = Pattern.compile("\\s*(\\d{1,9})\\s*[xX\u00d7]\\s*(\\d{1,9})\\s*");

    @Option(names = "--rounds", paramLabel = "N", description = "Rounds in a battle (default: 10, or the game's).")
    @Nullable
    Integer rounds;

    @Option(
            names = "--field",
            paramLabel = "WxH",
            description = "The size of the field (default: 800x600, or the game's).")
    @Nullable
    String field;

    /** Returns {@code settings} with the values of the options that are present. */
    BattleSettings applyTo(BattleSettings settings) {
        BattleSettings settingsWithRounds = rounds == null ? settings : settings.withRounds(rounds);
        if (field == null) {
            return settingsWithRounds;
        }
        Matcher sizeMatcher = FIELD_SIZE.matcher(field);
        if (!sizeMatcher.matches()) {
            throw new BadInputException("--field takes a size such as 800x600, not " + field);
        }
        return settingsWithRounds.withField(
                Integer.parseInt(sizeMatcher.group(1)), Integer.parseInt(sizeMatcher.group(2)));
    }
}
