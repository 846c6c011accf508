package sabot.squad;

import sabot.tactics.FuzzySet;

/** A member of {@code sabot.CrispSquad}. */
public final class CrispUnit extends SquadRobot {
    private static final FuzzyTaskUtility TASK_UTILITY = new FuzzyTaskUtility(FuzzySet::crisp);

    public CrispUnit() {
        super(TASK_UTILITY);
    }
}
