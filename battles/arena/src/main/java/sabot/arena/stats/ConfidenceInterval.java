package sabot.arena.stats;

/** A point estimate and its confidence bounds. The bounds are NaN if the sample was too small to estimate them. */
public record ConfidenceInterval(double value, double low, double high) {
    public boolean hasBounds() {
        return !Double.isNaN(low);
    }

    public boolean contains(double trueValue) {
        return low <= trueValue && trueValue <= high;
    }

    /** Returns this interval with its value and bounds limited to the range from {@code min} to {@code max}. */
    public ConfidenceInterval clamp(double min, double max) {
        return new ConfidenceInterval(
                Math.clamp(value, min, max), Math.clamp(low, min, max), Math.clamp(high, min, max));
    }
}
