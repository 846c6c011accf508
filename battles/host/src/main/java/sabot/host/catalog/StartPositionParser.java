package sabot.host.catalog;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sabot.engine.BadInputException;
import sabot.engine.StartPosition;

/** Parses classic's list of initial positions, such as {@code (80,120,90),(?,300,?)}, with headings in degrees. */
public final class StartPositionParser {
    private static final int MAX_TEXT_LENGTH = 65_536;

    /** An item ends at the first comma outside its parentheses. Without parentheses, each number is an item. */
    private static final Pattern ITEM = Pattern.compile("(?!\\z)(?:[^,(]*+\\([^)]*+\\))?[^,]*+,?");

    private static final Pattern VALID_ITEM = Pattern.compile("\\s*+(?:\\(([^()]*+)\\)|\\?)?\\s*+,?");
    private static final Pattern NUMBER = Pattern.compile("\\d++\\.?\\d*+|\\.\\d++");
    private static final Pattern VALID_VALUE =
            Pattern.compile("(?:[A-Za-z]++\\s*+[=:]\\s*+)?(?:\\+?(?:" + NUMBER + ")|\\?)|");

    private StartPositionParser() {}

    /**
     * Returns the positions that classic derives from {@code text}. Classic accepts any text: it ignores values after
     * the third, and every character of a value except digits and points. A value that is then no number is random.
     *
     * @param problemHandler receives a description of each malformed item, and may throw to reject the text
     * @throws BadInputException if {@code text} is longer than 65,536 characters
     */
    public static List<StartPosition> parsePositions(String text, Consumer<String> problemHandler) {
        if (text.length() > MAX_TEXT_LENGTH) {
            throw new BadInputException("the initial positions are longer than " + MAX_TEXT_LENGTH + " characters");
        }
        if (text.isBlank()) {
            return List.of();
        }
        List<String> items =
                ITEM.matcher(text).results().map(MatchResult::group).toList();
        items.forEach(item -> reportProblems(item, problemHandler));
        return items.stream().map(StartPositionParser::parseItem).toList();
    }

    private static StartPosition parseItem(String item) {
        // Classic ignores the values after an empty one.
        List<String> values = Stream.of(item.split(",", -1))
                .takeWhile(value -> !value.isBlank())
                .toList();
        Double degrees = parseValue(values, 2);
        return new StartPosition(
                parseValue(values, 0), parseValue(values, 1), degrees == null ? null : Math.toRadians(degrees));
    }

    private static @Nullable Double parseValue(List<String> values, int index) {
        String digits = index < values.size() ? values.get(index).replaceAll("[^\\d.]", "") : "";
        return NUMBER.matcher(digits).matches() ? Double.valueOf(digits) : null;
    }

    private static void reportProblems(String item, Consumer<String> problemHandler) {
        Matcher matcher = VALID_ITEM.matcher(item);
        if (!matcher.matches()) {
            problemHandler.accept("an initial position is (x,y,heading), not " + item.strip());
        } else if (matcher.group(1) != null) {
            Stream.of(matcher.group(1).split(",", -1))
                    .map(String::strip)
                    .filter(value -> !VALID_VALUE.matcher(value).matches())
                    .forEach(value ->
                            problemHandler.accept("an initial position takes numbers from 0 up, or ?, not " + value));
        }
    }
}
