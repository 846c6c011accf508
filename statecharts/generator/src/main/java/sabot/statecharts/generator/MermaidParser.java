package sabot.statecharts.generator;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import sabot.statecharts.generator.Diagram.Arrow;
import sabot.statecharts.generator.StateNode.Kind;

/** Parses a Mermaid state diagram. A statement that Mermaid would render with an unintended meaning is an error. */
final class MermaidParser {
    private static final String ID = "\\[\\*]|(?:(?!%%)[^-:{\\s])++";
    private static final String STYLE_CLASS = "(?:\\h*:::\\h*\\w+(?:-\\w+)*+;?)?";
    private static final String TEXT = "(?:\\h*:(?<text>(?:#\\w+;|[^:;\\n]|:(?=[^:;\\n]))*+))?";
    private static final String BLOCK_START = "(?<block>\\s*\\{)?";

    private static final Pattern COMMENT = compile("%%\\{(?s:.*?)}%%|%%(?!\\{).*|#.*");
    private static final Pattern DIRECTION = compile(".*direction\\s+(?:TB|BT|RL|LR).*");
    private static final Pattern IGNORABLE_DIRECTION_LINE =
            compile("(?:direction|note|accTitle|accDescr|classDef|click)\\b.*");
    private static final Pattern STYLE = compile("(?:classDef|class|style)\\h+\\w.*");
    private static final Pattern TOP_LEVEL_DECORATION = compile("acc(?:Title|Descr)\\h*:\\s*.*|accDescr\\s*\\{[^}]*}"
            + "|click\\h+[^-:\\s].*|hide empty description\\b|scale\\h+\\d+\\h+width\\b");
    private static final Pattern FLOATING_NOTE = compile("note\\h+\"[^\"]*\"\\h*as\\b.*");
    private static final Pattern NOTE = compile(
            "note\\h+(?:left|right) of\\h+(?<id>" + ID + ")" + "(?:\\s*:(?:#\\w+;|[^;\\n])*+|(?s:.*?)\\nend note\\b)");
    private static final Pattern UNCLOSED_BLOCK = compile("note\\h+(?:left|right) of\\b|accDescr\\s*\\{|%%\\{");
    private static final Pattern STATE_KEYWORD = compile("state\\h");
    private static final Pattern STEREOTYPED_STATE =
            compile("state\\h+(?<id>[^\\s\"<\\[]+)\\h*(?:<<|\\[\\[)(?<stereotype>[\\w*]+)(?:>>|]])");
    private static final Pattern NEXT_LINE_STEREOTYPE = compile("\\s++.*(?:<<|\\[\\[)choice");
    private static final Pattern TITLED_STATE = compile("state\\h+\"(?<title>[^\"]*)\"\\h*as\\h+(?<id>" + ID + ")"
            + "(?:(?<block>\\s*\\{)|:::[\\w-]+|\\h*:(?<text>[^:{\\n]*))?");
    private static final Pattern STATE = compile("state\\h+(?<id>[^\\s{\"%]+)" + BLOCK_START);
    private static final Pattern TRANSITION =
            compile("(?<source>" + ID + ")" + STYLE_CLASS + "\\h*-->\\h*(?<target>" + ID + ")" + STYLE_CLASS + TEXT);
    private static final Pattern DESCRIPTION = compile("(?<id>" + ID + ")" + STYLE_CLASS + TEXT);
    private static final Pattern REGION_SEPARATOR = compile("--(?![->])");
    private static final Pattern BLOCK_END = compile("}");
    private static final Pattern STATEMENT_END = compile("\\h*(?:\\n|}|%%|#)");
    private static final Pattern HISTORY = compile("(?<composite>.*)\\[H(?<deep>\\*)?]");
    private static final Pattern PSEUDOSTATE_STEREOTYPE =
            compile("fork|join|start|end|junction|history\\*?|entryPoint|exitPoint");
    private static final Pattern ENTITY = Pattern.compile("#(?:(\\d+)|(\\w+));");

    private final LineScanner scanner;
    private final Diagram diagram;
    private final Deque<StateNode> scopes = new ArrayDeque<>();
    private final Set<StateNode> statesWithBlock = new HashSet<>();
    private final Map<StateNode, SourceLine> duplicateBlockLinesByState = new LinkedHashMap<>();
    private final Set<String> declaredNames = new HashSet<>();

    private MermaidParser(ChartSource source) {
        // Mermaid removes comment lines before it reads anything else, even inside a note.
        List<SourceLine> lines = source.body().stream()
                .filter(line -> !line.text().startsWith("%%") || line.text().startsWith("%%{"))
                .toList();
        scanner = new LineScanner(lines);
        diagram = new Diagram(source.header());
        scopes.push(diagram.root);
    }

    static Diagram parse(ChartSource source) {
        MermaidParser parser = new MermaidParser(source);
        while (parser.scanner.skipWhiteSpace()) {
            SourceLine line = parser.scanner.getRestOfLine();
            if (!parser.skipDecoration(line)) {
                parser.parseStatement(line);
            }
        }
        return parser.finish();
    }

    private boolean skipDecoration(SourceLine line) {
        if (scanner.accept(COMMENT)) {
            return true;
        }
        boolean isTopLevel = scopes.size() == 1;
        boolean keywordTakesPrecedence = !isTopLevel && (scanner.isAt(STATE_KEYWORD) || scanner.isAt(STYLE));
        if (!keywordTakesPrecedence && scanner.accept(DIRECTION)) {
            if (!IGNORABLE_DIRECTION_LINE.matcher(scanner.getMatch().group()).matches()) {
                throw line.createError("Mermaid does not draw " + line.quoteText()
                        + ", because \"direction\" followed by TB, BT, RL or LR makes a line a layout statement");
            }
            return true;
        }
        return scanner.accept(STYLE)
                || scanner.accept(FLOATING_NOTE)
                || (isTopLevel && scanner.accept(TOP_LEVEL_DECORATION));
    }

    private void parseStatement(SourceLine line) {
        if (scopes.size() > 1 && scanner.accept(BLOCK_END)) {
            scopes.pop();
        } else if (scanner.accept(REGION_SEPARATOR)) {
            scopes.push(diagram.addRegion(scopes.pop(), line));
        } else if (scanner.accept(NOTE)) {
            checkStatementEnd(line);
            mentionNode(scanner.getMatch().group("id"), Kind.INITIAL, line);
        } else if (scanner.isAt(UNCLOSED_BLOCK)) {
            throw line.createUnclosedError();
        } else if (scanner.isAt(STATE_KEYWORD)) {
            parseStateDeclaration(line);
        } else if (scanner.accept(TRANSITION)) {
            checkStatementEnd(line);
            MatchResult transition = scanner.getMatch();
            diagram.arrows.add(new Arrow(
                    mentionNode(transition.group("source"), Kind.INITIAL, line),
                    mentionNode(transition.group("target"), Kind.FINAL, line),
                    decodeText(transition, "text", line)));
        } else if (!scanner.isAt(BLOCK_END) && scanner.accept(DESCRIPTION)) {
            checkStatementEnd(line);
            addDescription(mentionNode(scanner.getMatch().group("id"), Kind.INITIAL, line), scanner.getMatch(), line);
        } else {
            throw line.createSyntaxError();
        }
    }

    private void parseStateDeclaration(SourceLine line) {
        if (scanner.accept(STEREOTYPED_STATE)) {
            checkStatementEnd(line);
            declareStereotype(scanner.getMatch().group("id"), scanner.getMatch().group("stereotype"), line);
            return;
        }
        boolean hasTitle = scanner.accept(TITLED_STATE);
        if (!hasTitle && !scanner.accept(STATE)) {
            throw line.createSyntaxError();
        }
        MatchResult declaration = scanner.getMatch();
        boolean hasBlock = declaration.group("block") != null;
        if (!hasBlock) {
            checkStatementEnd(line);
        }
        if (!hasTitle && !hasBlock) {
            if (scanner.isAt(NEXT_LINE_STEREOTYPE)) {
                throw line.createError("Mermaid misreads a <<choice>> that directly follows " + line.quoteText()
                        + "; swap the two lines");
            }
            // Mermaid neither draws nor moves a state for such a line.
            declaredNames.add(declaration.group("id"));
            return;
        }
        StateNode state = mentionState(declaration.group("id"), Kind.STATE, line);
        if (hasTitle) {
            state.titles.add(decodeText(declaration, "title", line));
            addDescription(state, declaration, line);
        }
        if (state.kind == Kind.CHOICE) {
            throw line.createError("Mermaid does not draw " + state.name + " as a choice if it has a title or a block");
        }
        if (hasBlock) {
            openBlock(state, line);
        }
    }

    private void declareStereotype(String name, String stereotype, SourceLine line) {
        if (stereotype.equalsIgnoreCase("choice")) {
            mentionState(name, Kind.CHOICE, line);
        } else if (PSEUDOSTATE_STEREOTYPE.matcher(stereotype).matches()) {
            throw line.createError("<<" + stereotype + ">> is not supported in Mermaid charts;"
                    + " use <<choice>>, [*], regions, or a target such as Fighting[H]");
        } else {
            declaredNames.add(name);
        }
    }

    private void openBlock(StateNode state, SourceLine line) {
        if (!statesWithBlock.add(state)) {
            duplicateBlockLinesByState.put(state, line);
        }
        if (scopes.contains(state)) {
            throw line.createError("state " + state.name + " cannot contain itself");
        }
        scopes.push(state);
    }

    private void addDescription(StateNode state, MatchResult statement, SourceLine line) {
        SourceLine description = decodeText(statement, "text", line);
        if (!description.text().isEmpty()) {
            if (state.kind != Kind.STATE) {
                throw line.createError("Mermaid draws " + state.name + " as a plain state if it has a description");
            }
            state.descriptions.add(description);
        }
    }

    /** Resolves a state name, a history state, or {@code [*]}, which has the kind {@code terminalKind}. */
    private StateNode mentionNode(String id, Kind terminalKind, SourceLine line) {
        if (id.equals(Diagram.TERMINAL)) {
            return diagram.getTerminal(scopes.getFirst(), terminalKind, line);
        }
        Matcher history = HISTORY.matcher(id);
        if (!history.matches()) {
            return mentionState(id, Kind.STATE, line);
        }
        if (history.group("composite").isEmpty()) {
            throw line.createError("in Mermaid, a history state names its composite state, as in Fighting" + id);
        }
        StateNode composite = diagram.mentionState(history.group("composite"), Kind.STATE, diagram.root, line);
        return diagram.getHistory(composite, history.group("deep") != null, line);
    }

    /** Mermaid draws a state in the last block that mentions it, unless that block is inside the state. */
    private StateNode mentionState(String name, Kind kind, SourceLine line) {
        if (name.contains(";")) {
            throw createSemicolonError(line);
        }
        if (name.equals("root") || name.equalsIgnoreCase("state")) {
            throw createReservedNameError(name, line);
        }
        StateNode scope = scopes.getFirst();
        StateNode state = diagram.mentionState(name, kind, scope, line);
        if (scope != diagram.root && !scope.isWithin(state)) {
            state.parent = scope;
        }
        return state;
    }

    private void checkStatementEnd(SourceLine line) {
        if (!scanner.isAt(STATEMENT_END)) {
            throw scanner.getRestOfLine().text().startsWith(";")
                    ? createSemicolonError(line)
                    : line.createSyntaxError();
        }
    }

    private Diagram finish() {
        if (scopes.size() > 1) {
            StateNode scope = scopes.getFirst();
            throw scope.firstMention.createError("state " + scope.name + " has no closing }");
        }
        duplicateBlockLinesByState.forEach((state, line) -> {
            if (diagram.hasRegions(state)) {
                throw line.createError(state.name + " has regions, so it may have only one block");
            }
        });
        for (StateNode node : diagram.getNodes()) {
            if (declaredNames.contains(node.name)) {
                node.mentionCount++;
            }
            if (node.kind == Kind.INITIAL || node.kind == Kind.FINAL) {
                checkTerminalId(node);
            }
        }
        return diagram.finish();
    }

    /** Mermaid calls the terminals of X {@code X_start} and {@code X_end}, and merges them with states of that name. */
    private void checkTerminalId(StateNode terminal) {
        StateNode scope = terminal.getEnclosingState();
        StateNode state = diagram.findState(
                (scope == null ? "root" : scope.name) + (terminal.kind == Kind.INITIAL ? "_start" : "_end"));
        if (state != null) {
            throw createReservedNameError(state.name, state.firstMention);
        }
    }

    /** Returns the text of {@code group}, with entity codes such as {@code #59;} replaced by their characters. */
    private static SourceLine decodeText(MatchResult statement, String group, SourceLine line) {
        String text = Objects.requireNonNullElse(statement.group(group), "");
        return line.withText(ENTITY.matcher(text).replaceAll(MermaidParser::decodeEntity));
    }

    private static String decodeEntity(MatchResult entity) {
        boolean isCharacterCode = entity.group(1) != null && entity.group(1).length() <= 6;
        String html =
                isCharacterCode ? "&" + entity.group() : "&" + entity.group().substring(1);
        return Matcher.quoteReplacement(StringEscapeUtils.unescapeHtml4(html));
    }

    private static ChartException createSemicolonError(SourceLine line) {
        return line.createError("Mermaid draws a semicolon and the text after it as extra states;"
                + " separate actions with commas, and write a semicolon in text as #59;");
    }

    private static ChartException createReservedNameError(String name, SourceLine line) {
        return line.createError("Mermaid reserves the name " + name + "; rename the state");
    }

    private static Pattern compile(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNIX_LINES);
    }
}
