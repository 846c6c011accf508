package sabot.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robocode.HitRobotEvent;
import robocode.HitWallEvent;
import robocode.Robot;

/** The numbers in turn-model-notes.md. */
class PhysicsNumbersTest {
    private static final double TOLERANCE = 1e-9;

    public static final class ForwardRobot extends Robot {
        @Override
        public void run() {
            ahead(1000);
        }
    }

    @AutoClose
    private final Scenario battle = new Scenario();

    private final Dummy tank = battle.dummy().at(400, 300, 0);
    private final Dummy other = battle.dummy().at(700, 100, 0);

    private List<Double> recordVelocities(int turnCount) {
        List<Double> velocities = new ArrayList<>();
        for (int turn = 0; turn < turnCount; turn++) {
            battle.step();
            // Adding 0 converts -0.0 to 0.0.
            velocities.add(tank.velocity() + 0.0);
        }
        return velocities;
    }

    @ParameterizedTest
    @CsvSource({"0.01, 0.1, 19.7", "0.1, 0.1, 19.7", "1, 1, 17", "2, 2, 14", "3, 3, 11", "5, 3, 11"})
    void bulletCostAndSpeedDependOnItsClampedPower(double requestedPower, double cost, double speed) {
        tank.withGunHeat(0).fire(requestedPower);
        battle.step(2);
        assertEquals(100 - cost, tank.energy(), TOLERANCE);
        assertEquals(300 + 2 * speed, battle.bullets().getFirst().y(), TOLERANCE);
    }

    @ParameterizedTest
    @CsvSource({"0.1, 0.4, 0.3", "1, 4, 3", "2, 10, 6", "3, 16, 9"})
    void bulletDamageAndEnergyGainDependOnItsPower(double power, double damage, double gain) {
        battle.bullet(other, 400, 275, 0, power);
        battle.step();
        assertEquals(100 - damage, tank.energy(), TOLERANCE);
        assertEquals(100 + gain, other.energy(), TOLERANCE);
    }

    @Test
    void initialGunHeatDelaysTheFirstBulletUntilTurn31() {
        tank.eachTurn(self -> self.fire(1));
        assertEquals(3, tank.gunHeat());
        battle.step(30);
        assertEquals(0, tank.gunHeat());
        assertEquals(0, battle.bullets().size());
        battle.step();
        assertEquals(1, battle.bullets().size());
    }

    @ParameterizedTest
    @CsvSource({"0.1, 11", "1, 13", "2, 14", "3, 16"})
    void firingIntervalDependsOnThePower(double power, int intervalTurns) {
        tank.at(400, 50, 0).withGunHeat(0).eachTurn(self -> self.fire(power));
        battle.stepUntil(() -> battle.bullets().size() == 1);
        int firstShotTurn = battle.turn();
        battle.stepUntil(() -> battle.bullets().size() == 2);
        assertEquals(intervalTurns, battle.turn() - firstShotTurn);
    }

    @Test
    void reachingFullSpeedTakes8TurnsAnd36Pixels() {
        tank.ahead(200);
        battle.stepUntil(() -> tank.velocity() == 8);
        assertEquals(8, battle.turn());
        assertEquals(336, tank.y());
    }

    @Test
    void brakingFromFullSpeedTakes4TurnsAnd12Pixels() {
        tank.withVelocity(8).ahead(0);
        assertEquals(List.of(6.0, 4.0, 2.0, 0.0), recordVelocities(4));
        assertEquals(312, tank.y());
    }

    @Test
    void reversalSplitsTheTurnInWhichTheVelocityCrossesZero() {
        tank.withVelocity(5).ahead(-100);
        assertEquals(List.of(3.0, 1.0, -0.5, -1.5), recordVelocities(4));
    }

    @Test
    void overshootThatStopsExactlyAbandonsTheDistance() {
        tank.withVelocity(8).ahead(5);
        battle.step(20);
        assertEquals(312, tank.y());
    }

    @Test
    void overshootThatCrossesZeroReturnsToTheDistance() {
        tank.withVelocity(7).ahead(5);
        battle.step(3);
        assertEquals(309, tank.y());
        battle.step(20);
        assertEquals(305, tank.y(), TOLERANCE);
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "2, 0", "4, 1", "8, 3"})
    void wallDamageDependsOnTheImpactSpeed(double impactSpeed, double damage) {
        tank.at(400, 581.5, 0).withVelocity(impactSpeed - 1).ahead(100);
        battle.step();
        assertEquals(1, tank.events(HitWallEvent.class).size());
        assertEquals(100 - damage, tank.energy());
    }

    @Test
    void plainRobotTakesNoWallDamage() {
        var plainRobot = battle.robot(ForwardRobot::new).at(100, 500, 0);
        battle.stepUntil(() -> !plainRobot.events(HitWallEvent.class).isEmpty());
        assertEquals(100, plainRobot.energy());
    }

    @ParameterizedTest
    @CsvSource({"1", "8"})
    void ramDamageAndScoreDoNotDependOnTheSpeed(double impactSpeed) {
        other.at(400, 336.5, 0);
        tank.withVelocity(impactSpeed - 1).ahead(100);
        battle.step();
        assertEquals(1, tank.events(HitRobotEvent.class).size());
        assertEquals(List.of(99.4, 99.4), List.of(tank.energy(), other.energy()));
        assertEquals(1.2, tank.tank().getStatistics().getRoundScore().ramDamage(), TOLERANCE);
        assertEquals(0, other.tank().getStatistics().getRoundScore().ramDamage());
    }
}
