package sabot.statecharts.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A state, region or pseudostate. The chart itself is the root, which has no parent. */
final class StateNode {
    enum Kind {
        STATE,
        REGION,
        INITIAL,
        FINAL,
        CHOICE,
        SHALLOW_HISTORY,
        DEEP_HISTORY
    }

    // The parsers set the following fields.
    final String name;
    final Kind kind;
    final SourceLine firstMention;
    final List<SourceLine> titles = new ArrayList<>();
    final List<SourceLine> descriptions = new ArrayList<>();
    int mentionCount;

    @Nullable
    StateNode parent;

    // ChartBuilder sets the following fields.
    final List<StateNode> children = new ArrayList<>();
    final List<Transition> transitions = new ArrayList<>();
    final List<TransitionLabel> enterCode = new ArrayList<>();
    final List<TransitionLabel> updateCode = new ArrayList<>();
    final List<TransitionLabel> exitCode = new ArrayList<>();
    final List<TransitionLabel> reactions = new ArrayList<>();

    /** The transition to the default child or, for a history state, to the state to enter if there is no history. */
    @Nullable
    Transition defaultTransition;

    StateNode(String name, Kind kind, @Nullable StateNode parent, SourceLine firstMention) {
        this.name = name;
        this.kind = kind;
        this.parent = parent;
        this.firstMention = firstMention;
    }

    /** Returns this node, its parent, and so on up to the root. */
    List<StateNode> getSelfAndAncestors() {
        List<StateNode> nodes = new ArrayList<>();
        for (StateNode node = this; node != null; node = node.parent) {
            nodes.add(node);
        }
        return nodes;
    }

    /** Returns the descendants in preorder. */
    List<StateNode> getDescendants() {
        return children.stream()
                .flatMap(child -> Stream.concat(Stream.of(child), child.getDescendants().stream()))
                .toList();
    }

    List<StateNode> getRegions() {
        return children.stream().filter(child -> child.kind == Kind.REGION).toList();
    }

    /** Returns the parent, or null for a top-level state. */
    @Nullable
    StateNode getEnclosingState() {
        return parent == null || parent.parent == null ? null : parent;
    }

    /** Returns the state that this history state enters if its composite has never been active. */
    StateNode getHistoryDefault() {
        if (defaultTransition != null) {
            return defaultTransition.target();
        }
        StateNode scope =
                Objects.requireNonNull(parent).getRegions().stream().findFirst().orElse(parent);
        StateNode defaultState = Objects.requireNonNull(scope.defaultTransition).target();
        return defaultState.isHistory() ? defaultState.getHistoryDefault() : defaultState;
    }

    boolean isWithin(StateNode other) {
        return getSelfAndAncestors().contains(other);
    }

    boolean isDefault() {
        return parent != null && parent.defaultTransition != null && parent.defaultTransition.target() == this;
    }

    boolean isHistory() {
        return kind == Kind.SHALLOW_HISTORY || kind == Kind.DEEP_HISTORY;
    }

    /** Returns whether a child, or a child of one of this state's regions, is a final state. */
    boolean hasFinalState() {
        return children.stream()
                .anyMatch(child -> child.kind == Kind.FINAL || (child.kind == Kind.REGION && child.hasFinalState()));
    }
}
