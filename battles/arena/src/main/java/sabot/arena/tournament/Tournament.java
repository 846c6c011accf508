package sabot.arena.tournament;

import java.util.Comparator;
import java.util.List;
import sabot.arena.Arena;
import sabot.arena.Contestant;
import sabot.arena.Game;
import sabot.arena.Series;
import sabot.arena.Terms;
import sabot.arena.ranking.Ranking;
import sabot.engine.BadInputException;

/**
 * A round robin, in which each pair of contestants meets in at least one battle per season. Immutable.
 *
 * @param contestants from 2 to 5,000, with different labels; their order does not affect the result
 * @param game determines the number of sides in a battle; {@code terms} has the field size and the rounds
 */
public record Tournament(List<Contestant> contestants, Game game, Terms terms, TournamentLimits limits) {
    /** The maximum number of contestants in one tournament. */
    public static final int MAX_CONTESTANTS = 5_000;

    public Tournament {
        contestants = contestants.stream()
                .sorted(Comparator.comparing(Contestant::label))
                .toList();
        checkSize(contestants.size(), game, limits);
        if (contestants.stream().map(Contestant::label).distinct().count() < contestants.size()) {
            throw new BadInputException("two entrants of a tournament have the same label");
        }
    }

    /**
     * Checks the size of a tournament before any battle is played.
     *
     * @throws BadInputException if there are too few or too many entrants, or too many battles
     */
    public static void checkSize(int entrantCount, Game game, TournamentLimits limits) {
        if (entrantCount < 2 || entrantCount > MAX_CONTESTANTS) {
            throw new BadInputException(
                    "a tournament takes from 2 to " + MAX_CONTESTANTS + " entrants, not " + entrantCount);
        }
        Integer seasons = limits.seasons();
        if (seasons != null && !limits.hasBattleOrTimeLimit()) {
            Series.checkBattleCount(seasons, Math.ceilDiv(countPairs(entrantCount), countPairs(game.getSideCount())));
        }
    }

    static long countPairs(int entrantCount) {
        return entrantCount * (entrantCount - 1L) / 2;
    }

    /** Plays the battles that the store of {@code arena} lacks. {@link TournamentRun} also checks eligibility. */
    public Ranking run(Arena arena) {
        return new TournamentScheduler(this, arena).run();
    }
}
