package sabot.host.peer;

/**
 * Grants one robot its instructions for each turn, and decides when it has stalled. As in classic, a stalled robot
 * loses only the current round. All of its stalls share one instruction allowance, so the cost of an infinite loop is
 * bounded per battle and not per round.
 */
final class InstructionBudget {
    private static final int MAX_SKIPPED_TURNS = 30;
    private static final int MAX_SKIPPED_TURNS_WITH_IO = 240;
    // Classic's time limits for a round's start and first turn, as multiples of the budget per turn.
    private static final int START_BUDGET_FACTOR = 300;
    private static final int FIRST_TURN_BUDGET_FACTOR = 10;
    /** About two CPU seconds. The longest initialization among the 300 largest rumble jars takes 3.6 billion. */
    private static final long MIN_STALL_ALLOWANCE = 4_500_000_000L;

    private static final int MIN_STALL_ALLOWANCE_TURNS = 3;
    /** After this many stalls, the first skipped turn of a round is a stall. */
    private static final int MAX_FULL_STALL_COUNT = 2;

    /** The largest usual ratio of a loop's cost, surcharges included, to its instructions. */
    private static final int MAX_COST_FACTOR = 128;

    private static final long MIN_SLICE_BUDGET = 100_000;

    private final long instructionsPerTurn;
    private long stallAllowance;
    private int stallCount;
    private int skippedTurnCount;
    private long instructionsWithoutAction;
    private long costWithoutAction;

    InstructionBudget(long instructionsPerTurn) {
        this.instructionsPerTurn = instructionsPerTurn;
        stallAllowance = Math.max(MIN_STALL_ALLOWANCE, MIN_STALL_ALLOWANCE_TURNS * instructionsPerTurn);
    }

    /** Returns the instructions that the robot may run in {@code turn}, where turn 0 is the start of a round. */
    long getTurnBudget(int turn) {
        if (turn > 1) {
            return instructionsPerTurn;
        }
        return instructionsPerTurn * (turn == 0 ? START_BUDGET_FACTOR : FIRST_TURN_BUDGET_FACTOR);
    }

    /** Returns the instructions that the robot may run until the next {@link #recordWork}. */
    long getSliceBudget() {
        long minBudget = Math.min(MIN_SLICE_BUDGET, instructionsPerTurn);
        return Math.max(minBudget, getRemainingAllowance() / MAX_COST_FACTOR);
    }

    void recordAction() {
        skippedTurnCount = 0;
        instructionsWithoutAction = 0;
        costWithoutAction = 0;
    }

    /** Records work that ended without an action, and returns whether the robot has stalled. */
    boolean recordWork(long instructionCount, long surcharge) {
        instructionsWithoutAction += instructionCount;
        costWithoutAction += instructionCount + surcharge;
        return getRemainingAllowance() <= 0;
    }

    /** Records a turn without an action, and returns whether the robot has stalled. */
    boolean recordSkippedTurn(boolean usesFiles) {
        return ++skippedTurnCount > (usesFiles ? MAX_SKIPPED_TURNS_WITH_IO : MAX_SKIPPED_TURNS);
    }

    private long getRemainingAllowance() {
        return Math.max(stallAllowance, instructionsPerTurn) - costWithoutAction;
    }

    /** Returns whether the consecutive skipped turns exceed {@link #MAX_SKIPPED_TURNS}, the limit without file I/O. */
    boolean exceedsSkippedTurnLimit() {
        return skippedTurnCount > MAX_SKIPPED_TURNS;
    }

    /** Deducts the work since the robot's last action from the allowance, and returns its instruction count. */
    long recordStall() {
        long instructionCount = instructionsWithoutAction;
        stallAllowance = ++stallCount < MAX_FULL_STALL_COUNT ? stallAllowance - costWithoutAction : 0;
        recordAction();
        return instructionCount;
    }
}
