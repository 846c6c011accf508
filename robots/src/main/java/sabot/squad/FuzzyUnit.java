package sabot.squad;

/** A member of {@code sabot.FuzzySquad}. */
public final class FuzzyUnit extends SquadRobot {
    private static final FuzzyTaskUtility TASK_UTILITY = new FuzzyTaskUtility(set -> set);

    public FuzzyUnit() {
        super(TASK_UTILITY);
    }
}
