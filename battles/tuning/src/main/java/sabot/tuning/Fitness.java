package sabot.tuning;

import java.util.List;
import sabot.arena.challenge.Scoring;
import sabot.arena.store.Outcome;
import sabot.arena.store.RoundedScore;
import sabot.host.BattlePlan;

/** The objective that tuning maximizes. */
public enum Fitness {
    /** The challenge score, which is the percentage of points unless another score type is selected. */
    SCORE,
    /** The damage per round plus a bonus for survival time. */
    SURVIVAL;

    private static final int TURNS_PER_POINT = 10;

    public String describe(Scoring scoring) {
        return this == SCORE
                ? scoring.type().getDescription()
                : "damage per round, plus 1 for each " + TURNS_PER_POINT + " turns alive";
    }

    static double computeSurvivalFitness(double turnsAlive, double damage) {
        return turnsAlive / TURNS_PER_POINT + damage;
    }

    /** Returns the fitness of the first side. */
    double evaluate(BattlePlan plan, Outcome outcome, Scoring scoring) {
        int rounds = plan.settings().rounds();
        if (this == SCORE) {
            return scoring.computeScores(List.of(outcome), rounds)[0];
        }
        RoundedScore points = outcome.sides().getFirst();
        return computeSurvivalFitness((double) points.turnsAlive(), points.bulletDamage() + points.ramDamage())
                / rounds;
    }
}
