package sabot.arena.run;

import java.util.Arrays;
import java.util.Comparator;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Distributes task indexes so that each worker gets long consecutive ranges. Each worker starts with its own range, and
 * then steals the upper half of the range with the highest remaining cost. Thread-safe.
 */
public final class WorkStealingQueue {
    /** A task is long if it costs more than this fraction of one worker's share. Shorter tasks keep their order. */
    private static final double LONG_TASK_FRACTION = 0.02;

    private final int[] taskIndexes;
    private final double[] cumulativeCosts;
    private final int[] nextPositions;
    private final int[] endPositions;

    /**
     * Creates ranges of about equal cost, each of which starts with its long tasks, longest first.
     *
     * @param costs the estimated cost of each task; above 0. If all are equal, the tasks keep their order
     */
    public WorkStealingQueue(double[] costs, int workerCount) {
        taskIndexes = new int[costs.length];
        nextPositions = new int[workerCount];
        endPositions = new int[workerCount];
        double costPerWorker = Arrays.stream(costs).sum() / workerCount;
        Comparator<Integer> longFirst =
                Comparator.comparingDouble(task -> -Math.max(costs[task], LONG_TASK_FRACTION * costPerWorker));
        double assignedCost = 0;
        int end = 0;
        for (int workerIndex = 0; workerIndex < workerCount; workerIndex++) {
            int start = end;
            while (end < costs.length
                    && (workerIndex == workerCount - 1
                            || assignedCost + costs[end] / 2 <= costPerWorker * (workerIndex + 1))) {
                assignedCost += costs[end++];
            }
            int[] range = IntStream.range(start, end)
                    .boxed()
                    .sorted(longFirst)
                    .mapToInt(task -> task)
                    .toArray();
            System.arraycopy(range, 0, taskIndexes, start, range.length);
            nextPositions[workerIndex] = start;
            endPositions[workerIndex] = end;
        }
        cumulativeCosts = new double[costs.length + 1];
        for (int position = 0; position < costs.length; position++) {
            cumulativeCosts[position + 1] = cumulativeCosts[position] + costs[taskIndexes[position]];
        }
    }

    /** Returns the next task index for {@code workerIndex}, or empty if no task remains. */
    public synchronized OptionalInt take(int workerIndex) {
        if (nextPositions[workerIndex] == endPositions[workerIndex]) {
            stealRange(workerIndex);
        }
        return nextPositions[workerIndex] == endPositions[workerIndex]
                ? OptionalInt.empty()
                : OptionalInt.of(taskIndexes[nextPositions[workerIndex]++]);
    }

    synchronized void clear() {
        System.arraycopy(nextPositions, 0, endPositions, 0, nextPositions.length);
    }

    private void stealRange(int thiefIndex) {
        int victimIndex = thiefIndex;
        for (int otherWorkerIndex = 0; otherWorkerIndex < nextPositions.length; otherWorkerIndex++) {
            if (getRemainingCost(otherWorkerIndex) > getRemainingCost(victimIndex)) {
                victimIndex = otherWorkerIndex;
            }
        }
        int splitPosition = nextPositions[victimIndex];
        double middleCost = cumulativeCosts[splitPosition] + getRemainingCost(victimIndex) / 2;
        while (splitPosition + 1 < endPositions[victimIndex] && cumulativeCosts[splitPosition + 1] <= middleCost) {
            splitPosition++;
        }
        endPositions[thiefIndex] = endPositions[victimIndex];
        nextPositions[thiefIndex] = splitPosition;
        endPositions[victimIndex] = splitPosition;
    }

    private double getRemainingCost(int workerIndex) {
        return cumulativeCosts[endPositions[workerIndex]] - cumulativeCosts[nextPositions[workerIndex]];
    }
}
