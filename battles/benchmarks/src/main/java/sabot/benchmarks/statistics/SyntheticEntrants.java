package sabot.benchmarks.statistics;

import java.util.List;
import sabot.host.Entrant;
import sabot.sandbox.archive.RobotRef;

/** Creates entrants that have no files, for scores that are generated without battles. */
public final class SyntheticEntrants {
    private SyntheticEntrants() {}

    /** Returns an entrant whose name and content hash are unique to {@code index}. */
    public static Entrant createEntrant(int index) {
        String className = "synthetic.Robot" + index;
        return Entrant.of(new RobotRef(className + " 1.0", className, "/synthetic.jar", List.of(), "" + index, true));
    }
}
