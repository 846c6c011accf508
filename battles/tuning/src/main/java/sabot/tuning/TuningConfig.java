package sabot.tuning;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import sabot.engine.BadInputException;
import sabot.engine.RangeCheck;

/**
 * The optimizer and the limits of a tuning run.
 *
 * @param populationSize the number of candidates per generation, from 4 to 200
 * @param battlesPerCandidate from 1 to 1,000, and at most 20,000 per generation
 * @param maxGenerations from 1 to 100,000
 * @param timeLimit the duration after which no generation is started, or null for no limit
 * @param checkBattleCount the number of battles in each of the two checks of the winner, from 10 to 10,000
 */
public record TuningConfig(
        OptimizerType optimizerType,
        Initialization initialization,
        int populationSize,
        int battlesPerCandidate,
        int maxGenerations,
        @Nullable Duration timeLimit,
        int checkBattleCount) {
    public static final int MAX_GENERATIONS = 100_000;
    public static final int DEFAULT_GENERATIONS = 20;
    public static final int DEFAULT_POPULATION_SIZE = 12;
    public static final int DEFAULT_BATTLES_PER_CANDIDATE = 12;
    public static final int DEFAULT_CHECK_BATTLE_COUNT = 96;

    /** The initial parameter values, which are also the baseline for the winner. */
    public enum Initialization {
        /** The bot's current values. The name is the value of {@code --start}. */
        USUAL,
        /** One generation of random values. */
        RANDOM
    }

    public TuningConfig {
        RangeCheck.requireRange("the number of candidates in a generation", populationSize, 4, 200);
        RangeCheck.requireRange("the number of battles for a candidate", battlesPerCandidate, 1, 1000);
        RangeCheck.requireRange(
                "the number of battles in a generation", (long) populationSize * battlesPerCandidate, 4, 20_000);
        RangeCheck.requireRange("the number of generations", maxGenerations, 1, MAX_GENERATIONS);
        RangeCheck.requireRange("the number of checks", checkBattleCount, 10, 10_000);
        if (timeLimit != null && !timeLimit.isPositive()) {
            throw new BadInputException("the time limit of a tuning run must be above 0");
        }
    }

    /**
     * Returns the default for {@code maxGenerations}: 20 if {@code timeLimit} is null, otherwise
     * {@link #MAX_GENERATIONS}.
     */
    public static int getDefaultGenerations(@Nullable Duration timeLimit) {
        return timeLimit == null ? DEFAULT_GENERATIONS : MAX_GENERATIONS;
    }
}
