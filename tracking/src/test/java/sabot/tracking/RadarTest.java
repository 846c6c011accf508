package sabot.tracking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.mockito.Mockito.atLeastOnce;
import static org.mockito.Mockito.verify;

import org.junit.jupiter.api.Test;
import org.mockito.ArgumentCaptor;
import robocode.RobotDeathEvent;

class RadarTest {
    private final MockedRobot fixture = new MockedRobot();
    private final Radar radar = new Radar(fixture.robot, fixture.tracker);

    private double trackAndGetTurnDegrees() {
        radar.track();
        ArgumentCaptor<Double> turn = ArgumentCaptor.forClass(Double.class);
        verify(fixture.robot, atLeastOnce()).setTurnRadarRightRadians(turn.capture());
        return Math.toDegrees(turn.getValue());
    }

    @Test
    void sweepsUntilItHasATarget() {
        assertFalse(radar.hasTarget());
        assertThrows(IllegalStateException.class, radar::target);
        assertEquals(45, trackAndGetTurnDegrees(), 1e-9);
    }

    @Test
    void overshootsTheTargetByOneTurnOfMovement() {
        fixture.simulateScan("a", -10, 400);
        assertEquals(-10 - Math.toDegrees(Math.atan(8.0 / 400)), trackAndGetTurnDegrees(), 1e-9);
    }

    @Test
    void keepsSweepingWhenTheScanMissesTheTarget() {
        fixture.simulateScan("a", -10, 400);
        radar.track();
        fixture.time++;
        assertEquals(-45, trackAndGetTurnDegrees(), 1e-9);
    }

    @Test
    void keepsItsFirstTargetUntilThatDies() {
        Enemy first = fixture.simulateScan("first", 0, 400);
        assertSame(first, radar.target());
        Enemy nearer = fixture.simulateScan("nearer", 90, 100);
        assertSame(first, radar.target());
        fixture.tracker.observe(new RobotDeathEvent("first"));
        assertSame(nearer, radar.target());
    }

    @Test
    void dropsTheTargetAfterTheTimeout() {
        fixture.simulateScan("a", 0, 400);
        fixture.time = Radar.TURNS_UNTIL_LOST;
        assertEquals("a", radar.target().name());
        fixture.time++;
        assertFalse(radar.hasTarget());
    }

    @Test
    void surveySwitchesTargetOnlyBelowTheDistanceRatio() {
        Enemy first = fixture.simulateScan("first", 0, 200);
        radar.survey();
        fixture.simulateScan("about as near", 90, 190);
        radar.survey();
        assertSame(first, radar.target());
        Enemy near = fixture.simulateScan("near", 180, 100);
        radar.survey();
        assertSame(near, radar.target());
    }
}
