package sabot.statecharts.generator;

import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A cursor over source lines, for patterns that may end within a line or span several. */
final class LineScanner {
    private final String text;
    private final TreeMap<Integer, SourceLine> linesByOffset = new TreeMap<>();
    private int offset;
    private @Nullable MatchResult lastMatch;

    LineScanner(List<SourceLine> lines) {
        StringBuilder joined = new StringBuilder();
        for (SourceLine line : lines) {
            linesByOffset.put(joined.length(), line);
            joined.append(line.text()).append('\n');
        }
        text = joined.toString();
    }

    /** Advances past white space, and returns whether any text remains. */
    boolean skipWhiteSpace() {
        while (offset < text.length() && Character.isWhitespace(text.charAt(offset))) {
            offset++;
        }
        return offset < text.length();
    }

    SourceLine getRestOfLine() {
        SourceLine line =
                Objects.requireNonNull(linesByOffset.floorEntry(offset)).getValue();
        return line.withText(text.substring(offset, text.indexOf('\n', offset)));
    }

    boolean isAt(Pattern pattern) {
        return createMatcher(pattern).lookingAt();
    }

    /** Advances past {@code pattern} if it matches at the cursor. */
    boolean accept(Pattern pattern) {
        Matcher matcher = createMatcher(pattern);
        boolean isMatch = matcher.lookingAt();
        if (isMatch) {
            lastMatch = matcher;
            offset = matcher.end();
        }
        return isMatch;
    }

    /** Returns the match of the last successful {@link #accept}. */
    MatchResult getMatch() {
        return Objects.requireNonNull(lastMatch);
    }

    private Matcher createMatcher(Pattern pattern) {
        return pattern.matcher(text).region(offset, text.length());
    }
}
