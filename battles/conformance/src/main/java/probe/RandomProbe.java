package probe;

import java.util.Random;
import robocode.Event;
import robocode.ScannedRobotEvent;
import robocode.util.Utils;

/** Calls each method of the random number generator that robots share with the engine. */
public class RandomProbe extends Probe {
    @Override
    void runIteration() {
        Random random = Utils.getRandom();
        switch (observations.nextInt(6)) {
            case 0 -> observations.record(Math.random());
            case 1 -> observations.record(random.nextInt(), random.nextInt(7), random.nextInt(64));
            case 2 -> observations.record(random.nextGaussian());
            case 3 -> observations.record(random.nextLong(), random.nextBoolean());
            case 4 -> observations.record(random.nextFloat(), random.nextDouble());
            default -> observations.record(new Random(getTime()).nextDouble());
        }
        super.runIteration();
    }

    @Override
    void reactToEvent(Event event) {
        if (event instanceof ScannedRobotEvent) {
            setFire(3 * Math.random());
        }
    }
}
