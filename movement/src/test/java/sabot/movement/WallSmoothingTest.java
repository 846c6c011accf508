package sabot.movement;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import org.junit.jupiter.api.Test;
import robocode.util.Utils;
import sabot.tracking.Field;
import sabot.tracking.Point;

class WallSmoothingTest {
    private static final Field FIELD = new Field(800, 600);

    @Test
    void leavesAHeadingUnchangedIfTheWallStickEndsInsideTheField() {
        assertEquals(7, WallSmoothing.smoothHeading(FIELD, FIELD.centre(), 7, true));
        assertEquals(0, WallSmoothing.smoothHeading(FIELD, new Point(400, 30), 0, true));
    }

    @Test
    void turnsAlongTheWallInTheOrbitDirection() {
        Point atNorthWall = new Point(400, 580);
        assertEquals(Math.PI / 2, WallSmoothing.smoothHeading(FIELD, atNorthWall, 0, true), 1e-9);
        assertEquals(-Math.PI / 2, WallSmoothing.smoothHeading(FIELD, atNorthWall, 0, false), 1e-9);
    }

    @Test
    void wallStickEndsInsideTheMargin() {
        Random random = new Random(1);
        for (int trial = 0; trial < 10_000; trial++) {
            Point position = new Point(random.nextDouble(18, 782), random.nextDouble(18, 582));
            double heading =
                    WallSmoothing.smoothHeading(FIELD, position, random.nextDouble(-7, 7), random.nextBoolean());
            assertTrue(
                    FIELD.distanceToWall(position.moved(heading, 130)) > 20 - Utils.NEAR_DELTA,
                    position + " heading " + heading);
        }
    }
}
