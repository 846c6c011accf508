package sabot.engine;

import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;
import robocode.BattleResults;

/**
 * The score of one contestant in a battle: a single robot or a whole team.
 *
 * @param name the contestant's name, numbered if it occurs more than once in the battle
 * @param score the unrounded points of all members
 * @param turnsAlive the turns until each member died or the round was decided, summed over members and rounds
 */
public record ContestantScore(String name, Score score, long turnsAlive) implements Serializable {
    public ContestantScore(String name, Score score) {
        this(name, score, 0);
    }

    /** Adds the scores of two battles with the same contestants in the same order. */
    public static List<ContestantScore> sum(List<ContestantScore> first, List<ContestantScore> second) {
        return IntStream.range(0, first.size())
                .mapToObj(index -> first.get(index).plus(second.get(index)))
                .toList();
    }

    private ContestantScore plus(ContestantScore other) {
        return new ContestantScore(name, score.plus(other.score), turnsAlive + other.turnsAlive);
    }

    /** Returns the score as classic reports it, with each component rounded to an integer. */
    public BattleResults toRoundedResults() {
        return score.toResults(name, 0);
    }
}
