package sabot.tracking;

import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import robocode.AdvancedRobot;
import robocode.ScannedRobotEvent;

/** A mock robot at (400, 300) on an 800x600 battlefield, with body, gun and radar heading north. */
final class MockedRobot {
    final AdvancedRobot robot = mock(AdvancedRobot.class);
    final Tracker tracker = new Tracker(robot);
    long time;

    MockedRobot() {
        when(robot.getX()).thenReturn(400.0);
        when(robot.getY()).thenReturn(300.0);
        when(robot.getBattleFieldWidth()).thenReturn(800.0);
        when(robot.getBattleFieldHeight()).thenReturn(600.0);
        when(robot.getEnergy()).thenReturn(100.0);
        when(robot.getGunCoolingRate()).thenReturn(0.1);
        when(robot.getTime()).thenAnswer(call -> time);
    }

    Enemy simulateScan(String name, double bearingDegrees, double distance) {
        tracker.observe(new ScannedRobotEvent(name, 100, Math.toRadians(bearingDegrees), distance, 0, 0, false));
        return tracker.named(name);
    }
}
