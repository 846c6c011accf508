package sabot.viewer.recording;

import java.util.List;

/**
 * The outcome of one round.
 *
 * @param round the zero-based round index
 * @param turn the turn that decided the round
 * @param winners the winning side's index, or the indexes of the last sides if they died in the same turn
 */
public record RoundResult(int round, int turn, List<Integer> winners) implements RecordingMessage {}
