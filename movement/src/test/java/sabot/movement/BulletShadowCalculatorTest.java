package sabot.movement;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import sabot.tracking.Enemy;
import sabot.tracking.Field;
import sabot.tracking.GuessFactorRange;
import sabot.tracking.Point;
import sabot.tracking.Wave;

class BulletShadowCalculatorTest {
    private static final Point OWN_POSITION = new Point(400, 500);
    private static final Point ENEMY_POSITION = new Point(400, 100);
    private static final long OWN_FIRING_TURN = 8;
    private static final double OWN_BULLET_SPEED = 14;

    private static Line2D createStepSegment(Point origin, double heading, double travelledDistance, double speed) {
        Point from = origin.moved(heading, travelledDistance);
        Point to = origin.moved(heading, travelledDistance + speed);
        return new Line2D.Double(from.x, from.y, to.x, to.y);
    }

    private static boolean doBulletsCollide(Wave wave, double guessFactor, double ownHeading) {
        return LongStream.range(OWN_FIRING_TURN, 60)
                .anyMatch(turn -> createStepSegment(
                                ENEMY_POSITION, wave.toHeadingRadians(guessFactor), wave.getRadius(turn), wave.speed)
                        .intersectsLine(createStepSegment(
                                OWN_POSITION,
                                ownHeading,
                                (turn - OWN_FIRING_TURN) * OWN_BULLET_SPEED,
                                OWN_BULLET_SPEED)));
    }

    @Test
    void fullShadowContainsExactlyTheGuessFactorsWhoseStepsCrossTheBullets() {
        Enemy self = new Enemy("self");
        self.record(0, OWN_POSITION, Math.PI / 2, 8, 100);
        Random random = new Random(1);
        for (int trial = 0; trial < 50; trial++) {
            Wave wave = new Wave(ENEMY_POSITION, 1, random.nextDouble(0.1, 3), self, new Field(800, 600));
            double heading = Math.PI + random.nextDouble(0.1, 0.6) * (trial % 2 == 0 ? 1 : -1);
            List<GuessFactorRange> shadows = new ArrayList<>();
            new BulletShadowCalculator(OWN_POSITION, OWN_FIRING_TURN, OWN_BULLET_SPEED, heading)
                    .forEachShadow(wave, (shadow, collisionProbability) -> {
                        if (collisionProbability == 1) {
                            shadows.add(shadow);
                        }
                    });
            assertFalse(shadows.isEmpty());
            for (double guessFactor : random.doubles(500, -1.3, 1.3).toArray()) {
                boolean isInShadow = shadows.stream().anyMatch(shadow -> shadow.contains(guessFactor));
                assertEquals(doBulletsCollide(wave, guessFactor, heading), isInShadow);
            }
        }
    }
}
