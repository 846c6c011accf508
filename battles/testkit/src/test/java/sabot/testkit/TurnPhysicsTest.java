package sabot.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import robocode.BulletHitBulletEvent;
import robocode.BulletMissedEvent;
import robocode.HitByBulletEvent;
import robocode.HitRobotEvent;
import robocode.HitWallEvent;
import robocode.RobotDeathEvent;
import robocode.RoundEndedEvent;
import robocode.ScannedRobotEvent;
import robocode.WinEvent;
import sabot.engine.Bullet;

/** The steps of a turn, in the order of turn-model-notes.md. */
class TurnPhysicsTest {
    private static final double TOLERANCE = 1e-9;

    @AutoClose
    private final Scenario battle = new Scenario();

    private final Dummy tank = battle.dummy().at(400, 300, 0);
    private final Dummy other = battle.dummy().at(700, 100, 0);

    @Test
    void bulletLeavesBeforeTheTankMovesOrTheGunTurns() {
        tank.withGunHeat(0).withVelocity(8).ahead(100).turnGunRight(20).fire(3);
        battle.step();
        Bullet bullet = battle.bullets().getFirst();
        assertEquals(List.of(400.0, 311.0, 0.0), List.of(bullet.x(), bullet.y(), bullet.heading()));
        assertEquals(97, tank.energy());
    }

    @Test
    void gunCoolsAfterTheFiringStep() {
        tank.withGunHeat(0.1).fire(1);
        battle.step();
        assertEquals(0, tank.gunHeat());
        battle.step();
        assertEquals(List.of(), battle.bullets());

        tank.fire(1);
        battle.step();
        assertEquals(1.2 - 0.1, tank.gunHeat(), TOLERANCE);
    }

    @Test
    void bulletHitsTheTankWhereItStoodBeforeMoving() {
        tank.withVelocity(8).ahead(100);
        battle.bullet(other, 375, 283, 90, 2);
        battle.step();
        assertEquals(308, tank.y());
        assertEquals(100 - 10, tank.energy());
        assertEquals(100 + 6, other.energy());
    }

    @Test
    void bulletAtAWallHitsNoTank() {
        tank.at(18, 300, 0);
        battle.bullet(other, 20, 300, 270, 0.5);
        battle.step();
        assertEquals(1, other.events(BulletMissedEvent.class).size());
        assertEquals(List.of(), tank.events(HitByBulletEvent.class));
    }

    @Test
    void bulletsWhosePathsCrossDestroyEachOther() {
        battle.bullet(tank, 100, 95, 0, 3);
        battle.bullet(other, 95, 100, 90, 3);
        battle.step();
        assertEquals(1, tank.events(BulletHitBulletEvent.class).size());
        assertEquals(1, other.events(BulletHitBulletEvent.class).size());
        assertEquals(List.of(), battle.bullets());
    }

    @Test
    void tankKilledByABulletDoesNotMove() {
        tank.withEnergy(1).withVelocity(8).ahead(100);
        battle.bullet(other, 400, 270, 0, 1);
        battle.step();
        assertFalse(tank.isAlive());
        assertEquals(300, tank.y());
    }

    @Test
    void bodyTurnsByThePreviousVelocityAndThenMovesOnTheNewHeading() {
        tank.withVelocity(4).ahead(100).turnRight(90);
        battle.step();
        assertEquals(10 - 0.75 * 4, tank.heading(), TOLERANCE);
        assertEquals(400 + 5 * Math.sin(Math.toRadians(7)), tank.x(), TOLERANCE);
    }

    @Test
    void gunTurnsWithTheBodyAndRadarWithTheGun() {
        tank.turnRight(90).turnGunRight(90).turnRadarRight(90);
        battle.step();
        assertEquals(10, tank.heading(), TOLERANCE);
        assertEquals(10 + 20, tank.gunHeading(), TOLERANCE);
        assertEquals(10 + 20 + 45, tank.radarHeading(), TOLERANCE);
    }

    @Test
    void tankAcceleratesByOneAndBrakesByTwoToStopAtItsDistance() {
        tank.ahead(56);
        List<Double> speeds = new ArrayList<>();
        for (int turn = 0; turn < 13; turn++) {
            battle.step();
            speeds.add(tank.velocity());
        }
        assertEquals(List.of(1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 8.0, 6.0, 4.0, 2.0, 0.0), speeds);
        assertEquals(356, tank.y());
    }

    @Test
    void wallStopsTheTankAndEndsItsMove() {
        tank.at(400, 578, 0).withVelocity(8).ahead(100);
        battle.step(2);
        assertEquals(List.of(582.0, 0.0, 97.0), List.of(tank.y(), tank.velocity(), tank.energy()));
        assertEquals(1, tank.events(HitWallEvent.class).size());
    }

    @Test
    void sentryStopsAtItsBorder() {
        Dummy sentry = battle.sentry().at(78, 300, 90).withVelocity(8).ahead(100);
        battle.step();
        assertEquals(100 - 18, sentry.x(), TOLERANCE);
        assertEquals(1, sentry.events(HitWallEvent.class).size());
    }

    @Test
    void rammerBouncesBackAndBothLoseEnergy() {
        other.at(400, 340, 0);
        tank.withVelocity(8).ahead(100);
        battle.step();
        assertEquals(List.of(300.0, 0.0), List.of(tank.y(), tank.velocity()));
        assertEquals(List.of(99.4, 99.4), List.of(tank.energy(), other.energy()));
        assertTrue(tank.events(HitRobotEvent.class).getFirst().isMyFault());
        assertFalse(other.events(HitRobotEvent.class).getFirst().isMyFault());
    }

    @Test
    void rammerCannotTurnInTheNextTurn() {
        other.at(400, 340, 0);
        tank.withVelocity(8).ahead(100);
        battle.step();
        tank.turnRight(90);
        battle.step();
        assertEquals(0, tank.heading());
        battle.step();
        assertEquals(10, tank.heading(), TOLERANCE);
    }

    @Test
    void rammerBoundingBoxIsRestoredBeforeTheScan() {
        other.at(400, 340, 0);
        tank.withVelocity(8).ahead(100);
        Dummy scanner = battle.dummy().at(100, 284, 90).scan();
        battle.step();
        assertEquals(1, scanner.events(ScannedRobotEvent.class).size());
    }

    @Test
    void boundingBoxIsAxisAlignedAtAnyHeading() {
        tank.at(400, 300, 45);
        battle.bullet(other, 417, 275, 0, 3);
        battle.bullet(other, 419, 290, 0, 3);
        battle.step();
        assertEquals(1, tank.events(HitByBulletEvent.class).size());
        assertEquals(419, battle.bullets().getFirst().x());
    }

    @Test
    void radarScansOnlyWhenSomethingMovedOrOnRequest() {
        other.at(400, 500, 0);
        battle.step();
        assertEquals(0, tank.events(ScannedRobotEvent.class).size());
        tank.scan();
        battle.step();
        tank.ahead(1);
        battle.step(5);
        assertEquals(2, tank.events(ScannedRobotEvent.class).size());
    }

    @Test
    void scanCoversTheSweptArcAfterEveryTankHasMoved() {
        other.at(400, 500, 0).withVelocity(8).ahead(100);
        tank.aiming(0, 340).turnRadarRight(40);
        battle.step();
        assertEquals(208, tank.events(ScannedRobotEvent.class).getFirst().getDistance());
    }

    @Test
    void radarReaches1200() {
        battle.field(800, 2000);
        other.at(400, 300 + 1200 + 17, 0).ahead(3);
        tank.eachTurn(Dummy::scan);
        battle.step(5);
        assertEquals(1218, tank.events(ScannedRobotEvent.class).getLast().getDistance());
    }

    @Test
    void deathIsAnnouncedAndScoredInItsOwnTurn() {
        battle.dummy().at(100, 100, 0);
        tank.withEnergy(1);
        battle.bullet(other, 400, 270, 0, 1);
        battle.step();
        assertEquals(1, other.events(RobotDeathEvent.class).size());
        assertEquals(50, other.tank().getStatistics().getRoundScore().survival());
    }

    @Test
    void inactivityDrainsEveryTankAndThenKillsIt() {
        tank.withEnergy(0.25);
        battle.step(451);
        assertEquals(100, other.energy());
        battle.step();
        assertEquals(99.9, other.energy(), TOLERANCE);
        battle.step();
        assertEquals(0, tank.energy());
        assertTrue(tank.isAlive());
        battle.step();
        assertFalse(tank.isAlive());
    }

    @Test
    void lossOfTenEnergyResetsTheInactivityCount() {
        battle.step(400);
        battle.bullet(other, 400, 270, 0, 3);
        battle.step(400);
        assertEquals(100 - 16, tank.energy());
    }

    @Test
    void roundContinuesFor150TurnsAfterItIsDecided() {
        tank.withEnergy(1);
        battle.bullet(other, 400, 270, 0, 1);
        battle.step();
        assertEquals(1, other.events(WinEvent.class).size());
        assertEquals(1, other.events(RoundEndedEvent.class).size());
        battle.playRound();
        assertEquals(1 + 150, battle.turn());
        assertEquals(50 + 10 + 1 + 0.2, other.score().total(), TOLERANCE);
    }
}
