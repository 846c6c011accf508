package sabot.host;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import sabot.engine.BadInputException;
import sabot.engine.BattleSettings;
import sabot.engine.RangeCheck;
import sabot.engine.StartPosition;

/**
 * All inputs of a battle. Equal plans give equal results. Immutable. The constructor and the {@code with} methods throw
 * {@link BadInputException} if the robot count or the budget is out of range.
 *
 * @param settings the rules
 * @param entrants the robots and teams, with 1 to 256 robots in total
 * @param positions the start positions in entry order, team members included; further robots start at random
 * @param seed the seed of every random number generator in the battle
 * @param budget the bytecode instructions that a robot may run per turn, from 1,000 to 10^12
 * @param data the robots' saved files, by {@link RobotConfig#dataKey}
 */
public record BattlePlan(
        BattleSettings settings,
        List<Entrant> entrants,
        List<StartPosition> positions,
        long seed,
        long budget,
        Map<String, SavedData> data)
        implements Serializable {
    /** The maximum number of robots in a battle, team members included. */
    public static final int MAX_ROBOTS = 256;

    /** The rumble's budget: about the instructions that fit in a CPU constant of 7 ms on classic. */
    public static final long DEFAULT_BUDGET = 30_000_000;

    /** About one second per turn. It matches a classic that has no effective time limit, as in conformance tests. */
    public static final long HIGH_BUDGET = 3_000_000_000L;

    /** The minimum budget, in instructions per turn. */
    public static final long MIN_BUDGET = 1_000;

    /** The maximum budget, in instructions per turn. */
    public static final long MAX_BUDGET = 1_000_000_000_000L;

    public BattlePlan {
        entrants = List.copyOf(entrants);
        positions = List.copyOf(positions);
        data = Map.copyOf(data);
        int robotCount =
                entrants.stream().mapToInt(entrant -> entrant.members().size()).sum();
        if (robotCount < 1 || robotCount > MAX_ROBOTS) {
            throw new BadInputException("a battle takes from 1 to " + MAX_ROBOTS + " robots, not " + robotCount);
        }
        RangeCheck.requireRange("the budget", budget, MIN_BUDGET, MAX_BUDGET);
    }

    /** Creates a plan with random start positions, the default budget and no saved data. */
    public static BattlePlan of(BattleSettings settings, List<Entrant> entrants, long seed) {
        return new BattlePlan(settings, entrants, List.of(), seed, DEFAULT_BUDGET, Map.of());
    }

    /**
     * Parses a budget as users type it: an integer, or {@code rumble} for {@link #DEFAULT_BUDGET}.
     *
     * @throws BadInputException if {@code text} is neither
     */
    public static long parseBudget(String text) {
        try {
            return text.equalsIgnoreCase("rumble") ? DEFAULT_BUDGET : Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw new BadInputException("the budget must be an integer or rumble, not " + text, e);
        }
    }

    /** Returns a copy with the seed {@code newSeed}. */
    public BattlePlan withSeed(long newSeed) {
        return new BattlePlan(settings, entrants, positions, newSeed, budget, data);
    }

    /** Returns a copy with {@code newPositions}, by tank index. A robot past the end of the list starts at random. */
    public BattlePlan withPositions(List<StartPosition> newPositions) {
        return new BattlePlan(settings, entrants, newPositions, seed, budget, data);
    }

    /** Returns a copy with {@code newBudget} instructions per turn, from {@link #MIN_BUDGET} to {@link #MAX_BUDGET}. */
    public BattlePlan withBudget(long newBudget) {
        return new BattlePlan(settings, entrants, positions, seed, newBudget, data);
    }

    /** Returns a copy whose robots start with the files in {@code newData}, by {@link RobotConfig#dataKey}. */
    public BattlePlan withData(Map<String, SavedData> newData) {
        return new BattlePlan(settings, entrants, positions, seed, budget, newData);
    }

    /** Returns every robot, team members included, in the order of the tank indexes. */
    public List<RobotConfig> getRobots() {
        return entrants.stream().flatMap(entrant -> entrant.members().stream()).toList();
    }
}
