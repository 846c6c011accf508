package sabot.statecharts.generator;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sabot.statecharts.generator.Diagram.Arrow;
import sabot.statecharts.generator.StateNode.Kind;

/**
 * Parses a PlantUML state diagram. Like PlantUML, it processes all declarations and descriptions before any arrow; a
 * state's parent is the first block that references it in that order.
 */
final class PlantUmlParser {
    static final String COLOR = "#(?:(?:back|line|text|header|shadowing):|[^\\s{:])*+";

    private static final String ID = "[\\p{L}\\p{N}_.]+";
    private static final String ENDPOINT = "[\\p{L}\\p{N}_.:]+(?:\\[H\\*?])?|\\[\\*]|\\[H\\*?]|==+\\w+==+";
    private static final String STYLE = "(?:\\[[^]]*])?";
    private static final String DIRECTION = "(?:left|right|up|down|le?|ri?|u|do?)?";
    private static final String NAME_AND_TITLE =
            "(?:\"(?<title>[^\"]+)\"\\s+as\\s+)?\"?(?<id>" + ID + ")\"?" + "(?:\\s+as\\s+\"(?<titleAfter>[^\"]+)\")?";
    private static final String TAGS_STEREOTYPES_AND_STYLES =
            "(?:\\s*\\$\\w+)*+(?:\\s*<<(?<stereotype>[^<>]+)>>)?(?:\\s*(?:<<[^<>]+>>|\\$\\w+|\\[\\[.*?]]|" + COLOR
                    + "))*+";
    private static final String BLOCK_START = "(?<block>\\s*\\{|\\s+begin)";

    private static final Pattern ARROW = compile("(?<left>" + ENDPOINT + ")\\s*"
            + "(?<shaft>x?-++" + STYLE + DIRECTION + STYLE + "-*+>(?:o\\s+)?"
            + "|(?<reversed>(?:o\\s+)?<)-*" + STYLE + DIRECTION + STYLE + "-++x?)"
            + "\\s*(?<right>" + ENDPOINT + ")\\s*(?:<<[^<>]+>>\\s*)?(?::(?<text>.*))?");
    private static final Pattern HIDDEN_STYLE = compile(".*[\\[,]hidden[],].*");
    private static final Pattern DECLARATION = compile(
            "state\\s+" + NAME_AND_TITLE + TAGS_STEREOTYPES_AND_STYLES + "(?:" + BLOCK_START + "|\\s*:(?<text>.*))?");
    private static final Pattern FRAME =
            compile("frame\\s+" + NAME_AND_TITLE + TAGS_STEREOTYPES_AND_STYLES + BLOCK_START);
    private static final Pattern DESCRIPTION = compile("\"?(?<id>" + ID + ")\"?\\s*:(?<text>.*)");
    private static final Pattern BLOCK_END = compile("}|end\\s?state");
    private static final Pattern REGION_SEPARATOR = compile("--+|\\|\\|+");
    private static final Pattern HISTORY = compile("(?<composite>.*)\\[H(?<deep>\\*)?]");
    private static final Pattern NO_SEPARATOR = compile("set\\s+(?:namespace)?separator\\s+(?:none|null)");
    private static final Pattern REMOVAL = compile("(?:hide|remove)\\s+(?<name>.*)");

    private record ArrowStatement(MatchResult match, StateNode scope, SourceLine line) {}

    private final Diagram diagram;
    private final PlantUmlPreprocessor preprocessor = new PlantUmlPreprocessor();
    private final PlantUmlDecoration decoration = new PlantUmlDecoration();
    private final Deque<StateNode> scopes = new ArrayDeque<>();
    private final List<ArrowStatement> arrowStatements = new ArrayList<>();
    private final Set<String> frameNames = new HashSet<>();
    private boolean isDotASeparator = true;

    private PlantUmlParser(SourceLine header) {
        diagram = new Diagram(header);
        scopes.push(diagram.root);
    }

    static Diagram parse(ChartSource source) {
        PlantUmlParser parser = new PlantUmlParser(source.header());
        for (Iterator<SourceLine> lines =
                        parser.preprocessor.preprocess(source.body()).iterator();
                lines.hasNext(); ) {
            parser.parseStatement(lines.next(), lines);
        }
        if (parser.scopes.size() > 1) {
            StateNode scope = parser.scopes.getFirst();
            throw scope.firstMention.createError("a block in " + scope.name + " has no closing }");
        }
        parser.arrowStatements.forEach(parser::addArrow);
        for (StateNode node : parser.diagram.getNodes()) {
            node.descriptions.forEach(parser.preprocessor::checkNoComputedVariable);
        }
        parser.diagram.arrows.forEach(arrow -> parser.preprocessor.checkNoComputedVariable(arrow.label()));
        return parser.diagram.finish();
    }

    private void parseStatement(SourceLine line, Iterator<SourceLine> nextLines) {
        StateNode scope = scopes.getFirst();
        Matcher matcher = DECLARATION.matcher(line.text());
        if (matcher.matches()) {
            declareState(matcher, scope, line);
        } else if (matcher.usePattern(ARROW).matches()) {
            arrowStatements.add(new ArrowStatement(matcher.toMatchResult(), scope, line));
        } else if (matcher.usePattern(DESCRIPTION).matches()) {
            mentionState(matcher.group("id"), Kind.STATE, scope, line)
                    .descriptions
                    .add(line.withText(matcher.group("text")));
        } else if (matcher.usePattern(BLOCK_END).matches() && scopes.size() > 1) {
            scopes.pop();
        } else if (matcher.usePattern(REGION_SEPARATOR).matches()) {
            scopes.push(diagram.addRegion(scopes.pop(), line));
        } else if (matcher.usePattern(FRAME).matches()) {
            // A frame affects only the rendered diagram, so it creates no scope.
            frameNames.add(matcher.group("id"));
            scopes.push(scope);
        } else if (matcher.usePattern(NO_SEPARATOR).matches()) {
            isDotASeparator = false;
        } else if (!decoration.skip(line, nextLines)) {
            if (!matcher.usePattern(REMOVAL).matches()) {
                throw line.createSyntaxError();
            }
            if (!decoration.isBoxName(matcher.group("name"))) {
                throw line.createError(
                        line.quoteText() + " may hide states that the robot still uses; delete the line");
            }
        }
    }

    private void declareState(MatchResult declaration, StateNode scope, SourceLine line) {
        Kind kind = getKind(Objects.requireNonNullElse(declaration.group("stereotype"), ""), line);
        StateNode state = mentionState(declaration.group("id"), kind, scope, line);
        if (scope.isWithin(state)) {
            throw line.createError("state " + state.name + " cannot contain itself");
        }
        for (String group : List.of("title", "titleAfter")) {
            Optional.ofNullable(declaration.group(group)).map(line::withText).ifPresent(state.titles::add);
        }
        Optional.ofNullable(declaration.group("text")).map(line::withText).ifPresent(state.descriptions::add);
        if (declaration.group("block") == null) {
            checkRegionOfMention(state, scope, line);
        } else if (state.kind == Kind.STATE) {
            scopes.push(state);
        } else {
            throw line.createError("the pseudostate " + state.name + " cannot have a block");
        }
    }

    private static Kind getKind(String stereotype, SourceLine line) {
        return switch (stereotype.strip().toLowerCase(Locale.ROOT)) {
            case "choice", "junction", "entrypoint", "exitpoint" -> Kind.CHOICE;
            case "start" -> Kind.INITIAL;
            case "end" -> Kind.FINAL;
            case "history" -> Kind.SHALLOW_HISTORY;
            case "history*" -> Kind.DEEP_HISTORY;
            case "fork", "join", "inputpin", "outputpin", "expansioninput", "expansionoutput" ->
                throw line.createError("<<" + stereotype + ">> is not supported; use regions for concurrency");
            default -> Kind.STATE;
        };
    }

    private void addArrow(ArrowStatement statement) {
        MatchResult match = statement.match;
        SourceLine line = statement.line;
        boolean isReversed = match.group("reversed") != null;
        StateNode source = mentionEndpoint(match.group(isReversed ? "right" : "left"), Kind.INITIAL, statement);
        StateNode target = mentionEndpoint(match.group(isReversed ? "left" : "right"), Kind.FINAL, statement);
        if (source == null || target == null) {
            return;
        }
        if (!findEnclosingNonFirstRegion(source).equals(findEnclosingNonFirstRegion(target))) {
            throw createRegionError(line);
        }
        if (!HIDDEN_STYLE.matcher(match.group("shaft")).matches()) {
            String label = Objects.requireNonNullElse(match.group("text"), "");
            diagram.arrows.add(new Arrow(source, target, line.withText(label)));
        }
    }

    /** Returns the node at one end of an arrow, or null for a note. {@code [*]} has the kind {@code terminalKind}. */
    private @Nullable StateNode mentionEndpoint(String id, Kind terminalKind, ArrowStatement statement) {
        StateNode scope = statement.scope;
        SourceLine line = statement.line;
        Matcher history = HISTORY.matcher(id);
        if (id.equals(Diagram.TERMINAL)) {
            return diagram.getTerminal(scope, terminalKind, line);
        } else if (id.startsWith("==")) {
            throw line.createError("synchronization bars are not supported; use regions for concurrency");
        } else if (id.contains(":")) {
            throw line.createError("PlantUML draws a state named " + id + "; put a space after the colon");
        } else if (decoration.isBoxName(id)) {
            return null;
        } else if (history.matches()) {
            String name = history.group("composite");
            StateNode composite = name.isEmpty() ? scope : mentionState(name, Kind.STATE, scope, line);
            if (!name.isEmpty() && composite == scope) {
                throw line.createError("inside " + name + ", write its history state without the name, as in [H]");
            }
            return diagram.getHistory(composite, history.group("deep") != null, line);
        }
        StateNode state = mentionState(id, Kind.STATE, scope, line);
        if (state != scope) {
            checkRegionOfMention(state, scope, line);
        }
        return state;
    }

    private StateNode mentionState(String id, Kind kind, StateNode scope, SourceLine line) {
        if (frameNames.contains(id)) {
            throw line.createError(id + " is a frame, not a state");
        }
        if (!id.contains(".") || !isDotASeparator) {
            return diagram.mentionState(id, kind, scope, line);
        }
        // A qualified name starts at the top level if its first segment exists there, and otherwise in the scope.
        List<String> segments = List.of(id.split("\\.", -1));
        StateNode first = diagram.findState(segments.getFirst());
        StateNode state = first != null && first.parent == diagram.root ? diagram.root : scope;
        for (int i = 0; i < segments.size(); i++) {
            StateNode parent = state;
            state = diagram.mentionState(segments.get(i), i == segments.size() - 1 ? kind : Kind.STATE, parent, line);
            if (state.parent != parent) {
                throw line.createError("PlantUML draws a second state named " + state.name + " for " + id
                        + "; state names must be unique in a chart");
            }
        }
        return state;
    }

    private static void checkRegionOfMention(StateNode state, StateNode scope, SourceLine line) {
        StateNode parent = Objects.requireNonNull(state.parent);
        if (parent != scope && (scope.kind == Kind.REGION || parent.kind == Kind.REGION)) {
            throw createRegionError(line);
        }
    }

    /** Returns the innermost region around {@code node} that follows a separator. */
    private static Optional<StateNode> findEnclosingNonFirstRegion(StateNode node) {
        return node.getSelfAndAncestors().stream()
                .filter(ancestor -> ancestor.kind == Kind.REGION)
                .findFirst();
    }

    private static ChartException createRegionError(SourceLine line) {
        return line.createError("PlantUML does not draw a statement that crosses the border of a region other than"
                + " the first; connect the transition to the composite state instead");
    }

    private static Pattern compile(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }
}
