package sabot.host.worker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.CaseRobots;
import sabot.host.TestRobots;
import sabot.host.incident.Incident;

class MemoryTest {
    @TempDir
    static Path directory;

    private static TestRobots robots;
    private static CaseRobots caseRobots;

    @BeforeAll
    static void compileRobots() throws IOException {
        String retainingSourceTemplate =
                "while (TABLE.size() < %d * 4) TABLE.add(new byte[1 << 18]); --- static final List<byte[]> TABLE = new ArrayList<>();";
        robots = new TestRobots(
                directory,
                Map.of(
                        "Leaks",
                        "List<long[]> all = new ArrayList<>(); while (true) { try { all.add(new long[1 << 16]); } catch (Throwable t) { } }",
                        "HugeArray",
                        "execute(); out.println(new long[Integer.MAX_VALUE - 9].length);",
                        "Holds48",
                        retainingSourceTemplate.formatted(48),
                        "Holds28",
                        retainingSourceTemplate.formatted(28),
                        "AlsoHolds28",
                        retainingSourceTemplate.formatted(28),
                        "Allocates40",
                        "table = new byte[40 << 20]; --- byte[] table;",
                        "Allocates24",
                        "execute(); table = new byte[24 << 20]; --- byte[] table;"));
        CaseRobots.compile("memory-blame", directory);
        caseRobots = CaseRobots.compile("worker-failure", directory);
    }

    @Test
    void robotsThatFitInTheHeapTogetherArePlayed() {
        try (Worker worker = new Worker(Worker.DEFAULT_HEAP_MEGABYTES)) {
            assertEquals(
                    List.of(),
                    worker.run(caseRobots.createPlan(1, "Hog450*", "Table300*")).incidents());
        }
    }

    @Test
    void robotObjectOfThePreviousRoundHoldsNoMemory() {
        try (Worker worker = new Worker(64)) {
            assertEquals(
                    List.of(),
                    worker.run(robots.createPlan("Allocates40", "sample.Walls")).incidents());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Allocates24 Leaks, 1",
        "Allocates24 Holds48, 1",
        "HugeArray Holds48, 0",
        "Holds28 AlsoHolds28 Holds28 sample.Walls, 0 1 2"
    })
    void largestRobotsAreDisqualified(String names, String expectedIndexes) {
        try (Worker worker = new Worker(64)) {
            BattleResult result = worker.run(robots.createPlan(names.split(" ")));
            assertEquals(
                    List.of(expectedIndexes.split(" ")),
                    result.incidents().stream()
                            .map(incident -> "" + incident.robotIndex())
                            .toList());
            for (Incident incident : result.incidents()) {
                assertTrue(incident.detail().endsWith("raise --memory"), incident.detail());
                assertEquals(
                        0, result.standings().get(incident.robotIndex()).score().total());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Holder*", "Holder2*"})
    void manySmallRobotsInASmallHeapFailTheBattle(String name) {
        BattlePlan plan = caseRobots.createPlan(2, Collections.nCopies(20, name).toArray(String[]::new));
        try (Worker worker = new Worker(64)) {
            assertEquals(
                    "the battle needs more than 64 MB of memory; raise --memory",
                    assertThrows(InsufficientMemoryException.class, () -> worker.run(plan))
                            .getMessage());
        }
    }

    @Test
    void robotThatLookedLargestIsReadmittedWhenItsOpponentProvesLarger() {
        MemoryArbiter arbiter = new MemoryArbiter(2, 1024);
        assertTrue(arbiter.recordFailure(toBytes(600, 424)));
        assertEquals(Set.of(0), arbiter.getDisqualifiedIndexes());
        assertTrue(arbiter.recordSuccess(toBytes(0, 900)));
        assertEquals(Set.of(1), arbiter.getDisqualifiedIndexes());
        assertFalse(arbiter.recordSuccess(toBytes(600, 0)));
    }

    @Test
    void noRobotIsDisqualifiedIfTheRobotsHoldLittleOfAFullHeap() {
        assertFalse(new MemoryArbiter(2, 1024).recordFailure(toBytes(200, 1)));
    }

    private static List<Long> toBytes(long... megabytes) {
        return LongStream.of(megabytes).map(value -> value << 20).boxed().toList();
    }
}
