package sabot.tracking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.mockito.Mockito.when;

import java.util.List;
import org.junit.jupiter.api.Test;
import robocode.RobotDeathEvent;
import robocode.ScannedRobotEvent;

class TrackerTest {
    private final MockedRobot fixture = new MockedRobot();

    @Test
    void convertsAScanToAnAbsolutePosition() {
        when(fixture.robot.getHeadingRadians()).thenReturn(Math.toRadians(60));
        Point position = fixture.simulateScan("a", 30, 100).position();
        assertEquals(0, position.distanceTo(new Point(500, 300)), 1e-9);
    }

    @Test
    void nearestSkipsStaleAndDeadEnemies() {
        Enemy stale = fixture.simulateScan("stale", 0, 50);
        fixture.time = 10;
        Enemy far = fixture.simulateScan("far", 0, 200);
        Enemy dead = fixture.simulateScan("dead", 0, 100);
        fixture.tracker.observe(new RobotDeathEvent("dead"));
        fixture.tracker.observe(new RobotDeathEvent("never seen"));

        assertEquals(10, stale.staleness(fixture.time));
        assertFalse(dead.isAlive());
        assertSame(far, fixture.tracker.nearest(9));
        assertSame(stale, fixture.tracker.nearest(10));
        assertEquals(List.of(stale, far, dead), fixture.tracker.enemies());
    }

    @Test
    void sentriesAreNotEnemies() {
        fixture.tracker.observe(new ScannedRobotEvent("sentry", 500, 0, 100, 0, 0, true));
        assertNull(fixture.tracker.nearest(99));
    }

    @Test
    void historyKeepsTheLatestSightings() {
        Enemy enemy = new Enemy("a");
        for (int turn = 1; turn <= 3000; turn++) {
            enemy.record(turn, new Point(0, 0), 0, 0, 100);
        }
        assertEquals(3000, enemy.latest().turn);
        assertEquals(3001 - Enemy.HISTORY, enemy.sighting(Enemy.HISTORY - 1).turn);
        assertThrows(IndexOutOfBoundsException.class, () -> enemy.sighting(Enemy.HISTORY));
    }

    @Test
    void turnRateHandlesMissedScansAndAngleWraparound() {
        Enemy enemy = new Enemy("a");
        enemy.record(1, new Point(0, 0), Math.toRadians(356), 0, 100);
        enemy.record(5, new Point(0, 0), Math.toRadians(8), 0, 100);
        assertEquals(Math.toRadians(3), enemy.latest().turnRateRadians, 1e-12);
    }
}
