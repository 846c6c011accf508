package sabot.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import robocode.BattleResults;
import sabot.conformance.classic.EngineResult;

class TraceComparatorTest {
    @Test
    void reportsSingleBitDifference() {
        assertEquals(
                Optional.of("round 0, turn 1, robot 0: x is -0.0, not 0.0"),
                TraceComparator.findFirstDifference(createResult(false, 5, 0.0), createResult(false, 5, -0.0)));
        assertEquals(
                Optional.empty(),
                TraceComparator.findFirstDifference(createResult(false, 5, 0.0), createResult(false, 5, 0.0)));
    }

    @Test
    void reportsDifferentScoresRowCountsAndFailures() {
        EngineResult expected = createResult(false, 5, 1, 2);
        for (EngineResult other : List.of(
                createResult(false, 6, 1, 2),
                createResult(false, 5, 1),
                createResult(false, 5, 1, 2, 3),
                EngineResult.ofFailure(""))) {
            assertTrue(TraceComparator.findFirstDifference(expected, other).isPresent());
        }
    }

    @Test
    void ignoresRowsAndScoresAfterTruncation() {
        assertEquals(
                Optional.empty(),
                TraceComparator.findFirstDifference(createResult(true, 5, 1), createResult(false, 6, 1, 2)));
        assertTrue(TraceComparator.findFirstDifference(createResult(true, 5, 1), createResult(false, 5, 2, 2))
                .isPresent());
    }

    private static EngineResult createResult(boolean truncated, int score, double... xCoordinates) {
        List<double[]> trace = Arrays.stream(xCoordinates)
                .mapToObj(x -> new double[] {0, 1, 0, x})
                .toList();
        return new EngineResult(
                trace,
                truncated,
                List.of(new BattleResults("a", 0, score, 0, 0, 0, 0, 0, 0, 0, 0, 0)),
                1,
                1,
                List.of(),
                List.of());
    }
}
