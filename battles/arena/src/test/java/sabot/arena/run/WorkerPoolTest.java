package sabot.arena.run;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static sabot.arena.FakeEngine.createRobot;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sabot.arena.FakeEngine;
import sabot.engine.BattleSettings;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.catalog.Catalog;

class WorkerPoolTest {
    private static List<BattlePlan> createPlans(int planCount) {
        return IntStream.range(0, planCount)
                .mapToObj(seed -> BattlePlan.of(BattleSettings.DEFAULT, List.of(createRobot("a.A", 500)), seed))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"0, 2, 0", "1, 8, 1", "5, 3, 3", "500, 7, 7"})
    void playsEachPlanOnceWithMinimumWorkerCount(int planCount, int jobCount, int expectedWorkerCount) {
        List<BattlePlan> plans = createPlans(planCount);
        List<Integer> receivedIndexes = new ArrayList<>();
        AtomicInteger createdExecutorCount = new AtomicInteger();
        try (WorkerPool pool = new WorkerPool(jobCount, () -> {
            createdExecutorCount.incrementAndGet();
            return (plan, _) -> FakeEngine.simulateBattle(plan);
        })) {
            pool.run(plans, (index, result) -> {
                assertEquals(FakeEngine.simulateBattle(plans.get(index)), result);
                return receivedIndexes.add(index);
            });
        }
        assertEquals(
                IntStream.range(0, planCount).boxed().toList(),
                receivedIndexes.stream().sorted().toList());
        assertEquals(expectedWorkerCount, createdExecutorCount.get());
    }

    @Test
    void failureCancelsPendingPlansAndDeliversFinishedResults() {
        CountDownLatch othersStarted = new CountDownLatch(2);
        CompletableFuture<Thread> failingThread = new CompletableFuture<>();
        List<Integer> receivedIndexes = new ArrayList<>();
        // The workers start at plans 0, 10 and 20. The first fails while the other two are in their battles.
        try (WorkerPool pool = new WorkerPool(3, () -> (plan, _) -> {
            if (plan.seed() == 0) {
                failingThread.complete(Thread.currentThread());
                assertDoesNotThrow(() -> othersStarted.await());
                throw new IllegalStateException("broken");
            }
            othersStarted.countDown();
            assertDoesNotThrow(() -> failingThread.get().join());
            return FakeEngine.simulateBattle(plan);
        })) {
            Exception failure = assertThrows(
                    IllegalStateException.class,
                    () -> pool.run(createPlans(30), (index, _) -> receivedIndexes.add(index)));
            assertEquals("broken", failure.getMessage());
        }
        assertEquals(List.of(10, 20), receivedIndexes.stream().sorted().toList());
    }

    @Test
    @Timeout(60)
    void stopRequestCancelsTheRunningBattleAndKeepsThePoolUsable() {
        BattlePlan shortPlan = BattlePlan.of(
                BattleSettings.DEFAULT.withRounds(1),
                Catalog.of().resolveAll(List.of("sample.Walls", "sample.Crazy")),
                1);
        BattlePlan endlessPlan =
                BattlePlan.of(BattleSettings.DEFAULT.withRounds(BattleSettings.MAX_ROUNDS), shortPlan.entrants(), 1);
        List<Integer> receivedIndexes = new ArrayList<>();
        AtomicInteger pollCount = new AtomicInteger();
        try (WorkerPool pool = WorkerPool.ofProcesses(1, 64)) {
            pool.run(
                    List.of(endlessPlan, shortPlan),
                    (index, _) -> receivedIndexes.add(index),
                    () -> pollCount.incrementAndGet() < 5);
            assertEquals(List.of(), receivedIndexes);
            pool.run(List.of(shortPlan), (index, _) -> receivedIndexes.add(index));
        }
        assertEquals(List.of(0), receivedIndexes);
    }

    @Test
    void workerTakesOwnRangeAndThenStealsUpperHalves() {
        WorkStealingQueue queue = new WorkStealingQueue(new double[] {1, 1, 1, 1, 1, 1, 1, 1}, 2);
        assertEquals(
                List.of(0, 1, 2, 3, 6, 7, 5, 4),
                IntStream.range(0, 8).mapToObj(i -> queue.take(0).orElseThrow()).toList());
        assertTrue(queue.take(1).isEmpty());
    }

    @Test
    void rangesHaveEqualCostAndStartWithTheirLongestTasks() {
        WorkStealingQueue queue = new WorkStealingQueue(new double[] {1, 1, 4, 1, 1, 8}, 2);
        assertEquals(5, queue.take(1).orElseThrow());
        assertEquals(
                List.of(2, 0, 1, 3, 4),
                IntStream.range(0, 5).mapToObj(_ -> queue.take(0).orElseThrow()).toList());
    }

    @Test
    void startsWithTheBattleThatWasLongestInAnEarlierBatchUnlessItCanBeCancelled() {
        List<BattlePlan> plans = IntStream.range(0, 3)
                .mapToObj(i -> BattlePlan.of(BattleSettings.DEFAULT, List.of(createRobot("a.R" + i, 500)), i))
                .toList();
        List<Integer> receivedIndexes = new ArrayList<>();
        try (WorkerPool pool = new WorkerPool(
                1,
                () -> (plan, _) -> new BattleResult(List.of(), 0, 1000 * plan.seed(), List.of(), Map.of(), 0, false))) {
            pool.run(plans, (index, _) -> receivedIndexes.add(index));
            pool.run(plans, (index, _) -> receivedIndexes.add(index));
            pool.run(plans, (index, _) -> receivedIndexes.add(index), () -> true);
        }
        assertEquals(List.of(0, 1, 2, 2, 1, 0, 0, 1, 2), receivedIndexes);
    }
}
