package sabot.arena.store;

import sabot.host.BattlePlan;

/**
 * A battle read from a store. Playing its plan reproduces {@code outcome} if the engine has the league's behaviour
 * version and the robots' files are unchanged.
 *
 * @param request the plan with the last known location of each robot, and the labels that the league's ranking shows
 * @param playedAt the time in UTC, formatted as {@code 2027-01-31 18:05:00}
 */
public record StoredBattle(BattleRequest request, League league, Outcome outcome, String playedAt) {
    public BattlePlan getPlan() {
        return request.plan();
    }
}
