package sabot.host.worker;

import java.io.Serializable;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sabot.host.BattlePlan;

/** A message from the parent to a worker process. */
sealed interface WorkerRequest extends Serializable permits WorkerRequest.PlayBattle, ObserverMessage {
    /**
     * Starts a battle.
     *
     * @param disqualificationReasons the reason for each robot that takes no part, by tank index
     * @param measuresMemory whether the reply to a completed battle includes the memory that each robot holds
     */
    record PlayBattle(
            BattlePlan plan,
            @Nullable ObserverFactory<?> observerFactory,
            Map<Integer, String> disqualificationReasons,
            boolean measuresMemory)
            implements WorkerRequest {}
}
