package sabot.testkit;

import java.util.List;
import robocode.Robot;
import robocode.util.Utils;

/** Draws random numbers. It is a top-level class so that the sandbox can load it too. */
public final class RandomRobot extends Robot {
    List<Double> draws;

    @Override
    public void run() {
        draws = List.of(Utils.getRandom().nextDouble(), Math.random());
        System.out.println("drew " + draws.getFirst());
    }
}
