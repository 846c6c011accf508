package sabot.engine;

import java.util.Random;

/**
 * Generates the same sequence as {@code new Random(seed)}, without synchronization. Classic shuffles its lists inside
 * every loop, so most draws belong to shuffles; {@link #skipShuffle} advances past a shuffle without performing it. Not
 * thread-safe.
 */
public final class BattleRandom extends Random {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long INVERSE_MULTIPLIER = 0xDFE05BCB1365L;
    private static final long INCREMENT = 0xBL;
    private static final int STATE_BITS = 48;
    private static final long MASK = (1L << STATE_BITS) - 1;
    private static final int MAX_JUMP_LENGTH = 256;

    // The state after k draws is JUMP_MULTIPLIER[k] * state + JUMP_INCREMENT[k].
    private static final long[] JUMP_MULTIPLIER = new long[MAX_JUMP_LENGTH + 1];
    private static final long[] JUMP_INCREMENT = new long[MAX_JUMP_LENGTH + 1];

    static {
        JUMP_MULTIPLIER[0] = 1;
        for (int k = 1; k <= MAX_JUMP_LENGTH; k++) {
            JUMP_MULTIPLIER[k] = JUMP_MULTIPLIER[k - 1] * MULTIPLIER;
            JUMP_INCREMENT[k] = JUMP_INCREMENT[k - 1] * MULTIPLIER + INCREMENT;
        }
    }

    private long state;

    public BattleRandom(long seed) {
        super(0);
        setSeed(seed);
    }

    /**
     * Creates the generator of the battle with {@code seed}. It skips one double, because classic draws one when it
     * shares its generator with {@code Math.random()}.
     */
    public static BattleRandom forBattle(long seed) {
        BattleRandom random = new BattleRandom(seed);
        random.nextDouble();
        return random;
    }

    /** Returns the seed for which {@link #forBattle} generates the whole sequence of {@code new Random(streamSeed)}. */
    public static long toBattleSeed(long streamSeed) {
        long previousState = streamSeed ^ MULTIPLIER;
        for (int draw = 0; draw < 2; draw++) {
            previousState = (previousState - INCREMENT) * INVERSE_MULTIPLIER;
        }
        return (previousState ^ MULTIPLIER) & MASK;
    }

    @Override
    @SuppressWarnings("UnsynchronizedOverridesSynchronized")
    public void setSeed(long seed) {
        super.setSeed(seed);
        state = (seed ^ MULTIPLIER) & MASK;
    }

    /** Returns the seed of a {@link Random} that continues this generator's sequence from its current state. */
    public long getContinuationSeed() {
        return state ^ MULTIPLIER;
    }

    @Override
    public int next(int bits) {
        state = (state * MULTIPLIER + INCREMENT) & MASK;
        return (int) (state >>> (STATE_BITS - bits));
    }

    /** Fills {@code order} with the indexes below {@code size}, permuted as {@code Collections.shuffle} would. */
    void shuffle(int[] order, int size) {
        for (int i = 0; i < size; i++) {
            order[i] = i;
        }
        for (int remainingCount = size; remainingCount > 1; remainingCount--) {
            int chosenIndex = nextInt(remainingCount);
            int last = order[remainingCount - 1];
            order[remainingCount - 1] = order[chosenIndex];
            order[chosenIndex] = last;
        }
    }

    /** Advances the state as {@link #shuffle} would for {@code size} elements. */
    void skipShuffle(int size) {
        int remainingCount = size;
        while (remainingCount > 1) {
            int drawCount = Math.min(remainingCount - 1, MAX_JUMP_LENGTH);
            if (mayRedraw(drawCount, remainingCount)) {
                for (int i = 0; i < drawCount; i++) {
                    nextInt(remainingCount - i);
                }
            } else {
                state = computeStateAfter(drawCount);
            }
            remainingCount -= drawCount;
        }
    }

    /**
     * Returns whether {@code nextInt(bound)} may reject one of the next {@code drawCount} values. It rejects only
     * 31-bit values within {@code bound} of the maximum.
     */
    private boolean mayRedraw(int drawCount, int bound) {
        long margin = (long) bound << (STATE_BITS - 31);
        long carries = 0;
        for (int k = 1; k <= drawCount; k++) {
            carries |= computeStateAfter(k) + margin;
        }
        return carries > MASK;
    }

    private long computeStateAfter(int drawCount) {
        return (JUMP_MULTIPLIER[drawCount] * state + JUMP_INCREMENT[drawCount]) & MASK;
    }
}
