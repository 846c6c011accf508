package sabot.tuning;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import sabot.host.Entrant;
import sabot.host.catalog.Catalog;
import sabot.host.catalog.ReleaseBuilder;
import sabot.host.catalog.ReleaseOptions;

/** Packages small tunable robots for tests. */
final class TunableRobotFixture {
    static final String THREE_PARAMETERS = """
            static final double X = Tuning.number("x", 1, 0, 10);
            static final double Y = Tuning.number("y", -4, -5, 5);
            static final double POWER = Tuning.number("power", 0.1, 0.1, 3);
            public void run() {
                while (true) {
                    ahead(10 * X);
                    turnRight(10 * Y);
                    turnGunRight(360);
                }
            }
            public void onScannedRobot(robocode.ScannedRobotEvent scan) {
                fire(POWER);
            }
            """;

    private TunableRobotFixture() {}

    static Entrant packageRobot(Path directory, String classBody) throws IOException {
        Path source = Files.writeString(
                directory.resolve("Knobs.java"),
                "package my; import sabot.tactics.Tuning; public class Knobs extends robocode.Robot {" + classBody
                        + "}");
        return Catalog.of()
                .resolve(new ReleaseBuilder(Catalog.of(), source.toString(), ReleaseOptions.DEFAULT)
                        .writeTo(directory)
                        .toString());
    }
}
