package sabot.common;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class RanksTest {
    @Test
    void equalScoresShareARankAndNanRanksLast() {
        List<Double> scores = List.of(5.0, Double.NaN, 9.0, 5.0, 0.0, -0.0);
        assertArrayEquals(new int[] {2, 6, 1, 2, 4, 4}, Ranks.compute(scores, score -> score));
    }
}
