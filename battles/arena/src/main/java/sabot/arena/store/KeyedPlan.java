package sabot.arena.store;

import sabot.host.BattlePlan;

/** A requested battle, with the league and the key under which its result is stored. */
public record KeyedPlan(BattleRequest request, League league, String key) {
    public BattlePlan getPlan() {
        return request.plan();
    }
}
