package sabot.tactics;

/**
 * One rule of a {@link RuleSet}. Its {@link #toString} has the form "energy low and cowardly: flee". Immutable.
 *
 * @param <A> the type of the action
 */
public final class Rule<A> {
    /** The condition under which the rule fires. */
    public final Fact condition;
    /** The action that the rule selects. */
    public final A action;

    private final String description;

    Rule(Fact condition, A action) {
        this.condition = condition;
        this.action = action;
        description = condition + ": " + action;
    }

    @Override
    public String toString() {
        return description;
    }
}
