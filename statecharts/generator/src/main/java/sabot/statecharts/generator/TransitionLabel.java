package sabot.statecharts.generator;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A parsed label: {@code triggers [guard] / actions}.
 *
 * @param conditions the conjuncts of the guard
 */
record TransitionLabel(
        SourceLine line, List<EventTrigger> triggers, List<Expression> conditions, List<Expression> actions) {
    boolean isUnconditional() {
        return triggers.isEmpty() && conditions.isEmpty();
    }

    /** Returns the label with normalized spacing. */
    String formatText() {
        return Stream.of(
                        triggers.stream().map(EventTrigger::name).collect(Collectors.joining(", ")),
                        conditions.isEmpty()
                                ? ""
                                : "[" + Expression.joinConditions(conditions).chartText() + "]",
                        actions.isEmpty()
                                ? ""
                                : "/ " + Expression.join(", ", actions).chartText())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" "));
    }
}
