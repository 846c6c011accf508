package sabot.arena.stats;

import org.apache.commons.math3.stat.StatUtils;

/**
 * The summary statistics of independent observations, such as a bot's scores against one opponent.
 *
 * @param variance the unbiased sample variance, or NaN if {@code size} is 1
 */
public record SampleStatistics(int size, double mean, double variance) {
    private static final int PRIOR_OBSERVATIONS = 8;

    public static SampleStatistics of(double[] values) {
        double variance = values.length > 1 ? StatUtils.variance(values) : Double.NaN;
        return new SampleStatistics(values.length, StatUtils.mean(values), variance);
    }

    /**
     * Returns the variance shrunk towards {@code pooledVariance}, because the variance of a small sample is unreliable.
     */
    public double shrinkVariance(double pooledVariance) {
        return ((size - 1) * variance + PRIOR_OBSERVATIONS * pooledVariance) / (size - 1 + PRIOR_OBSERVATIONS);
    }

    public Estimate estimateMean() {
        return new Estimate(mean, variance / size, size - 1);
    }
}
