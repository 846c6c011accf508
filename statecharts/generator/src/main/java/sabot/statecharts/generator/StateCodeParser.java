package sabot.statecharts.generator;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the code among the lines of text in a state's box. Text that only resembles code is an error. */
final class StateCodeParser {
    private static final String KEYWORD = "(?i:(?:on[ _]?)?(?<keyword>enter|entry|exit|update|do))";
    private static final String GUARD = "(?:\\[.*]\\s*)?";
    private static final String ACTIONS = "\\p{Ll}[\\w.]*+\\s*(?:(?:[(,;=]|\\+\\+|--|[-+*]=).*)?";

    private static final Pattern KEYWORD_CODE = Pattern.compile(KEYWORD + "\\s*(?<label>" + GUARD + "/.*)");
    private static final Pattern GUARDED_CODE = Pattern.compile("(?:after\\s*\\(|\\[).*[)\\]]\\s*/.*|/\\s*" + ACTIONS);
    private static final Pattern REACTION = Pattern.compile("(?<event>\\w++)\\s*(?=[,|\\[/]|or\\s|after\\b).*/.*");
    private static final Pattern UNKNOWN_TRIGGER = Pattern.compile("(?<trigger>(?i:(?:on|every|each|when)\\s+)?"
            + LabelTokenizer.NAME + ")\\s*(?:[(\\[][^/]*[)\\]]\\s*)?/\\s*" + ACTIONS);
    private static final Pattern MISSING_SLASH = Pattern.compile(
            KEYWORD + "(?:\\s*(?:[:=\\\\|]|[-=]>)\\s*|\\s+(?=\\p{Ll}++(?:[\\p{Lu}(]|\\.\\w)))" + ACTIONS);
    private static final Pattern ACTION_LIST = Pattern.compile(ACTIONS);
    private static final Pattern TRAILING_COMMENT = Pattern.compile("\\s*%%[^\"]*$");

    private StateCodeParser() {}

    /** Adds the code in the titles and descriptions of {@code state} to it. The first line of a title is never code. */
    static void parse(StateNode state, Directives directives) {
        Deque<SourceLine> lines = new ArrayDeque<>();
        state.titles.forEach(title -> splitLines(title).skip(1).forEach(lines::add));
        state.descriptions.forEach(description -> splitLines(description).forEach(lines::add));
        while (!lines.isEmpty()) {
            SourceLine line = lines.removeFirst();
            if (!isCode(line)) {
                checkDescriptionDoesNotResembleCode(line);
                continue;
            }
            if (state.kind != StateNode.Kind.STATE) {
                throw line.createError("the pseudostate " + state.name + " cannot have code");
            }
            while (!lines.isEmpty() && !isCode(lines.getFirst()) && line.text().matches(".*[/,]")) {
                line = line.withText(line.text() + " " + lines.removeFirst().text());
                ChartSource.checkLength(line);
            }
            SourceLine nextLine = lines.peekFirst();
            if (nextLine != null
                    && nextLine.number() == line.number()
                    && ACTION_LIST.matcher(nextLine.text()).matches()) {
                throw line.createError(nextLine.quoteText() + " may be an action or a description;"
                        + " put a comma before the line break, or move the description to its own statement");
            }
            addCode(state, line, directives);
        }
    }

    /** Adds the label of a self-transition, which is update code or, if it has a trigger, a reaction. */
    static void addInternalTransition(StateNode state, SourceLine line, Directives directives) {
        TransitionLabel label = new LabelParser(line, directives).parseSelfTransitionLabel();
        if (label.actions().isEmpty()) {
            throw line.createError("a self-transition does not exit its state, so it needs an action, as in / aim");
        }
        (label.triggers().isEmpty() ? state.updateCode : state.reactions).add(label);
    }

    private static void addCode(StateNode state, SourceLine line, Directives directives) {
        Matcher code = KEYWORD_CODE.matcher(line.text());
        if (!code.matches()) {
            addInternalTransition(state, line, directives);
            return;
        }
        List<TransitionLabel> labels = switch (code.group("keyword").toLowerCase(Locale.ROOT)) {
            case "enter", "entry" -> state.enterCode;
            case "exit" -> state.exitCode;
            default -> state.updateCode;
        };
        labels.add(new LabelParser(line.withText(code.group("label")), directives).parseTransitionLabel());
    }

    private static boolean isCode(SourceLine line) {
        Matcher reaction = REACTION.matcher(line.text());
        return KEYWORD_CODE.matcher(line.text()).matches()
                || GUARDED_CODE.matcher(line.text()).matches()
                || (reaction.matches() && EventTrigger.isEventName(reaction.group("event")));
    }

    private static void checkDescriptionDoesNotResembleCode(SourceLine line) {
        String text = TRAILING_COMMENT.matcher(line.text()).replaceFirst("");
        Matcher unknownTrigger = UNKNOWN_TRIGGER.matcher(text);
        if (unknownTrigger.matches()) {
            throw line.createError("a state's code runs on enter, exit, update or an event such as HitWall, not on \""
                    + unknownTrigger.group("trigger") + '"');
        }
        if (MISSING_SLASH.matcher(text).matches()) {
            throw line.createError(line.quoteText() + " needs a slash before its actions, as in enter / aim");
        }
    }

    private static Stream<SourceLine> splitLines(SourceLine text) {
        return LabelTokenizer.removeMarkup(text.text()).lines().map(text::withText);
    }
}
