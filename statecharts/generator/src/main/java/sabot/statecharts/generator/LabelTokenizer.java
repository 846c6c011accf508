package sabot.statecharts.generator;

import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tokens of a label, with a cursor. */
final class LabelTokenizer {
    static final String NAME = "[\\p{L}_][\\p{L}\\p{N}_]*+";
    static final String NUMBER = "\\d+(?:\\.\\d+)?";
    static final String STRING = "\"[^\"\\n]*\"";

    private static final int MAX_TOKEN_COUNT = 400;
    private static final Pattern TOKEN =
            Pattern.compile(STRING + "|%%.*|" + NAME + "|" + NUMBER + "|&&|\\|\\||\\+\\+|--|[-+*<>=!]=|\\S");
    private static final Pattern MARKUP =
            Pattern.compile("(?i)(?<string>" + STRING + ")|(?<lineBreak><br\\s*/?>|\\\\[nlr])"
                    + "|</?(?:b|i|u|em|strong|code|small|color|size|font)>|<(?:color|size):[#\\w]+>|\\*\\*");
    private static final Map<String, String> OPERATORS_BY_WORD = Map.of("and", "&&", "or", "||", "not", "!");

    private final SourceLine line;
    private final List<String> tokens;
    private int index;

    LabelTokenizer(SourceLine line) {
        this.line = line;
        tokens = TOKEN.matcher(removeMarkup(line.text()))
                .results()
                .map(MatchResult::group)
                .filter(token -> !token.startsWith("%%"))
                .map(token -> OPERATORS_BY_WORD.getOrDefault(token, token))
                .toList();
        if (tokens.size() > MAX_TOKEN_COUNT) {
            throw line.createError("a label may have at most " + MAX_TOKEN_COUNT + " tokens; move some into a method");
        }
    }

    /** Removes font markup, and turns line break markup into newlines. String literals are unchanged. */
    static String removeMarkup(String text) {
        return MARKUP.matcher(text).replaceAll(markup -> {
            if (markup.group("string") != null) {
                return Matcher.quoteReplacement(markup.group());
            }
            return markup.group("lineBreak") != null ? "\n" : "";
        });
    }

    boolean contains(String token) {
        return tokens.contains(token);
    }

    boolean hasNext() {
        return index < tokens.size();
    }

    /** Returns the next token, or an empty string at the end. */
    String peek() {
        return peek(0);
    }

    /** Returns the token {@code offset} positions from the next one, or an empty string if there is none. */
    String peek(int offset) {
        return index + offset >= 0 && index + offset < tokens.size() ? tokens.get(index + offset) : "";
    }

    String next() {
        return tokens.get(index++);
    }

    boolean accept(String token) {
        boolean isNext = peek().equals(token);
        if (isNext) {
            index++;
        }
        return isNext;
    }

    void expect(String token) {
        if (!accept(token)) {
            throw line.createError("expected \"" + token + "\" in " + line.quoteText());
        }
    }

    ChartException createUnexpectedTokenError() {
        String found = hasNext() ? line.withText(peek()).quoteText() + " in" : "end of";
        return line.createError("unexpected " + found + " " + line.quoteText()
                + "; a label has the form HitWall [hasTarget] / aim, fire");
    }
}
