package own;

import java.io.IOException;
import robocode.AdvancedRobot;
import robocode.RobocodeFileOutputStream;

/** Adds a byte to its file in each round. */
public class FileAppender extends AdvancedRobot {
    @Override
    public void run() {
        try (RobocodeFileOutputStream out = new RobocodeFileOutputStream(getDataFile("log").getPath(), true)) {
            out.write('x');
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
    }
}
