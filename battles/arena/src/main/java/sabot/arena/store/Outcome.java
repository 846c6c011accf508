package sabot.arena.store;

import java.util.List;
import java.util.Map;
import sabot.host.BattleResult;
import sabot.host.SavedData;
import sabot.host.incident.Incident;

/**
 * The stored result of a battle. It is the same whether the battle was just played or was read from the store.
 *
 * @param key the unique key of the battle in the store
 * @param sides the score of each entrant, in plan order
 * @param turns the total number of turns in all rounds
 * @param instructionCount the instructions that the sandboxed robots executed; 0 in a battle of schema version 2
 * @param data all data that the robots have saved so far, by data key; empty unless the battle keeps data
 */
public record Outcome(
        String key,
        List<RoundedScore> sides,
        long turns,
        long instructionCount,
        List<Incident> incidents,
        Map<String, SavedData> data) {

    /** Returns the battle id that commands print and accept, which is a prefix of the key. */
    public String getId() {
        return StoreKeys.shorten(key);
    }

    /** Returns the cost as {@link BattleResult#computeCost()} defines it. */
    public double computeCost() {
        return BattleResult.computeCost(instructionCount, turns, sides.size());
    }

    boolean isReproducible() {
        return incidents.stream().noneMatch(incident -> incident.kind() == Incident.Kind.BROKE_WORKER);
    }

    /** Returns a copy that has only the scores of {@code side} and {@code otherSide}. */
    public Outcome selectSides(int side, int otherSide) {
        return new Outcome(
                key, List.of(sides.get(side), sides.get(otherSide)), turns, instructionCount, incidents, data);
    }

    /** Returns a copy without the robots' saved data. */
    public Outcome withoutData() {
        return new Outcome(key, sides, turns, instructionCount, incidents, Map.of());
    }
}
