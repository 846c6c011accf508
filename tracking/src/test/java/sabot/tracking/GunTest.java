package sabot.tracking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mockito.ArgumentMatchers.anyDouble;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import org.junit.jupiter.api.Test;

class GunTest {
    private final MockedRobot fixture = new MockedRobot();
    private final HitRates rates = new HitRates(Predictors.STILL, Predictors.STRAIGHT);
    private final Gun gun = new Gun(fixture.robot, rates);

    private void attackTwice(double targetEnergy) {
        Enemy target = new Enemy("a");
        for (fixture.time = 1; fixture.time <= 2; fixture.time++) {
            target.record(fixture.time, new Point(400, 500), 0, 0, targetEnergy);
            gun.attack(target);
        }
    }

    @Test
    void aimsOnOneTurnAndFiresOnTheNext() {
        attackTwice(100);
        verify(fixture.robot).setFire(3);
    }

    @Test
    void limitsPowerToTheLethalAmount() {
        attackTwice(2);
        verify(fixture.robot).setFire(0.5);
    }

    @Test
    void holdsFireWhileStillTurning() {
        when(fixture.robot.getGunTurnRemainingRadians()).thenReturn(0.2);
        attackTwice(100);
        verify(fixture.robot, never()).setFire(anyDouble());
    }

    @Test
    void neverDisablesItsRobot() {
        when(fixture.robot.getEnergy()).thenReturn(0.15);
        attackTwice(100);
        verify(fixture.robot, never()).setFire(anyDouble());
    }

    @Test
    void changesToThePredictorThatWouldHaveHit() {
        Enemy movingTarget = new Enemy("runner");
        for (fixture.time = 1; fixture.time <= 40; fixture.time++) {
            movingTarget.record(fixture.time, new Point(250 + 8 * fixture.time, 500), Math.PI / 2, 8, 100);
            gun.attack(movingTarget);
        }
        assertEquals(Predictors.STRAIGHT, rates.best("runner"));
        assertEquals(Predictors.STILL, rates.best("someone else"));
    }
}
