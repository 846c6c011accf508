package sabot.tactics;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AssignerTest {
    private static final Assigner UNWEIGHTED = new Assigner(0, 0, 0);

    /** Assigns with one row of {@code values} per unit. Task 2 is reachable after task 1. */
    private static Map<Integer, Integer> assign(Assigner assigner, int capacity, double[]... values) {
        return assigner.assign(createIndexes(values.length), createIndexes(values[0].length), new Appraisal<>() {
            @Override
            public double value(Integer unit, Integer task) {
                return values[unit][task];
            }

            @Override
            public double reach(Integer completed, Integer next) {
                return completed == 1 && next == 2 ? 1 : 0;
            }

            @Override
            public int places(Integer task) {
                return capacity;
            }
        });
    }

    private static List<Integer> createIndexes(int count) {
        return IntStream.range(0, count).boxed().toList();
    }

    @Test
    void assignsGreedilyUpToEachTasksCapacity() {
        double[][] values = {{9, 1}, {8, 2}, {7, 0}};
        assertEquals(Map.of(0, 0, 1, 1), assign(UNWEIGHTED, 1, values));
        assertEquals(Map.of(0, 0, 1, 0, 2, 0), assign(UNWEIGHTED, 3, values));
    }

    @Test
    void prefersATaskWithAValuableFollowUp() {
        double[] values = {5, 4, 3};
        assertEquals(Map.of(0, 0), assign(UNWEIGHTED, 1, values));
        assertEquals(Map.of(0, 1), assign(new Assigner(0.5, 0, 0), 1, values));
    }

    @Test
    void assignsATaskToTheUnitWithNoGoodAlternative() {
        double[][] values = {{10, 9}, {9, 1}};
        assertEquals(Map.of(0, 0, 1, 1), assign(UNWEIGHTED, 1, values));
        assertEquals(Map.of(0, 1, 1, 0), assign(new Assigner(0, 0.5, 0), 1, values));
        assertEquals(Map.of(0, 1, 1, 0), assign(new Assigner(0, 0, 0.5), 1, values));
    }

    @Test
    void neverAssignsATaskWithoutPositiveValue() {
        assertEquals(Map.of(), assign(new Assigner(1, 1, 1), 1, new double[] {0, -1, 0}));
    }
}
