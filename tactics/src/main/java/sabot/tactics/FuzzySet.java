package sabot.tactics;

/** The membership function of a fuzzy set, such as "tall". The built-in sets are immutable. */
@FunctionalInterface
public interface FuzzySet {
    /** Returns the degree of membership of {@code value}, in [0, 1]. */
    double degree(double value);

    /**
     * Returns a set that is 0 up to {@code from} and rises linearly to 1 at {@code to}. Equal bounds make a step.
     *
     * @throws IllegalArgumentException unless {@code from <= to}
     */
    static FuzzySet rising(double from, double to) {
        if (!(from <= to)) {
            throw new IllegalArgumentException("lower bound " + from + " must not exceed upper bound " + to);
        }
        return value -> value >= to ? 1 : value > from ? (value - from) / (to - from) : 0;
    }

    /**
     * Returns the complement of {@link #rising}: 1 up to {@code from}, and 0 from {@code to} on.
     *
     * @throws IllegalArgumentException unless {@code from <= to}
     */
    static FuzzySet falling(double from, double to) {
        FuzzySet rising = rising(from, to);
        return value -> 1 - rising.degree(value);
    }

    /**
     * Returns a set that is 1 at {@code peak} and falls linearly to 0 at {@code from} and {@code to}.
     *
     * @throws IllegalArgumentException unless {@code from <= peak <= to}
     */
    static FuzzySet triangle(double from, double peak, double to) {
        return trapezoid(from, peak, peak, to);
    }

    /**
     * Returns a set that is 1 on [{@code fullFrom}, {@code fullTo}] and falls linearly to 0 at {@code from} and
     * {@code to}.
     *
     * @throws IllegalArgumentException unless {@code from <= fullFrom <= fullTo <= to}
     */
    static FuzzySet trapezoid(double from, double fullFrom, double fullTo, double to) {
        if (!(fullFrom <= fullTo)) {
            throw new IllegalArgumentException("fullFrom " + fullFrom + " must not exceed fullTo " + fullTo);
        }
        FuzzySet left = rising(from, fullFrom);
        FuzzySet right = falling(fullTo, to);
        return value -> value <= fullTo ? left.degree(value) : right.degree(value);
    }

    /** Returns the alpha-cut at 0.5: a set that is 1 where this one is at least 0.5, and 0 elsewhere. */
    default FuzzySet crisp() {
        return value -> degree(value) >= 0.5 ? 1 : 0;
    }
}
