package sabot;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import robocode.BulletHitBulletEvent;
import robocode.HitByBulletEvent;
import robocode.HitRobotEvent;
import robocode.HitWallEvent;
import sabot.movement.EnemyTargetingModel;
import sabot.movement.EnemyWave;
import sabot.movement.EnemyWavePainter;
import sabot.testkit.Dummy;
import sabot.testkit.RobotTank;
import sabot.testkit.Scenario;
import sabot.tracking.GuessFactorHistogram;

/** Runs {@code EnemyWaveTracker} against the real engine, in a robot that forwards no event to it. */
class EnemyWaveTrackerTest {
    @AutoClose
    private final Scenario battle = new Scenario();

    private final RobotTank<ScriptedDuelRobot> bot =
            battle.robot(() -> new ScriptedDuelRobot(new EnemyTargetingModel())).at(400, 100, 0);
    private final Dummy enemy = battle.dummy().at(400, 500, 180);

    @BeforeEach
    void waitForGunsToCool() {
        battle.step(35);
    }

    private void assertDetectedPowers(double... powers) {
        assertArrayEquals(
                powers,
                bot.robot().detectedWaves.stream()
                        .mapToDouble(enemyWave -> enemyWave.wave.power)
                        .toArray(),
                1e-9);
    }

    private void fireOwnBullet(double headingDegrees) {
        bot.aiming(headingDegrees, bot.radarHeading());
        bot.robot().script = (self, target) -> {
            self.waveTracker.addOwnBullet(self.setFireBullet(0.1));
            self.script = (ignoredRobot, ignoredTarget) -> {};
        };
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 1.7, 3})
    void detectsAShotAndRemovesItsWaveOnceItHits(double power) {
        enemy.fire(power);
        battle.step();
        assertDetectedPowers(power);
        battle.stepUntil(() -> !bot.events(HitByBulletEvent.class).isEmpty());
        assertDetectedPowers(power);
        assertFalse(bot.robot()
                .waveTracker
                .getWaves()
                .contains(bot.robot().detectedWaves.getFirst()));
    }

    @Test
    void ignoresDamageFromOwnBullets() {
        fireOwnBullet(0);
        battle.stepUntil(() -> enemy.energy() < 100);
        battle.step();
        assertDetectedPowers();
    }

    @Test
    void distinguishesAShotFromTheInactivityPenalty() {
        battle.stepUntil(() -> enemy.energy() < 95);
        assertDetectedPowers();
        enemy.fire(3);
        battle.step(3);
        assertDetectedPowers(3);
    }

    @ParameterizedTest
    @ValueSource(doubles = {2, 5, 8})
    void ignoresWallDamage(double speed) {
        enemy.at(400, 582 - speed - 2, 0).withVelocity(speed - 1).ahead(100);
        battle.stepUntil(() -> !enemy.events(HitWallEvent.class).isEmpty(), 2);
        assertTrue(enemy.energy() < 100);
        assertDetectedPowers();
    }

    @Test
    void countsAHitOnceWhileAHandlerOfHigherPriorityBlocks() {
        var blockingRobot = new ScriptedDuelRobot(new EnemyTargetingModel()) {
            @Override
            public void onHitWall(HitWallEvent event) {
                turnGunRight(200);
            }
        };
        try (Scenario duel = new Scenario()) {
            var tank = duel.robot(() -> blockingRobot).at(400, 20, 180);
            var shooter = duel.dummy().at(400, 300, 180);
            duel.step(35);
            tank.withVelocity(8);
            duel.stepUntil(() -> !tank.events(HitWallEvent.class).isEmpty(), 2);
            duel.bullet(shooter, 400, 50, 180, 0.5);
            duel.step(20);
            assertEquals(101.5, shooter.energy());
            assertEquals(List.of(), blockingRobot.detectedWaves);
        }
    }

    @Test
    void ignoresCollisionDamage() {
        enemy.ahead(500);
        battle.stepUntil(() -> !bot.events(HitRobotEvent.class).isEmpty());
        battle.step();
        assertDetectedPowers();
    }

    @Test
    void removesTheShadowOfADestroyedBullet() {
        enemy.at(400, 580, 180).aiming(150, 0).fire(0.1);
        battle.step();
        EnemyWave enemyWave = bot.robot().detectedWaves.getFirst();
        double probabilityWithoutShadow = sumProbabilities(enemyWave);
        fireOwnBullet(3);
        battle.step(2);
        assertTrue(sumProbabilities(enemyWave) < probabilityWithoutShadow);

        battle.bullet(enemy, 410, 130, 270, 0.1);
        battle.stepUntil(() -> !bot.events(BulletHitBulletEvent.class).isEmpty(), 1);
        assertEquals(probabilityWithoutShadow, sumProbabilities(enemyWave), 1e-9);
    }

    @Test
    void paintsTheMostProbableGuessFactorReddest() {
        enemy.fire(2);
        battle.step(10);
        var image = new BufferedImage(800, 600, BufferedImage.TYPE_INT_RGB);
        EnemyWavePainter.paintWaves(image.createGraphics(), bot.robot().detectedWaves, battle.turn());
        int reddestX = 0;
        for (int x = 0; x < 800; x++) {
            reddestX = getMaxRed(image, x) > getMaxRed(image, reddestX) ? x : reddestX;
        }
        assertEquals(400, reddestX, 3);
    }

    private static int getMaxRed(BufferedImage image, int x) {
        // The wave has travelled 10 steps of 14 pixels from the enemy.
        return IntStream.range(345, 375)
                .map(y -> image.getRGB(x, y) >> 16 & 0xff)
                .max()
                .orElseThrow();
    }

    private static double sumProbabilities(EnemyWave enemyWave) {
        return IntStream.range(0, GuessFactorHistogram.BIN_COUNT)
                .mapToDouble(enemyWave::getBinProbability)
                .sum();
    }
}
