package probe;

import robocode.Event;
import robocode.StatusEvent;

/** Throws from its handlers, and ends run() by an exception, an error or a return. */
public class ExceptionProbe extends Probe {
    @Override
    public void run() {
        observations.record(getX());
        for (int turns = observations.nextInt(400); turns > 0; turns--) {
            recordState();
            runIteration();
        }
        setAhead(100);
        setFire(1);
        switch (observations.nextInt(3)) {
            case 0 -> throw new IllegalStateException("from run");
            case 1 -> throw new AssertionError("from run");
            default -> setTurnRadarRight(1000);
        }
    }

    @Override
    void reactToEvent(Event event) {
        setRandomCommand();
        if (observations.nextOneIn(event instanceof StatusEvent ? 50 : 3)) {
            throw new IllegalStateException("from a handler");
        }
        if (observations.nextOneIn(2000)) {
            throw new AssertionError("from a handler");
        }
    }
}
