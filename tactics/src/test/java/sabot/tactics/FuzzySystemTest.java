package sabot.tactics;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static sabot.tactics.Premise.not;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class FuzzySystemTest {
    private final Premise tall = Premise.is(0, FuzzySet.rising(62, 70));
    private final Premise athletic = Premise.is(1, FuzzySet.rising(0, 10));
    private final FuzzySystem player = new FuzzySystem(2, -1)
            .rule(tall.and(athletic), 1, 0.5, 2)
            .rule(tall, 0, 1)
            .rule(not(tall).or(not(athletic)), 3);

    private static double[] computeDegrees(FuzzySet set, double... values) {
        return Arrays.stream(values).map(set::degree).toArray();
    }

    @Test
    void weighsRulesByMinMaxAndComplement() {
        assertArrayEquals(new double[] {0.4, 0.625, 0.6}, player.weights(67, 4), 1e-12);
    }

    @Test
    void infersTheWeightedMeanOfLinearOutputs() {
        assertEquals((0.4 * 42.5 + 0.625 * 67 + 0.6 * 3) / 1.625, player.infer(67, 4), 1e-12);
    }

    @Test
    void returnsTheDefaultOutputWhenNoRuleFires() {
        assertEquals(-1, new FuzzySystem(2, -1).rule(tall, 5).infer(60, 4));
        assertEquals(7, new FuzzySystem(0, 7).infer());
    }

    @Test
    void membershipFunctionsHaveTheDocumentedShapes() {
        assertArrayEquals(new double[] {1, 1, 0.75, 0, 0}, computeDegrees(FuzzySet.falling(0, 4), -9, 0, 1, 4, 9));
        assertArrayEquals(new double[] {0, 0.5, 1, 0.75, 0}, computeDegrees(FuzzySet.triangle(0, 2, 6), 0, 1, 2, 3, 6));
        assertArrayEquals(new double[] {0, 1, 1, 0}, computeDegrees(FuzzySet.trapezoid(1, 1, 3, 3), 0.9, 1, 3, 3.1));
        assertArrayEquals(
                new double[] {0, 1, 1}, computeDegrees(FuzzySet.rising(0, 4).crisp(), 1.9, 2, 3));
    }

    @Test
    void rejectsUnorderedBoundsAndWrongInputCounts() {
        assertThrows(IllegalArgumentException.class, () -> FuzzySet.rising(2, 1));
        assertThrows(IllegalArgumentException.class, () -> FuzzySet.trapezoid(0, 3, 2, 4));
        assertThrows(IllegalArgumentException.class, () -> player.infer(67));
        assertThrows(IllegalArgumentException.class, () -> player.rule(tall, 0, 1, 2, 3));
    }
}
