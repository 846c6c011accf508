package sabot.host.worker;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Selects the robots to disqualify from a battle that does not fit in the heap: the largest first, and robots of equal
 * size together. An attempt that runs out of memory gives only lower bounds, so the selection is recomputed from the
 * measurements of all attempts. That can readmit a robot that had the largest measurement in an earlier attempt.
 */
final class MemoryArbiter {
    /** A robot with a smaller share of the heap is never disqualified; the heap is too small for the battle. */
    private static final double MIN_HEAP_SHARE = 0.1;
    /** A robot with at least this fraction of the largest robot's size counts as equal to it. */
    private static final double EQUAL_SIZE_RATIO = 0.95;

    private final long capacityBytes;
    private final long[] peakBytes;
    private long minFailedTotalBytes = Long.MAX_VALUE;
    private Set<Integer> disqualifiedIndexes = Set.of();

    MemoryArbiter(int robotCount, int heapMegabytes) {
        capacityBytes = (long) heapMegabytes << 20;
        peakBytes = new long[robotCount];
    }

    /** Returns the tank indexes of the robots that the next attempt must leave out. */
    Set<Integer> getDisqualifiedIndexes() {
        return disqualifiedIndexes;
    }

    /** Records an attempt that ran out of memory, and returns whether another selection can fit. */
    boolean recordFailure(List<Long> robotBytes) {
        long totalBytes = robotBytes.stream().mapToLong(Long::longValue).sum();
        minFailedTotalBytes = Math.min(minFailedTotalBytes, totalBytes);
        // If the robots hold less than half of the heap, something else has filled it.
        return totalBytes >= capacityBytes / 2 && updateSelection(robotBytes);
    }

    /** Records a completed attempt, and returns whether its measurements have changed the selection. */
    boolean recordSuccess(List<Long> robotBytes) {
        return !robotBytes.isEmpty() && updateSelection(robotBytes);
    }

    private boolean updateSelection(List<Long> robotBytes) {
        for (int index = 0; index < robotBytes.size(); index++) {
            peakBytes[index] = Math.max(peakBytes[index], robotBytes.get(index));
        }
        Set<Integer> selection = new HashSet<>();
        while (streamUnselectedIndexes(selection)
                        .mapToLong(index -> peakBytes[index])
                        .sum()
                >= minFailedTotalBytes) {
            long maxBytes = streamUnselectedIndexes(selection)
                    .mapToLong(index -> peakBytes[index])
                    .max()
                    .orElseThrow();
            if (maxBytes < capacityBytes * MIN_HEAP_SHARE) {
                return false;
            }
            selection.addAll(streamUnselectedIndexes(selection)
                    .filter(index -> peakBytes[index] >= maxBytes * EQUAL_SIZE_RATIO)
                    .boxed()
                    .toList());
        }
        boolean changed = !selection.equals(disqualifiedIndexes);
        disqualifiedIndexes = Set.copyOf(selection);
        return changed;
    }

    private IntStream streamUnselectedIndexes(Set<Integer> selection) {
        return IntStream.range(0, peakBytes.length).filter(index -> !selection.contains(index));
    }
}
