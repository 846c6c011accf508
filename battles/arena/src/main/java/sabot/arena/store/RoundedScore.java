package sabot.arena.store;

import robocode.BattleResults;
import sabot.engine.ContestantScore;

/** One side's score in the integers that classic Robocode reports, which the rumble and RoboRunner use. */
public record RoundedScore(
        int score,
        int survival,
        int lastSurvivorBonus,
        int bulletDamage,
        int bulletBonus,
        int ramDamage,
        int ramBonus,
        int firsts,
        int seconds,
        int thirds,
        long turnsAlive) {
    public static RoundedScore of(ContestantScore contestantScore) {
        BattleResults results = contestantScore.toRoundedResults();
        return new RoundedScore(
                results.getScore(),
                results.getSurvival(),
                results.getLastSurvivorBonus(),
                results.getBulletDamage(),
                results.getBulletDamageBonus(),
                results.getRamDamage(),
                results.getRamDamageBonus(),
                results.getFirsts(),
                results.getSeconds(),
                results.getThirds(),
                contestantScore.turnsAlive());
    }

    /** Returns {@code ownPoints} as a percentage of the sum of both values, or 50 if both are 0. */
    public static double computeShare(double ownPoints, double opponentPoints) {
        return ownPoints + opponentPoints == 0 ? 50 : 100 * ownPoints / (ownPoints + opponentPoints);
    }
}
