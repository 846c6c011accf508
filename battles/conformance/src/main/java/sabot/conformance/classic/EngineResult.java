package sabot.conformance.classic;

import java.io.Serializable;
import java.util.List;
import robocode.BattleResults;

/**
 * The result of a {@link ConformanceCase} on either engine.
 *
 * @param trace rows with the columns of {@code sabot run --trace}; empty unless requested
 * @param truncated whether the trace ends before a turn in which classic executed a fire command twice
 * @param results the scores in entry order; empty if the battle failed
 * @param notes the engine's messages about the battle or its robots
 * @param skippingRobotIndexes one robot index for each turn skipped on classic; empty unless a trace was requested
 */
public record EngineResult(
        List<double[]> trace,
        boolean truncated,
        List<BattleResults> results,
        long turns,
        long elapsedNanos,
        List<String> notes,
        List<Integer> skippingRobotIndexes)
        implements Serializable {

    public static EngineResult ofFailure(String cause) {
        return new EngineResult(List.of(), false, List.of(), 0, 0, List.of(cause), List.of());
    }

    public boolean hasFailed() {
        return results.isEmpty();
    }
}
