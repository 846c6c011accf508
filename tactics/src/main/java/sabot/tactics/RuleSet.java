package sabot.tactics;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * An ordered list of rules, of which the first whose condition holds fires. The last always holds. Immutable.
 *
 * @param <A> the type of the actions
 */
public final class RuleSet<A> {
    /**
     * Collects the rules of a {@link RuleSet} in order of priority. Not thread-safe.
     *
     * @param <A> the type of the actions
     */
    public static final class Builder<A> {
        private final List<Rule<A>> rules = new ArrayList<>();

        private Builder() {}

        /** Appends a rule, and returns this builder. */
        public Builder<A> when(Fact condition, A action) {
            rules.add(new Rule<>(condition, action));
            return this;
        }

        /** Returns the rule set, whose last rule selects {@code action} unconditionally. */
        public RuleSet<A> otherwise(A action) {
            List<Rule<A>> completeRules = new ArrayList<>(rules);
            completeRules.add(new Rule<>(Fact.of("otherwise", () -> true), action));
            return new RuleSet<>(completeRules);
        }
    }

    private final List<Rule<A>> rules;

    private RuleSet(List<Rule<A>> rules) {
        this.rules = rules;
    }

    /** Returns a builder whose first rule selects {@code action} if {@code condition} holds. */
    public static <A> Builder<A> when(Fact condition, A action) {
        return new Builder<A>().when(condition, action);
    }

    /** Returns the first rule whose condition holds. Later conditions are not evaluated. */
    public Rule<A> decide() {
        int index = 0;
        while (!rules.get(index).condition.holds()) {
            index++;
        }
        return rules.get(index);
    }

    /** Returns the rules, one per line. */
    @Override
    public String toString() {
        return rules.stream().map(Rule::toString).collect(Collectors.joining("\n"));
    }
}
