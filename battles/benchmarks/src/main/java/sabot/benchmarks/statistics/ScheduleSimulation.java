package sabot.benchmarks.statistics;

import static sabot.conformance.ToolConsole.printFormatted;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import sabot.arena.run.WorkStealingQueue;
import sabot.arena.store.Outcome;

/** Simulates the worker pool on the counted costs of real battles, and measures how long workers are idle. */
final class ScheduleSimulation {
    private static final int OPPONENT_COUNT = 30;
    private static final int SEASON_COUNT = 2;
    private static final int TRIAL_COUNT = 1_000;

    private ScheduleSimulation() {}

    /**
     * Each list in {@code outcomesByOpponent} must have more than {@code SEASON_COUNT} outcomes. Its last outcome
     * provides the cost measured in an earlier batch.
     */
    static void printIdlePercentages(List<List<Outcome>> outcomesByOpponent, double[] costEstimatesFromJarSize) {
        for (int workerCount : new int[] {2, 8}) {
            printFormatted(
                    "%d workers are idle for %.1f %% of a batch in input order, %.1f %% by jar size, %.1f %% by earlier cost",
                    workerCount,
                    simulateIdlePercent(outcomesByOpponent, workerCount, _ -> 1),
                    simulateIdlePercent(
                            outcomesByOpponent, workerCount, opponentIndex -> costEstimatesFromJarSize[opponentIndex]),
                    simulateIdlePercent(
                            outcomesByOpponent,
                            workerCount,
                            opponentIndex -> outcomesByOpponent
                                    .get(opponentIndex)
                                    .getLast()
                                    .computeCost()));
        }
    }

    private static double simulateIdlePercent(
            List<List<Outcome>> outcomesByOpponent, int workerCount, IntToDoubleFunction costEstimator) {
        Random random = new Random(6);
        double idlePercent = 0;
        for (int trial = 0; trial < TRIAL_COUNT; trial++) {
            int[] opponentIndexes =
                    random.ints(OPPONENT_COUNT, 0, outcomesByOpponent.size()).toArray();
            double[] costs = new double[OPPONENT_COUNT * SEASON_COUNT];
            double[] estimates = new double[costs.length];
            Arrays.setAll(
                    costs,
                    i -> outcomesByOpponent
                            .get(opponentIndexes[i / SEASON_COUNT])
                            .get(i % SEASON_COUNT)
                            .computeCost());
            Arrays.setAll(estimates, i -> costEstimator.applyAsDouble(opponentIndexes[i / SEASON_COUNT]));
            double makespan = computeMakespan(new WorkStealingQueue(estimates, workerCount), costs, workerCount);
            idlePercent += 100 * (1 - Arrays.stream(costs).sum() / workerCount / makespan) / TRIAL_COUNT;
        }
        return idlePercent;
    }

    private static double computeMakespan(WorkStealingQueue queue, double[] costs, int workerCount) {
        double[] endTimes = new double[workerCount];
        PriorityQueue<Integer> workers =
                new PriorityQueue<>(Comparator.comparingDouble(workerIndex -> endTimes[workerIndex]));
        IntStream.range(0, workerCount).forEach(workers::add);
        while (!workers.isEmpty()) {
            int workerIndex = workers.remove();
            OptionalInt task = queue.take(workerIndex);
            if (task.isPresent()) {
                endTimes[workerIndex] += costs[task.getAsInt()];
                workers.add(workerIndex);
            }
        }
        return Arrays.stream(endTimes).max().orElseThrow();
    }
}
