package sabot.benchmarks;

import java.util.List;
import java.util.stream.Stream;
import sabot.host.catalog.Catalog;
import sabot.host.catalog.RobotDescriptor;

/** Names of the sample robots that several benchmarks use. */
final class SampleRobots {
    /** Nine robots that move or fire, which fill a melee of ten. */
    static final List<String> MELEE_OPPONENTS = Stream.of(
                    "Corners", "Crazy", "Fire", "MyFirstRobot", "RamFire", "SpinBot", "TrackFire", "Tracker", "Walls")
            .map(name -> "sample." + name)
            .toList();

    private SampleRobots() {}

    /** Returns the 16 robots of the {@code sample} package. */
    static List<String> listNames() {
        return Catalog.of().listRobots().stream()
                .map(RobotDescriptor::className)
                .filter(name -> name.startsWith("sample."))
                .toList();
    }
}
