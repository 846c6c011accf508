package sabot.tracking;

/** A closed interval of guess factors, initially empty. Mutable and not thread-safe. */
public final class GuessFactorRange {
    private double min = Double.POSITIVE_INFINITY;
    private double max = Double.NEGATIVE_INFINITY;

    /** Returns the interval between two guess factors, given in either order. */
    public static GuessFactorRange of(double first, double second) {
        GuessFactorRange range = new GuessFactorRange();
        range.include(first);
        range.include(second);
        return range;
    }

    /** Extends the interval to contain {@code guessFactor}. */
    public void include(double guessFactor) {
        min = Math.min(min, guessFactor);
        max = Math.max(max, guessFactor);
    }

    /** Returns whether no guess factor has been included. */
    public boolean isEmpty() {
        return min > max;
    }

    /** Returns whether {@code guessFactor} lies in the interval, bounds included. */
    public boolean contains(double guessFactor) {
        return guessFactor >= min && guessFactor <= max;
    }

    /** Returns the lower bound, or positive infinity if the interval is empty. */
    public double getMin() {
        return min;
    }

    /** Returns the upper bound, or negative infinity if the interval is empty. */
    public double getMax() {
        return max;
    }

    /** Returns the mean of the bounds, or NaN if the interval is empty. */
    public double getMidpoint() {
        return (min + max) / 2;
    }

    /** Returns an independent copy. */
    public GuessFactorRange copy() {
        GuessFactorRange copy = new GuessFactorRange();
        copy.min = min;
        copy.max = max;
        return copy;
    }
}
