package sabot.arena.analysis;

/**
 * The points that a robot concedes to one opponent in one kind of situation. In a duel, all findings add up to the
 * opponent's score.
 *
 * @param situation a phrase such as "rammed in state Fleeing"
 * @param percentage {@code points} as a share of both robots' points, from 0 to 100
 * @param battle the battle of the example, which is the first of the most expensive single losses
 * @param robotIndex the robot's tank index in that battle
 * @param round the example's round, from 0
 * @param turn the turn of the example: of the shot, the ram or the death
 */
public record Finding(
        String robot,
        String opponent,
        String situation,
        double points,
        double percentage,
        AnalyzedBattle battle,
        int robotIndex,
        int round,
        int turn) {}
