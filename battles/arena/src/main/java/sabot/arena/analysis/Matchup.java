package sabot.arena.analysis;

/**
 * One robot of the analyzed bot and one opposing robot, over all battles in which they met.
 *
 * @param robot the label of the bot, or of a member if it is a team
 */
public record Matchup(
        String robot, String opponent, MatchupStatistics robotStatistics, MatchupStatistics opponentStatistics) {
    /** Returns the robot's share of both robots' points, from 0 to 100. It is 50 if neither has any. */
    public double getScorePercentage() {
        return getTotalPoints() == 0 ? 50 : 100 * robotStatistics.getSum(Metric.SCORE) / getTotalPoints();
    }

    /** Returns the sum of both robots' points. */
    public double getTotalPoints() {
        return robotStatistics.getSum(Metric.SCORE) + opponentStatistics.getSum(Metric.SCORE);
    }

    /** Returns the same matchup from the opponent's point of view. */
    public Matchup swapSides() {
        return new Matchup(opponent, robot, opponentStatistics, robotStatistics);
    }
}
