package sabot.tuning;

import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import sabot.arena.stats.ConfidenceInterval;
import sabot.arena.stats.SampleStatistics;

/**
 * The fitness of the tuned bot compared with the baseline, from paired battles that were not used to select it.
 *
 * @param before the mean fitness of the baseline
 * @param after the mean fitness of the tuned bot
 * @param difference {@code after - before} and its 95 % confidence interval
 * @param battleCount the number of battles of each of the two
 */
public record FitnessImprovement(double before, double after, ConfidenceInterval difference, int battleCount) {
    static FitnessImprovement between(double[] before, double[] after) {
        double[] differences = IntStream.range(0, after.length)
                .mapToDouble(i -> after[i] - before[i])
                .toArray();
        return new FitnessImprovement(
                StatUtils.mean(before),
                StatUtils.mean(after),
                SampleStatistics.of(differences).estimateMean().toInterval(),
                after.length);
    }

    /** Returns whether the whole confidence interval is above 0. */
    public boolean isSignificant() {
        return difference.low() > 0;
    }
}
