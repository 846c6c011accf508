package sabot.arena.store;

import java.util.List;
import sabot.engine.BattleSettings;
import sabot.engine.StartPosition;
import sabot.host.BattlePlan;
import sabot.host.Entrant;

/**
 * The conditions that battles must share before their scores can be pooled. Immutable.
 *
 * @param sideCount the number of robots or teams in one battle
 * @param keepsData whether the robots' saved data was passed from one battle to the next
 * @param tuning whether any robot had tuned values from the plan, as the tuner's candidates do
 * @param trusted whether any robot ran outside the sandbox
 * @param behaviourVersion the behaviour version of the engine that played the battles
 */
public record League(
        int sideCount,
        BattleSettings settings,
        List<StartPosition> positions,
        long budget,
        boolean keepsData,
        boolean tuning,
        boolean trusted,
        String behaviourVersion) {
    static League of(BattleRequest request, String behaviourVersion) {
        BattlePlan plan = request.plan();
        boolean trusted = plan.entrants().stream().anyMatch(Entrant::isTrusted);
        return new League(
                plan.entrants().size(),
                plan.settings(),
                plan.positions(),
                plan.budget(),
                request.purpose() == BattleRequest.Purpose.MEASUREMENT_WITH_KEPT_DATA,
                plan.entrants().stream().anyMatch(Entrant::hasTunedValues),
                trusted,
                behaviourVersion);
    }

    BattleRequest.Purpose getPurpose() {
        if (tuning) {
            return BattleRequest.Purpose.CANDIDATE_EVALUATION;
        }
        return keepsData ? BattleRequest.Purpose.MEASUREMENT_WITH_KEPT_DATA : BattleRequest.Purpose.MEASUREMENT;
    }

    League withoutTuning() {
        return new League(sideCount, settings, positions, budget, keepsData, false, trusted, behaviourVersion);
    }

    /** Returns a description such as "2 sides, 800x600, 35 rounds, data kept". */
    public String describe() {
        return describe(sideCount, settings)
                + (keepsData ? ", data kept" : "")
                + (tuning ? ", tuning" : "")
                + (trusted ? ", trusted" : "");
    }

    public static String describe(int sideCount, BattleSettings settings) {
        return sideCount + " sides, " + settings.width() + "x" + settings.height() + ", " + settings.rounds()
                + (settings.rounds() == 1 ? " round" : " rounds");
    }
}
