package sabot.spark;

import java.io.Serializable;
import sabot.arena.cluster.ClusterException;
import sabot.engine.BadInputException;
import sabot.host.BattleResult;

/** The result of a task. A deterministic failure is returned as a value, so that Spark does not retry it. */
sealed interface TaskResult extends Serializable {
    record Succeeded(int index, BattleResult result) implements TaskResult {}

    sealed interface Failed extends TaskResult {
        RuntimeException toException();
    }

    /** The plan is invalid, as it would be on any machine. */
    record InvalidInput(String message) implements Failed {
        @Override
        public RuntimeException toException() {
            return new BadInputException(message);
        }
    }

    /** The cluster cannot play the plan. */
    record ClusterFailure(String message) implements Failed {
        @Override
        public RuntimeException toException() {
            return new ClusterException(message);
        }
    }
}
