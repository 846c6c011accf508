package sabot.arena.stats;

/**
 * A weighted sum of independent estimates. The opponents of a challenge are fixed, so only the variance within each
 * opponent contributes, not the variance between opponents.
 */
public final class WeightedSum {
    private double value;
    private double variance;
    private double varianceOfVariance;

    public WeightedSum add(double weight, Estimate term) {
        double termVariance = weight * weight * term.variance();
        value += weight * term.value();
        variance += termVariance;
        varianceOfVariance += termVariance * termVariance / (term.degreesOfFreedom() + 2);
        return this;
    }

    /**
     * Uses Welch's (1947) degrees of freedom. Satterthwaite's formula gives too few if each term has only two or three
     * battles.
     */
    public Estimate toEstimate() {
        return new Estimate(value, variance, Math.max(1, variance * variance / varianceOfVariance - 2));
    }
}
