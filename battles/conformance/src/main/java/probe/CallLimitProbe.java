package probe;

import robocode.Event;
import robocode.HitWallEvent;

/** Makes a number of getter or setter calls in one turn that is just above or just below the limit. */
public class CallLimitProbe extends Probe {
    private static final int MAX_CALLS_PER_TURN = 10_000;

    @Override
    void runIteration() {
        super.runIteration();
        if (observations.nextOneIn(100)) {
            approachCallLimit();
        }
    }

    @Override
    void reactToEvent(Event event) {
        if (event instanceof HitWallEvent && observations.nextOneIn(4)) {
            approachCallLimit();
        }
    }

    private void approachCallLimit() {
        boolean callsGetters = observations.nextOneIn(2);
        for (int calls = MAX_CALLS_PER_TURN - observations.nextInt(callsGetters ? 40 : 6); calls > 0; calls--) {
            if (callsGetters) {
                getX();
            } else {
                setAhead(calls);
            }
        }
        execute();
    }
}
