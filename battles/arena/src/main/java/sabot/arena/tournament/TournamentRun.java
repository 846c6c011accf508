package sabot.arena.tournament;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import sabot.arena.Arena;
import sabot.arena.Contestant;
import sabot.arena.ranking.Ranking;

/**
 * A {@link Tournament} with admission, as {@code sabot tournament} plays it. Immutable.
 *
 * @param candidates from 2 to 5,000 contestants with different labels
 * @param filter the game, the terms and the weight class
 * @param elapsedTime the part of the time limit that has already been spent
 * @param exclusionListener receives a message for each candidate that is not admitted or gets no battle
 */
public record TournamentRun(
        List<Contestant> candidates,
        EligibilityFilter filter,
        TournamentLimits limits,
        Duration elapsedTime,
        Consumer<String> exclusionListener) {
    /**
     * The result of a tournament.
     *
     * @param codeSizes the code size of each admitted contestant, in bytes
     */
    public record Result(Ranking ranking, Map<Contestant, Long> codeSizes) {}

    public TournamentRun {
        candidates = List.copyOf(candidates);
        Tournament.checkSize(candidates.size(), filter.game(), limits);
    }

    /** Returns a description such as "Duel, 35 rounds on 800x600". */
    public String describe() {
        return filter.game().getTitle() + ", " + filter.terms().describe();
    }

    /**
     * Admits the eligible candidates, and ranks them.
     *
     * @throws sabot.engine.BadInputException if fewer than two are admitted
     */
    public Result run(Arena arena) {
        long startNanos = System.nanoTime();
        List<Contestant> eligibleContestants = filter.filterEligible(candidates, limits, arena, exclusionListener);
        Map<Contestant, Long> codeSizes = new HashMap<>();
        eligibleContestants.forEach(contestant -> codeSizes.put(contestant, CodeSize.measure(contestant.entrant())));
        TournamentLimits remainingLimits = limits.subtractTime(elapsedTime.plusNanos(System.nanoTime() - startNanos));
        Ranking ranking =
                new Tournament(eligibleContestants, filter.game(), filter.terms(), remainingLimits).run(arena);
        List<Contestant> unrankedContestants = ranking.getUnrankedContestants();
        if (!unrankedContestants.isEmpty()) {
            exclusionListener.accept(unrankedContestants.getFirst().label()
                    + (unrankedContestants.size() > 1 ? " and " + (unrankedContestants.size() - 1) + " more" : "")
                    + " had no battle before the limit");
        }
        return new Result(ranking, Map.copyOf(codeSizes));
    }
}
