package sabot.tracking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import org.junit.jupiter.api.Test;
import robocode.AdvancedRobot;

class BulletPowerSelectorTest {
    private static double selectPower(double energy, double enemyEnergy, double distance, double relativeHitRate) {
        AdvancedRobot robot = mock();
        when(robot.getEnergy()).thenReturn(energy);
        when(robot.getGunCoolingRate()).thenReturn(0.1);
        Enemy enemy = new Enemy("target");
        enemy.record(0, new Point(0, distance), 0, 0, enemyEnergy);
        EnemyFireStats enemyFire = mock();
        when(enemyFire.getEnemyBulletPower()).thenReturn(2.0);
        when(enemyFire.getEnemyHitRate()).thenReturn(0.1);
        return BulletPowerSelector.selectPower(robot, enemy, relativeHitRate, enemyFire);
    }

    @Test
    void selectsHighPowerForAHighHitRateAndLowPowerForALowOne() {
        assertTrue(selectPower(100, 100, 100, 4) > 2.5);
        assertTrue(selectPower(100, 100, 600, 1) < 1);
    }

    @Test
    void limitsPowerToTheLethalAmount() {
        assertEquals(0.5, selectPower(100, 2, 100, 4), 0.01);
    }

    @Test
    void holdsFireRatherThanDisableTheRobot() {
        assertEquals(0, selectPower(0.2, 50, 100, 4));
    }
}
