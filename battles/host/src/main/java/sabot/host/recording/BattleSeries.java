package sabot.host.recording;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sabot.engine.RangeCheck;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.RobotDataStore;
import sabot.host.SavedData;

/**
 * Consecutive battles of one plan. Battle {@code i} adds {@code i} to the seed, and starts from the data that the
 * previous battles saved.
 *
 * @param battleCount the number of battles, from 1 to 1,000,000
 * @param dataStore the store that persists saved data, or null to keep it in memory for this series only
 */
public record BattleSeries(
        BattlePlan firstPlan, int battleCount, @Nullable RobotDataStore dataStore) {
    public static final int MAX_BATTLES = 1_000_000;

    /** One finished battle of the series, with its zero-based {@code index} and its wall-clock {@code time}. */
    public record CompletedBattle(int index, BattlePlan plan, BattleResult result, Duration time) {}

    public BattleSeries {
        RangeCheck.requireRange("the number of battles", battleCount, 1, MAX_BATTLES);
    }

    public long getTotalRoundCount() {
        return (long) battleCount * firstPlan.settings().rounds();
    }

    /**
     * Plays all battles, and passes each to {@code listener}. If another process saves a robot's data during a battle
     * in which that robot saves too, the battle is played again from the new data, so no update is lost.
     */
    public void play(BattleExecutor executor, RecordingSink<?> recording, Consumer<CompletedBattle> listener)
            throws IOException {
        Map<String, SavedData> savedDataByKey = new HashMap<>(firstPlan.data());
        for (int index = 0; index < battleCount; ) {
            BattlePlan seededPlan = firstPlan.withSeed(firstPlan.seed() + index);
            BattlePlan plan = dataStore == null ? seededPlan.withData(savedDataByKey) : dataStore.loadInto(seededPlan);
            long startNanos = System.nanoTime();
            BattleResult result = executor.play(plan, recording);
            CompletedBattle battle =
                    new CompletedBattle(index, plan, result, Duration.ofNanos(System.nanoTime() - startNanos));
            if (tryStoreData(battle, listener)) {
                savedDataByKey.putAll(result.data());
                listener.accept(battle);
                recording.commit(plan, result);
                index++;
            } else {
                recording.restart();
            }
        }
    }

    private boolean tryStoreData(CompletedBattle battle, Consumer<CompletedBattle> listener) {
        try {
            return dataStore == null || dataStore.tryStore(battle.plan(), battle.result());
        } catch (UncheckedIOException e) {
            // A full disk must not lose the result too.
            listener.accept(battle);
            throw e;
        }
    }
}
