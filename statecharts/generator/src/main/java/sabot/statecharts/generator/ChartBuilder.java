package sabot.statecharts.generator;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import sabot.statecharts.generator.Diagram.Arrow;
import sabot.statecharts.generator.StateNode.Kind;

/** Converts a {@link Diagram} to a {@link Chart}: parses the labels, and resolves initial and final pseudostates. */
final class ChartBuilder {
    private static final int MAX_LABELS_PER_STATE = 200;

    /** Independent of the order of the statements, so that moving a description does not change the generated code. */
    private static final Comparator<StateNode> CHILD_ORDER = Comparator.comparing(
                    (StateNode state) -> !state.isDefault())
            .thenComparing(state -> state.kind == Kind.REGION ? "" : state.name); // Regions keep their order.

    private final Diagram diagram;
    private final Directives directives;

    private ChartBuilder(Diagram diagram, Directives directives) {
        this.diagram = diagram;
        this.directives = directives;
    }

    static Chart build(Diagram diagram, Directives directives) {
        ChartBuilder builder = new ChartBuilder(diagram, directives);
        diagram.getNodes().forEach(state -> StateCodeParser.parse(state, directives));
        diagram.arrows.forEach(builder::addArrow);
        Set<StateNode> finalStates = builder.resolveFinalStates();
        diagram.getNodes().stream()
                .filter(node -> node.kind == Kind.FINAL ? finalStates.contains(node) : node.kind != Kind.INITIAL)
                .sorted(CHILD_ORDER)
                .forEach(ChartBuilder::sortLabelsAndAttachToParent);
        return new Chart(directives.owner(), List.copyOf(directives.attributes().values()), diagram.root);
    }

    private void addArrow(Arrow arrow) {
        StateNode source = arrow.source();
        SourceLine line = arrow.label();
        if (source.kind == Kind.FINAL || arrow.target().kind == Kind.INITIAL) {
            throw line.createError("no transition can leave a final state or enter an initial state");
        }
        if (source.kind == Kind.INITIAL) {
            setDefaultTransition(Objects.requireNonNull(source.parent), arrow);
        } else if (source.isHistory()) {
            setDefaultTransition(source, arrow);
        } else if (source == arrow.target() && source.kind == Kind.STATE) {
            StateCodeParser.addInternalTransition(source, line, directives);
        } else {
            TransitionLabel label = new LabelParser(line, directives).parseTransitionLabel();
            source.transitions.add(new Transition(source, arrow.target(), label));
        }
    }

    private void setDefaultTransition(StateNode owner, Arrow arrow) {
        SourceLine line = arrow.label();
        if (arrow.target().kind == Kind.FINAL || new LabelTokenizer(line).hasNext()) {
            throw line.createError("the transition from " + arrow.source().name
                    + " leads to a default state and has no label; use enter code or a <<choice>>");
        }
        if (owner.defaultTransition != null && owner.defaultTransition.target() != arrow.target()) {
            throw line.createError(
                    owner.name + " already has the default state " + owner.defaultTransition.target().name);
        }
        TransitionLabel label = new TransitionLabel(line, List.of(), List.of(), List.of());
        owner.defaultTransition = new Transition(owner, arrow.target(), label);
    }

    /**
     * Returns the final states of the composite states that have a completion transition. A transition to any other
     * final state is redirected to the default state of that level.
     */
    private Set<StateNode> resolveFinalStates() {
        Set<StateNode> statesWithCompletionTransition = new HashSet<>();
        for (StateNode state : diagram.getNodes()) {
            if (state.transitions.stream()
                    .anyMatch(transition -> transition.label().isUnconditional())) {
                statesWithCompletionTransition.add(state);
            }
        }
        Set<StateNode> finalStates = new HashSet<>();
        for (StateNode state : diagram.getNodes()) {
            state.transitions.replaceAll(transition -> {
                if (transition.target().kind != Kind.FINAL) {
                    return transition;
                }
                StateNode scope = Objects.requireNonNull(transition.target().parent);
                if (statesWithCompletionTransition.contains(scope.kind == Kind.REGION ? scope.parent : scope)) {
                    finalStates.add(transition.target());
                    return transition;
                }
                if (scope.defaultTransition == null) {
                    throw ChartValidator.createNoDefaultError(scope, state.name);
                }
                return new Transition(state, scope.defaultTransition.target(), transition.label());
            });
        }
        return finalStates;
    }

    private static void sortLabelsAndAttachToParent(StateNode state) {
        List<List<TransitionLabel>> code = List.of(state.enterCode, state.updateCode, state.exitCode, state.reactions);
        int codeCount = code.stream().mapToInt(List::size).sum();
        if (state.transitions.size() + codeCount > MAX_LABELS_PER_STATE) {
            throw state.firstMention.createError(
                    "a state may have at most " + MAX_LABELS_PER_STATE + " transitions and lines of code");
        }
        code.forEach(labels ->
                labels.sort(Comparator.comparingInt(label -> label.line().number())));
        if (state.kind == Kind.CHOICE) {
            state.transitions.sort(
                    Comparator.comparing(transition -> transition.label().isUnconditional()));
        }
        Objects.requireNonNull(state.parent).children.add(state);
    }
}
