package sabot.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Short, seeded runs of the duels in {@link CirclerBenchmark}. */
class CirclerDuelsTest {
    private final CirclerDuels duels = new CirclerDuels();

    @ParameterizedTest
    @MethodSource("sabot.benchmarks.SampleRobots#listNames")
    void beatsEachSampleAndKeepsRadarLock(String opponent) {
        duels.runDuel(opponent, 800, 600, 10, 1);
        assertTrue(duels.scoreShares.getAverage() >= 0.75, duels.scoreShares.toString());
        assertTrue(duels.getScanRate() >= 0.99, "scan rate " + duels.getScanRate());
    }

    @ParameterizedTest
    @ValueSource(ints = {400, 5000})
    void avoidsWallsAndWinsOnSmallestAndLargestField(int fieldSize) {
        duels.runDuel("sample.Walls", fieldSize, fieldSize, 10, 1);
        duels.runDuel("sample.RamFire", fieldSize, fieldSize, 10, 1);
        assertTrue(duels.wallHitCount <= 2, duels.wallHitCount + " wall hits");
        assertEquals(2, duels.winCount);
    }
}
