package sabot.statecharts.generator;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sabot.statecharts.generator.StateNode.Kind;

/** The nodes and arrows that a renderer draws, in either language. Labels and descriptions are still text. */
final class Diagram {
    /** {@code label} is the text after the colon, and may be empty. */
    record Arrow(StateNode source, StateNode target, SourceLine label) {}

    static final String TERMINAL = "[*]";

    private static final int MAX_STATE_COUNT = 2000;
    private static final int MAX_DEPTH = 32;
    private static final Pattern NAME = Pattern.compile(LabelTokenizer.NAME);

    final StateNode root;
    final List<Arrow> arrows = new ArrayList<>();

    private final Map<String, StateNode> statesByLowerCaseName = new LinkedHashMap<>();
    private final Map<String, StateNode> unnamedNodesByKey = new LinkedHashMap<>();
    private final Map<StateNode, List<StateNode>> regionsByState = new HashMap<>();

    Diagram(SourceLine header) {
        root = new StateNode("the chart", Kind.STATE, null, header);
    }

    /** Returns every node but the root. */
    List<StateNode> getNodes() {
        return Stream.concat(statesByLowerCaseName.values().stream(), unnamedNodesByKey.values().stream())
                .toList();
    }

    @Nullable
    StateNode findState(String name) {
        StateNode state = statesByLowerCaseName.get(name.toLowerCase(Locale.ROOT));
        return state != null && state.name.equals(name) ? state : null;
    }

    /** Returns the state called {@code name}, and creates it in {@code parent} if this is its first mention. */
    StateNode mentionState(String name, Kind kind, StateNode parent, SourceLine line) {
        if (!NAME.matcher(name).matches()) {
            throw line.createError(line.withText(name).quoteText()
                    + " is not a valid state name; use letters, digits and _, and do not start with a digit");
        }
        StateNode state = statesByLowerCaseName.computeIfAbsent(
                name.toLowerCase(Locale.ROOT), _ -> new StateNode(name, kind, parent, line));
        if (!state.name.equals(name)) {
            throw line.createError(name + " differs only in case from the state " + state.name);
        }
        if (kind != Kind.STATE && kind != state.kind) {
            throw line.createError(name + " is drawn as it first appears, on line " + state.firstMention.number()
                    + "; move this declaration above that line");
        }
        if (statesByLowerCaseName.size() > MAX_STATE_COUNT) {
            throw line.createError("a chart may have at most " + MAX_STATE_COUNT + " states");
        }
        checkDepth(parent, line);
        state.mentionCount++;
        return state;
    }

    /** Returns the initial or final {@code [*]} of {@code scope}. */
    StateNode getTerminal(StateNode scope, Kind kind, SourceLine line) {
        return getUnnamedNode((scope == root ? "" : scope.name) + TERMINAL, kind, scope, line);
    }

    StateNode getHistory(StateNode composite, boolean isDeep, SourceLine line) {
        return getUnnamedNode(
                composite.name + (isDeep ? "[H*]" : "[H]"),
                isDeep ? Kind.DEEP_HISTORY : Kind.SHALLOW_HISTORY,
                composite,
                line);
    }

    /**
     * Handles a region separator in {@code scope}, and returns the region that follows it. The nodes of the first
     * region remain children of the composite state until {@link #finish}.
     */
    StateNode addRegion(StateNode scope, SourceLine line) {
        if (scope == root) {
            throw line.createError("regions must be inside a composite state, as in state Playing { ... }");
        }
        StateNode composite = scope.kind == Kind.REGION && scope.parent != null ? scope.parent : scope;
        List<StateNode> regions = regionsByState.computeIfAbsent(composite, _ -> new ArrayList<>());
        do {
            regions.add(getUnnamedNode(composite.name + ":" + (regions.size() + 1), Kind.REGION, composite, line));
        } while (regions.size() < 2);
        return regions.getLast();
    }

    boolean hasRegions(StateNode state) {
        return regionsByState.containsKey(state);
    }

    /** Moves the nodes of each first region into that region. A history state belongs to the whole composite. */
    Diagram finish() {
        for (StateNode node : getNodes()) {
            List<StateNode> regions = regionsByState.get(node.parent);
            if (regions != null && node.kind != Kind.REGION && !node.isHistory()) {
                node.parent = regions.getFirst();
            }
        }
        Set<StateNode> parents = getNodes().stream().map(node -> node.parent).collect(Collectors.toSet());
        for (StateNode node : unnamedNodesByKey.values()) {
            if (node.kind == Kind.REGION && !parents.contains(node)) {
                throw node.firstMention.createError("region " + node.name + " is empty");
            }
        }
        for (StateNode state : statesByLowerCaseName.values()) {
            checkDepth(state.parent == null ? root : state.parent, state.firstMention);
        }
        return this;
    }

    private StateNode getUnnamedNode(String name, Kind kind, StateNode parent, SourceLine line) {
        if (unnamedNodesByKey.size() > 3 * MAX_STATE_COUNT) {
            throw line.createError("a chart may have at most " + 3 * MAX_STATE_COUNT + " regions and pseudostates");
        }
        return unnamedNodesByKey.computeIfAbsent(kind + " " + name, _ -> new StateNode(name, kind, parent, line));
    }

    private static void checkDepth(StateNode parent, SourceLine line) {
        if (parent.getSelfAndAncestors().size() > MAX_DEPTH) {
            throw line.createError("states and regions may be nested at most " + MAX_DEPTH + " deep");
        }
    }
}
