package sabot.statecharts.generator;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Removes PlantUML's comments, joins continued lines, and substitutes constants. Other directives are errors. */
final class PlantUmlPreprocessor {
    private static final Pattern INLINE_COMMENT = Pattern.compile("^/'.*?'/|/'(?:(?!/').)*'/$");
    private static final Pattern STYLE_DIRECTIVE = Pattern.compile("!(?:theme|pragma|option)\\b.*|!include\\s*<.*>");
    private static final Pattern VARIABLE =
            Pattern.compile("!\\s*(?:global\\s+)?(?<name>\\$?\\w+)\\s*(?<ifAbsent>\\?)?="
                    + "\\s*(?:\"(?<doubleQuoted>[^\"]*)\"|'(?<singleQuoted>[^']*)'|(?<number>-?\\d+))");
    private static final Pattern COMPUTED_VARIABLE = Pattern.compile("!\\s*(?<name>\\$\\w+)\\s*=.*");
    private static final Pattern DEFINE = Pattern.compile("!define\\s+(?<name>\\w+)(?:\\s+(?<value>.*))?");
    private static final Pattern DIRECTIVE =
            Pattern.compile("!\\s*(?:\\$|\\w+\\s*\\??=|(?:if|ifn?def|else|elseif|end\\w*"
                    + "|include\\w*|import|define\\w*|undef|procedure|function|unquoted|final|return|while|foreach|startsub"
                    + "|assert|log|dump_memory|local|global)\\b).*");
    private static final Pattern WORD = Pattern.compile("\\\\n|\\$?\\w+");
    private static final int MAX_EXPANDED_LENGTH = 2_000_000;

    private final Map<String, String> constants = new HashMap<>();
    private final Set<String> computedVariables = new HashSet<>();
    private int expandedLength;

    /** Returns the lines that PlantUML's parser receives, without blank lines. */
    List<SourceLine> preprocess(List<SourceLine> body) {
        List<SourceLine> result = new ArrayList<>();
        for (Iterator<SourceLine> lines = removeComments(body).iterator(); lines.hasNext(); ) {
            SourceLine line = lines.next();
            while (line.text().endsWith("\\") && !line.text().endsWith("\\\\") && lines.hasNext()) {
                line = line.withText(line.text().substring(0, line.text().length() - 1)
                        + lines.next().text());
                ChartSource.checkLength(line);
            }
            if (!line.text().isEmpty() && !executeDirective(line)) {
                result.add(substituteConstants(line));
            }
        }
        return result;
    }

    /** Variables whose values are expressions are not evaluated, so only decoration may use them. */
    void checkNoComputedVariable(SourceLine text) {
        for (Matcher word = WORD.matcher(text.text()); word.find(); ) {
            if (computedVariables.contains(word.group())) {
                throw text.createError("the value of " + word.group() + " must be a number or a quoted string");
            }
        }
    }

    private static List<SourceLine> removeComments(List<SourceLine> body) {
        List<SourceLine> result = new ArrayList<>();
        for (Iterator<SourceLine> lines = body.iterator(); lines.hasNext(); ) {
            SourceLine line = lines.next();
            String text = line.text();
            if (text.startsWith("/'") && !text.contains("'/")) {
                do {
                    if (!lines.hasNext()) {
                        throw line.createUnclosedError();
                    }
                } while (!lines.next().text().endsWith("'/"));
            } else if (!isCommentLine(text)) {
                result.add(line.withText(INLINE_COMMENT.matcher(text).replaceFirst("")));
            }
        }
        return result;
    }

    /** PlantUML also discards a line that has a statement between two comments. */
    private static boolean isCommentLine(String text) {
        return text.startsWith("'") || (text.startsWith("/'") && text.endsWith("'/"));
    }

    /** Returns false if {@code line} is not a directive. */
    private boolean executeDirective(SourceLine line) {
        Matcher variable = VARIABLE.matcher(line.text());
        Matcher define = DEFINE.matcher(line.text());
        if (variable.matches()) {
            String value = Objects.requireNonNullElseGet(
                    variable.group("doubleQuoted"),
                    () -> Objects.requireNonNullElse(variable.group("singleQuoted"), variable.group("number")));
            if (variable.group("ifAbsent") == null || !constants.containsKey(variable.group("name"))) {
                constants.put(variable.group("name"), value);
            }
        } else if (variable.usePattern(COMPUTED_VARIABLE).matches()) {
            constants.remove(variable.group("name"));
            computedVariables.add(variable.group("name"));
        } else if (define.matches()) {
            SourceLine value = line.withText(Objects.requireNonNullElse(define.group("value"), ""));
            constants.put(define.group("name"), substituteConstants(value).text());
        } else if (!STYLE_DIRECTIVE.matcher(line.text()).matches()) {
            if (DIRECTIVE.matcher(line.text()).matches()) {
                throw line.createError(
                        line.quoteText() + " is not supported: a chart is one file without conditions" + " or macros");
            }
            return false;
        }
        return true;
    }

    private SourceLine substituteConstants(SourceLine line) {
        SourceLine result = line.withText(WORD.matcher(line.text())
                .replaceAll(word -> Matcher.quoteReplacement(constants.getOrDefault(word.group(), word.group()))));
        ChartSource.checkLength(result);
        expandedLength += result.text().length();
        if (expandedLength > MAX_EXPANDED_LENGTH) {
            throw line.createError("a chart may expand to at most " + MAX_EXPANDED_LENGTH + " characters");
        }
        return result;
    }
}
