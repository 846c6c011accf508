package sabot.movement;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.util.Random;
import org.junit.jupiter.api.Test;
import robocode.AdvancedRobot;
import sabot.tracking.Point;

class OrbitTest {
    private final AdvancedRobot robot = mock(AdvancedRobot.class);
    private double nextRandomValue;
    private final Random stubRandom = new Random() {
        @Override
        public double nextDouble() {
            return nextRandomValue;
        }
    };
    private final Orbit orbit = new Orbit(robot, stubRandom, 250);

    private double getOrbitHeadingDegrees(double distanceNorth) {
        return Math.toDegrees(orbit.headingAround(new Point(robot.getX(), robot.getY() + distanceNorth)));
    }

    private void setPosition(double x, double y) {
        when(robot.getBattleFieldWidth()).thenReturn(800.0);
        when(robot.getBattleFieldHeight()).thenReturn(600.0);
        when(robot.getX()).thenReturn(x);
        when(robot.getY()).thenReturn(y);
    }

    @Test
    void drivesPerpendicularToTheTargetAndSpiralsToItsRadius() {
        assertEquals(-90, getOrbitHeadingDegrees(250), 1e-9);
        assertEquals(-120, getOrbitHeadingDegrees(125), 1e-9);
        assertEquals(-20, getOrbitHeadingDegrees(1000), 1e-9);
        orbit.reverse();
        assertEquals(90, getOrbitHeadingDegrees(250), 1e-9);
    }

    @Test
    void reversesAtRandomAfterASustainedApproach() {
        for (int turn = 0; turn < Orbit.CLOSING_TURNS; turn++) {
            getOrbitHeadingDegrees(200 - turn);
        }
        nextRandomValue = 0.9;
        getOrbitHeadingDegrees(150);
        assertTrue(orbit.isClockwise());
        nextRandomValue = 0;
        getOrbitHeadingDegrees(149);
        assertFalse(orbit.isClockwise());
    }

    @Test
    void keepsItsDirectionWhileTheDistanceOscillates() {
        for (int turn = 0; turn < 100; turn++) {
            getOrbitHeadingDegrees(200 - turn % 5);
            assertTrue(orbit.isClockwise());
        }
    }

    @Test
    void gutterReversesOncePerTimeout() {
        Gutter gutter = new Gutter(robot, 50, 10);
        setPosition(400, 50);
        gutter.bounce(orbit);
        assertTrue(orbit.isClockwise());
        setPosition(400, 49);
        for (long turn = 0; turn < 20; turn++) {
            when(robot.getTime()).thenReturn(turn);
            gutter.bounce(orbit);
            assertEquals(turn >= 10, orbit.isClockwise());
        }
    }

    @Test
    void wayOutLeadsAwayFromTheWall() {
        Gutter gutter = new Gutter(robot);
        setPosition(400, 30);
        assertEquals(70, Math.toDegrees(gutter.wayOut(Math.toRadians(120))), 1e-9);
        assertEquals(-10, Math.toDegrees(gutter.wayOut(Math.toRadians(-10))), 1e-9);
        setPosition(400, 300);
        assertEquals(3, gutter.wayOut(3));
    }
}
