package sabot.arena.analysis;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The sums of one robot against one opponent. A mean of no samples is NaN. Read-only outside this package. */
public final class MatchupStatistics implements Serializable {
    private static final long serialVersionUID = 1;
    private static final int METRIC_COUNT = Metric.values().length;
    private static final List<Distribution> DISTRIBUTIONS = List.of(Distribution.values());

    private final double[] sums = new double[METRIC_COUNT];
    private final double[][] bins = new double[DISTRIBUTIONS.size()][0];
    private final int[] binCounts = new int[DISTRIBUTIONS.size()];
    private final TreeMap<String, Long> turnsByState = new TreeMap<>();
    private long maxWork;

    MatchupStatistics() {}

    public double getSum(Metric metric) {
        return sums[metric.ordinal()];
    }

    /** Returns the sum in {@code bin}, which is 0 from {@link #getBinCount} on. */
    public double getSum(Distribution distribution, int bin) {
        return bin < getBinCount(distribution) ? bins[distribution.ordinal()][bin] : 0;
    }

    /** Returns the number of bins up to the last one that is in use. */
    public int getBinCount(Distribution distribution) {
        return binCounts[distribution.ordinal()];
    }

    /** Returns hits divided by shots, from 0 to 1. */
    public double getHitRate() {
        return getSum(Metric.HITS) / getSum(Metric.SHOTS);
    }

    public double getMeanPower() {
        return getSum(Metric.POWER) / getSum(Metric.SHOTS);
    }

    /** Returns the mean distance to the opponent, in pixels. */
    public double getMeanDistance() {
        return getSum(Metric.DISTANCE) / getSum(Metric.SHARED_TURNS);
    }

    /** Returns the share of turns in which the robot scanned the opponent, from 0 to 1. */
    public double getRadarCoverage() {
        return getSum(Metric.SCANNED_TURNS) / getSum(Metric.SHARED_TURNS);
    }

    /** Returns the mean of the instructions per turn. */
    public double getMeanWork() {
        return getSum(Metric.WORK) / getSum(Metric.ACTIVE_TURNS);
    }

    /** Returns the instructions of the most expensive turn. */
    public long getMaxWork() {
        return maxWork;
    }

    /** Returns how many of {@link Metric#ACTIVE_TURNS} ended in each chart state. Each region's state counts. */
    public Map<String, Long> getTurnsByState() {
        return Collections.unmodifiableMap(turnsByState);
    }

    void add(Metric metric, double amount) {
        sums[metric.ordinal()] += amount;
    }

    void add(Distribution distribution, int bin, double amount) {
        int index = distribution.ordinal();
        if (bin >= bins[index].length) {
            bins[index] = Arrays.copyOf(bins[index], 2 * bin + 1);
        }
        bins[index][bin] += amount;
        binCounts[index] = Math.max(binCounts[index], bin + 1);
    }

    void addActiveTurn(long work) {
        add(Metric.ACTIVE_TURNS, 1);
        add(Metric.WORK, (double) work);
        maxWork = Math.max(maxWork, work);
    }

    void addStateTurns(String state, long turnCount) {
        turnsByState.merge(state, turnCount, Long::sum);
    }

    void addAll(MatchupStatistics other) {
        Arrays.setAll(sums, index -> sums[index] + other.sums[index]);
        for (Distribution distribution : DISTRIBUTIONS) {
            for (int bin = other.getBinCount(distribution) - 1; bin >= 0; bin--) {
                add(distribution, bin, other.getSum(distribution, bin));
            }
        }
        other.turnsByState.forEach(this::addStateTurns);
        maxWork = Math.max(maxWork, other.maxWork);
    }
}
