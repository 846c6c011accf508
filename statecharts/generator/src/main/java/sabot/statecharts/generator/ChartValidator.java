package sabot.statecharts.generator;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
import sabot.statecharts.generator.StateNode.Kind;

/** Rejects charts that are syntactically valid but cannot behave as they are drawn. */
final class ChartValidator {
    /** Shorter names are not checked for misspellings, because they are often intentionally similar. */
    private static final int MIN_MISSPELLING_LENGTH = 5;

    private ChartValidator() {}

    static void validate(Chart chart) {
        List<StateNode> states = chart.root().getDescendants();
        checkDefaultState(chart.root());
        for (StateNode state : states) {
            if (state.kind == Kind.REGION
                    || (!state.children.isEmpty() && state.getRegions().isEmpty())) {
                checkDefaultState(state);
            }
            if (state.kind == Kind.CHOICE) {
                checkChoice(state);
            } else if (state.isHistory()) {
                checkHistory(state);
            }
        }
        states.forEach(state -> state.transitions.forEach(ChartValidator::checkTransition));
        states.forEach(state -> checkSpelling(state, states));
        checkReachability(chart.root(), states);
        states.forEach(state -> state.transitions.forEach(DeadTransitionCheck::check));
    }

    static ChartException createNoDefaultError(StateNode scope, String exampleName) {
        String subject = scope.kind == Kind.REGION ? "region " + scope.name : scope.name;
        return scope.firstMention.createError(
                subject + " has no default state; add a transition such as [*] --> " + exampleName);
    }

    private static void checkDefaultState(StateNode scope) {
        Transition transition = scope.defaultTransition;
        if (transition == null) {
            throw createNoDefaultError(
                    scope,
                    scope.children.stream()
                            .filter(child -> child.kind == Kind.STATE)
                            .map(child -> child.name)
                            .findFirst()
                            .orElse("Searching"));
        }
        if (transition.target().parent != scope) {
            throw createError(
                    transition,
                    transition.target().name + " is the default state of " + scope.name
                            + " but is drawn elsewhere; write transitions that leave a block outside it");
        }
    }

    private static void checkChoice(StateNode choice) {
        for (Transition transition : choice.transitions) {
            if (!transition.label().triggers().isEmpty()
                    || DeadTransitionCheck.usesTimer(transition.label().conditions())) {
                throw createError(
                        transition,
                        "the choice " + choice.name + " is left at once, so it cannot wait for an event or after()");
            }
        }
        if (choice.transitions.stream()
                .noneMatch(transition -> transition.label().isUnconditional())) {
            throw choice.firstMention.createError(
                    "the choice " + choice.name + " needs an [else] transition, for when no guard is true");
        }
    }

    private static void checkHistory(StateNode history) {
        StateNode composite = history.getEnclosingState();
        if (composite == null || composite.kind != Kind.STATE) {
            throw history.firstMention.createError("a history state belongs to a composite state, as in Fighting[H]");
        }
        Transition transition = history.defaultTransition;
        if (transition == null) {
            if (history.isDefault()) {
                throw history.firstMention.createError(history.name + " is the default state of " + composite.name
                        + ", so it needs a transition to the state to enter the first time");
            }
        } else if (transition.target().isHistory()
                || !Objects.requireNonNull(transition.target().parent).isWithin(composite)) {
            throw createError(
                    transition, "the transition from " + history.name + " must lead to a state in " + composite.name);
        }
    }

    private static void checkTransition(Transition transition) {
        StateNode source = transition.source();
        StateNode targetParent = Objects.requireNonNull(transition.target().parent);
        if (transition.target().isHistory() && source != targetParent && source.isWithin(targetParent)) {
            throw createError(
                    transition,
                    source.name + " is inside " + targetParent.name + ", which has no history to resume while active");
        }
        if (transition.isCompletion()) {
            for (StateNode region : source.getRegions()) {
                if (!region.hasFinalState()) {
                    throw createError(
                            transition,
                            source.name + " never completes: region " + region.name + " has no transition to [*]");
                }
            }
        }
    }

    /** Mentioning a state creates it, so a misspelt target would otherwise be a state that can never be left. */
    private static void checkSpelling(StateNode state, List<StateNode> states) {
        if (state.kind != Kind.STATE || state.mentionCount > 1 || state.isDefault() || !state.transitions.isEmpty()) {
            return;
        }
        for (StateNode other : states) {
            if (other.mentionCount > 1 && isMisspelling(state.name, other.name)) {
                throw state.firstMention.createError("state " + state.name + " is named only here; did you mean "
                        + other.name + "? If not, add the line: state " + state.name);
            }
        }
    }

    private static boolean isMisspelling(String name, String otherName) {
        return Math.min(name.length(), otherName.length()) >= MIN_MISSPELLING_LENGTH
                && !Character.isDigit(name.charAt(name.length() - 1))
                && new DamerauLevenshteinDistance(1)
                                .apply(name.toLowerCase(Locale.ROOT), otherName.toLowerCase(Locale.ROOT))
                        == 1;
    }

    private static void checkReachability(StateNode root, List<StateNode> states) {
        Set<StateNode> visitedTargets = new HashSet<>();
        Set<StateNode> reachableStates = new HashSet<>();
        Deque<StateNode> pendingTargets = new ArrayDeque<>(List.of(root));
        while (!pendingTargets.isEmpty()) {
            StateNode target = pendingTargets.pop();
            if (!visitedTargets.add(target)) {
                continue;
            }
            if (target.isHistory()) {
                pendingTargets.push(target.getHistoryDefault());
            } else if (target.defaultTransition != null) {
                pendingTargets.push(target.defaultTransition.target());
            }
            for (StateNode state : target.getSelfAndAncestors()) {
                if (reachableStates.add(state)) {
                    state.transitions.forEach(transition -> pendingTargets.push(transition.target()));
                    state.getRegions().forEach(pendingTargets::push);
                }
            }
        }
        for (StateNode state : states) {
            if (!reachableStates.contains(state)) {
                throw state.firstMention.createError(
                        "state " + state.name + " is unreachable: no transitions lead to it from the default state");
            }
        }
    }

    private static ChartException createError(Transition transition, String cause) {
        return transition.label().line().createError(cause);
    }
}
