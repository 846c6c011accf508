package sabot.tracking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.geom.Rectangle2D;
import java.util.Random;
import org.junit.jupiter.api.Test;

class WaveTest {
    private static final Field FIELD = new Field(800, 600);
    private static final Point ORIGIN = new Point(400, 100);

    private static Wave createWave(Point target, double velocity, double power) {
        Enemy enemy = new Enemy("target");
        enemy.record(0, target, Math.PI / 2, velocity, 100);
        return new Wave(ORIGIN, 1, power, enemy, FIELD);
    }

    /** Applies the engine's test: whether the bullet's next step intersects the bounding box at {@code position}. */
    private static boolean isHit(Wave wave, double guessFactor, Point position, long turn) {
        Point from = ORIGIN.moved(wave.toHeadingRadians(guessFactor), wave.getRadius(turn));
        Point to = ORIGIN.moved(wave.toHeadingRadians(guessFactor), wave.getRadius(turn + 1));
        return new Rectangle2D.Double(position.x - 18, position.y - 18, 36, 36)
                .intersectsLine(from.x, from.y, to.x, to.y);
    }

    @Test
    void intersectionContainsExactlyTheGuessFactorsThatHit() {
        Random random = new Random(1);
        for (int trial = 0; trial < 200; trial++) {
            Point start = ORIGIN.moved(random.nextDouble(-1, 1), random.nextDouble(100, 400));
            double velocity = random.nextDouble(-8, 8);
            Wave wave = createWave(start, velocity, random.nextDouble(0.1, 3));
            GuessFactorRange actualRange = new GuessFactorRange();
            GuessFactorRange expectedRange = new GuessFactorRange();
            for (long turn = 1; turn < 80; turn++) {
                Point position = start.moved(Math.PI / 2, velocity * turn / 2);
                wave.addIntersection(position, turn, actualRange);
                boolean isNearWave = Math.abs(wave.getRadius(turn) - ORIGIN.distanceTo(position)) < 50;
                for (double guessFactor = -2; isNearWave && guessFactor < 2; guessFactor += 0.002) {
                    if (isHit(wave, guessFactor, position, turn)) {
                        expectedRange.include(guessFactor);
                    }
                }
            }
            assertEquals(expectedRange.getMin(), actualRange.getMin(), 0.003);
            assertEquals(expectedRange.getMax(), actualRange.getMax(), 0.003);
        }
    }

    @Test
    void positiveGuessFactorIsInTheTargetsDirection() {
        Point target = new Point(400, 500);
        assertTrue(createWave(target, 8, 2).toGuessFactor(new Point(500, 500)) > 0);
        assertTrue(createWave(target, -8, 2).toGuessFactor(new Point(500, 500)) < 0);
        assertEquals(1, SimpleTargeting.LATERAL.computeGuessFactor(createWave(target, 8, 2)), 1e-9);
    }

    @Test
    void knnModelPredictsFromTheNearestWaves() {
        Point target = new Point(400, 500);
        KnnGuessFactorModel model = new KnnGuessFactorModel(3, FeatureWeights.of(TargetFeature.LATERAL_SPEED, 5));
        for (int sample = 0; sample < 10; sample++) {
            model.learn(createWave(target, 8, 2), 0.8);
            model.learn(createWave(target, 1, 2), -0.2);
        }
        assertEquals(0.8, model.predict(createWave(target, 7, 2), 0.1).findPeak(), 1e-6);
        assertEquals(-0.2, model.predict(createWave(target, 2, 2), 0.1).findPeak(), 1e-6);
    }
}
