package sabot.server.live;

import java.util.List;
import java.util.stream.Stream;

/**
 * The user's record against evolving opponents. Each generation plays one round. Immutable.
 *
 * @param winCount the number of rounds in which the user's robot was the last survivor
 * @param lossCount the number of all other rounds
 * @param latestRounds at most the last 40 rounds, oldest first
 */
public record EvolutionProgress(int winCount, int lossCount, List<RoundOutcome> latestRounds) {
    static final EvolutionProgress INITIAL = new EvolutionProgress(0, 0, List.of());

    private static final int MAX_ROUND_COUNT = 40;

    /** Whether the user {@code won} a round, and the mean fitness of that round's evolved opponents. */
    public record RoundOutcome(boolean won, double meanFitness) {}

    EvolutionProgress withRound(RoundOutcome round) {
        return new EvolutionProgress(
                winCount + (round.won() ? 1 : 0),
                lossCount + (round.won() ? 0 : 1),
                Stream.concat(latestRounds.stream(), Stream.of(round))
                        .skip(latestRounds.size() < MAX_ROUND_COUNT ? 0 : 1)
                        .toList());
    }
}
