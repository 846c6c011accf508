package sabot.host;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import sabot.engine.ContestantScore;
import sabot.host.incident.Incident;

/**
 * The result of a battle.
 *
 * @param standings each contestant's score, in entry order
 * @param turns the number of turns in all rounds
 * @param instructionCount the instructions that all sandboxed robots executed, as the budget counts them
 * @param incidents the robots' failures, at most one per robot and kind
 * @param data the full content of each data directory that a robot changed, by {@link RobotConfig#dataKey}
 * @param nextSeed the seed with which {@code new Random(nextSeed)} continues this battle's random sequence;
 *     {@code BattleRandom.toBattleSeed} converts it to a battle seed
 * @param aborted whether an observer aborted the battle; {@code standings} is then incomplete
 */
public record BattleResult(
        List<ContestantScore> standings,
        long turns,
        long instructionCount,
        List<Incident> incidents,
        Map<String, SavedData> data,
        long nextSeed,
        boolean aborted)
        implements Serializable {
    /** The engine's and host's cost per contestant and turn, as the number of robot instructions of equal CPU time. */
    private static final int INSTRUCTIONS_PER_SIDE_AND_TURN = 5_000;

    /** Returns the battle's cost in instructions, which is reproducible and roughly proportional to its CPU time. */
    public double computeCost() {
        return computeCost(instructionCount, turns, standings.size());
    }

    /** Returns {@link #computeCost()} of a battle with these counts. */
    public static double computeCost(long instructionCount, long turns, int sideCount) {
        return instructionCount + (double) turns * sideCount * INSTRUCTIONS_PER_SIDE_AND_TURN;
    }
}
