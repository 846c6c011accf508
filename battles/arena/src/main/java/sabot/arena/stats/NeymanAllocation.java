package sabot.arena.stats;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/** Allocates observations to strata by greedy Neyman allocation. */
public final class NeymanAllocation {
    private NeymanAllocation() {}

    /** Adds a total of {@code extraCount} to the positive {@code sampleSizes}, minimizing the sum of weight / size. */
    public static void allocate(int[] sampleSizes, double[] weights, long extraCount) {
        double[] costs = new double[sampleSizes.length];
        Arrays.fill(costs, 1);
        allocate(sampleSizes, weights, costs, Double.POSITIVE_INFINITY, extraCount);
    }

    /**
     * Works like {@link #allocate(int[], double[], long)} for observations with different positive {@code costs}, and
     * also stops when the added observations cost at least {@code extraCost}.
     */
    public static void allocate(
            int[] sampleSizes, double[] weights, double[] costs, double extraCost, long extraCount) {
        PriorityQueue<Integer> strataByGain = new PriorityQueue<>(Comparator.<Integer>comparingDouble(
                        i -> -weights[i] / costs[i] / sampleSizes[i] / (sampleSizes[i] + 1.0))
                .thenComparingInt(i -> sampleSizes[i])
                .thenComparingInt(i -> i));
        IntStream.range(0, sampleSizes.length).forEach(strataByGain::add);
        double allocatedCost = 0;
        for (long allocatedCount = 0; allocatedCount < extraCount && allocatedCost < extraCost; allocatedCount++) {
            int bestStratumIndex = strataByGain.remove();
            sampleSizes[bestStratumIndex]++;
            allocatedCost += costs[bestStratumIndex];
            strataByGain.add(bestStratumIndex);
        }
    }
}
