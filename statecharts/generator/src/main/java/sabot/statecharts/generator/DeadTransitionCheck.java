package sabot.statecharts.generator;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rejects a transition whose guard is never true, or which a transition with higher priority always overrides. */
final class DeadTransitionCheck {
    private static final Pattern TIMER = Pattern.compile("after\\((\\d+)\\)");
    private static final Pattern TIMER_CALL = Pattern.compile("(?<![\\w.])after\\(");
    private static final Pattern NEGATED_NAME = Pattern.compile("![\\w.]+");

    private DeadTransitionCheck() {}

    static void check(Transition transition) {
        List<String> conditions = getConditions(transition);
        SourceLine line = transition.label().line();
        StateNode source = transition.source();
        String prefix = source.name + " --> " + transition.target().name + " can never fire: ";
        if (conditions.stream().anyMatch(condition -> isContradiction(condition, conditions))) {
            throw line.createError(prefix + "its guard is never true");
        }
        // Choices and completion transitions fire before any ancestor's transitions are checked again.
        boolean isImmediate = source.kind == StateNode.Kind.CHOICE || transition.isCompletion();
        for (StateNode state : isImmediate ? List.of(source) : source.getSelfAndAncestors()) {
            List<Transition> earlierTransitions = state == source
                    ? state.transitions.subList(0, state.transitions.indexOf(transition))
                    : state.transitions;
            for (Transition earlier : earlierTransitions) {
                if (coversTriggers(earlier, transition)
                        && getConditions(earlier).stream().allMatch(condition -> isImplied(condition, conditions))) {
                    throw line.createError(prefix + "the transition on line "
                            + earlier.label().line().number() + " is checked first and always fires instead");
                }
            }
        }
    }

    static boolean usesTimer(List<Expression> conditions) {
        return conditions.stream()
                .anyMatch(condition -> TIMER_CALL.matcher(condition.chartText()).find());
    }

    /** Returns whether {@code earlier} is checked whenever {@code transition} is. */
    private static boolean coversTriggers(Transition earlier, Transition transition) {
        List<EventTrigger> earlierTriggers = earlier.label().triggers();
        List<EventTrigger> triggers = transition.label().triggers();
        return earlierTriggers.isEmpty() == triggers.isEmpty()
                && earlierTriggers.containsAll(triggers)
                && earlier.isCompletion() == transition.isCompletion();
    }

    private static boolean isContradiction(String condition, List<String> conditions) {
        return condition.equals("false")
                || (NEGATED_NAME.matcher(condition).matches() && conditions.contains(condition.substring(1)));
    }

    /**
     * Returns whether {@code premises} imply {@code condition}. A composite state has been active at least as long as
     * its descendants, so timers are comparable across nesting levels.
     */
    private static boolean isImplied(String condition, List<String> premises) {
        Optional<BigInteger> delay = parseTimer(condition);
        if (delay.isPresent()) {
            return delay.get().signum() == 0
                    || premises.stream()
                            .flatMap(premise -> parseTimer(premise).stream())
                            .anyMatch(premiseDelay -> premiseDelay.compareTo(delay.get()) >= 0);
        }
        return condition.equals("true") || (premises.contains(condition) && !condition.contains("after("));
    }

    private static Optional<BigInteger> parseTimer(String condition) {
        Matcher timer = TIMER.matcher(condition);
        return timer.matches() ? Optional.of(new BigInteger(timer.group(1))) : Optional.empty();
    }

    private static List<String> getConditions(Transition transition) {
        return transition.label().conditions().stream()
                .map(Expression::chartText)
                .toList();
    }
}
