package sabot.tactics;

import java.util.function.BooleanSupplier;

/**
 * A boolean condition with a description, such as "energy low and cowardly", which {@link #toString} returns.
 * Immutable.
 */
public final class Fact {
    private enum Operator {
        NONE,
        AND,
        OR
    }

    private final String description;
    private final Operator operator;
    private final BooleanSupplier condition;

    private Fact(String description, Operator operator, BooleanSupplier condition) {
        this.description = description;
        this.operator = operator;
        this.condition = condition;
    }

    /** Returns a fact that evaluates {@code condition} in each call of {@link #holds}. */
    public static Fact of(String description, BooleanSupplier condition) {
        return new Fact(description, Operator.NONE, condition);
    }

    /**
     * Returns a constant fact that holds if {@code strength}, in [0, 1], is at least 0.5. The strength can come from
     * {@link Tuning}.
     */
    public static Fact trait(String name, double strength) {
        return of(name, () -> strength >= 0.5);
    }

    /** Returns the negation of {@code fact}. */
    public static Fact not(Fact fact) {
        return of("not " + fact.formatAsOperand(Operator.NONE), () -> !fact.holds());
    }

    /** Returns the conjunction, which evaluates {@code other} only if this fact holds. */
    public Fact and(Fact other) {
        return new Fact(
                formatAsOperand(Operator.AND) + " and " + other.formatAsOperand(Operator.AND),
                Operator.AND,
                () -> holds() && other.holds());
    }

    /** Returns the disjunction, which evaluates {@code other} only if this fact does not hold. */
    public Fact or(Fact other) {
        return new Fact(
                formatAsOperand(Operator.OR) + " or " + other.formatAsOperand(Operator.OR),
                Operator.OR,
                () -> holds() || other.holds());
    }

    /** Evaluates the condition. */
    public boolean holds() {
        return condition.getAsBoolean();
    }

    private String formatAsOperand(Operator outerOperator) {
        return operator == Operator.NONE || operator == outerOperator ? description : "(" + description + ")";
    }

    @Override
    public String toString() {
        return description;
    }
}
