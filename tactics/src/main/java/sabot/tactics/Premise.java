package sabot.tactics;

/** The antecedent of a fuzzy rule. The built-in premises are immutable. */
@FunctionalInterface
public interface Premise {
    /** Returns the degree of truth for {@code inputs}, in [0, 1]. */
    double truth(double[] inputs);

    /** Returns the premise that the input at index {@code input}, counted from 0, belongs to {@code set}. */
    static Premise is(int input, FuzzySet set) {
        return inputs -> set.degree(inputs[input]);
    }

    /** Returns the complement: 1 minus the truth of {@code premise}. */
    static Premise not(Premise premise) {
        return inputs -> 1 - premise.truth(inputs);
    }

    /** Returns the conjunction: the minimum of the two truths. */
    default Premise and(Premise other) {
        return inputs -> Math.min(truth(inputs), other.truth(inputs));
    }

    /** Returns the disjunction: the maximum of the two truths. */
    default Premise or(Premise other) {
        return inputs -> Math.max(truth(inputs), other.truth(inputs));
    }
}
