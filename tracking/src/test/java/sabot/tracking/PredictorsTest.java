package sabot.tracking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;

class PredictorsTest {
    private static final Field FIELD = new Field(5000, 5000);

    /** Gives {@code predictor} 150 turns of a movement, and returns its error in pixels 40 turns later. */
    private static double computePredictionError(
            Predictor predictor, IntToDoubleFunction turnRate, IntToDoubleFunction velocity) {
        Enemy enemy = new Enemy("a");
        Point position = FIELD.centre();
        double heading = 1;
        for (int turn = 1; turn <= 190; turn++) {
            heading += turnRate.applyAsDouble(turn);
            position = position.moved(heading, velocity.applyAsDouble(turn));
            if (turn <= 150) {
                enemy.record(turn, position, heading, velocity.applyAsDouble(turn), 100);
            }
        }
        return predictor.predict(enemy, FIELD).positionOn(190).distanceTo(position);
    }

    @Test
    void straightFollowsALine() {
        assertEquals(0, computePredictionError(Predictors.STRAIGHT, turn -> 0, turn -> -8), 1e-6);
        assertEquals(320, computePredictionError(Predictors.STILL, turn -> 0, turn -> -8), 1e-6);
    }

    @Test
    void turningFollowsACircle() {
        assertEquals(0, computePredictionError(Predictors.TURNING, turn -> 0.1, turn -> 5), 1e-6);
        assertTrue(computePredictionError(Predictors.STRAIGHT, turn -> 0.1, turn -> 5) > 100);
    }

    @Test
    void patternFollowsAnOscillation() {
        IntToDoubleFunction oscillatingVelocity = turn -> 8 * Math.sin(2 * Math.PI * turn / 33);
        IntToDoubleFunction periodicTurnRate = turn -> turn % 33 < 10 ? 0.05 : -0.02;
        assertEquals(0, computePredictionError(Predictors.PATTERN, periodicTurnRate, oscillatingVelocity), 1e-6);
        assertTrue(computePredictionError(Predictors.TURNING, periodicTurnRate, oscillatingVelocity) > 36);
    }

    @Test
    void wallsBoundEveryPrediction() {
        Enemy enemy = new Enemy("a");
        enemy.record(1, new Point(4900, 4950), Math.PI / 4, 8, 100);
        Point end = Predictors.PATTERN.predict(enemy, FIELD).positionOn(100);
        assertEquals(0, end.distanceTo(new Point(4982, 4982)));
    }

    @Test
    void interceptIsWhereBulletAndTargetMeet() {
        Enemy enemy = new Enemy("a");
        enemy.record(0, new Point(1000, 1300), Math.PI / 2, 8, 100);
        // After 17 steps of 20 pixels the bullet has travelled 340, and the target's distance after 16 turns is 326.
        Point intercept = Predictors.STRAIGHT.predict(enemy, FIELD).intercept(new Point(1000, 1000), 0, 20);
        assertEquals(0, intercept.distanceTo(new Point(1128, 1300)), 1e-9);
    }
}
