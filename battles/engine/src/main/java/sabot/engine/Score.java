package sabot.engine;

import java.io.Serializable;
import robocode.BattleResults;

/** Unrounded points, and the counts of first, second and third places. A sentry's {@code total} is always 0. */
public record Score(
        double total,
        double survival,
        double lastSurvivorBonus,
        double bulletDamage,
        double bulletBonus,
        double ramDamage,
        double ramBonus,
        int firsts,
        int seconds,
        int thirds)
        implements Serializable {
    public static final Score ZERO = new Score(0, 0, 0, 0, 0, 0, 0, 0, 0, 0);

    /** Returns the component-wise sum of this score and {@code other}. */
    public Score plus(Score other) {
        return new Score(
                total + other.total,
                survival + other.survival,
                lastSurvivorBonus + other.lastSurvivorBonus,
                bulletDamage + other.bulletDamage,
                bulletBonus + other.bulletBonus,
                ramDamage + other.ramDamage,
                ramBonus + other.ramBonus,
                firsts + other.firsts,
                seconds + other.seconds,
                thirds + other.thirds);
    }

    /** Converts this score to classic's type, whose getters round each component separately. */
    public BattleResults toResults(String name, int rank) {
        return new BattleResults(
                name,
                rank,
                total,
                survival,
                lastSurvivorBonus,
                bulletDamage,
                bulletBonus,
                ramDamage,
                ramBonus,
                firsts,
                seconds,
                thirds);
    }
}
