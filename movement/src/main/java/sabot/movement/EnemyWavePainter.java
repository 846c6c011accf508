package sabot.movement;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.List;
import sabot.tracking.GuessFactorHistogram;
import sabot.tracking.Point;
import sabot.tracking.Wave;

/** Draws debug graphics for enemy waves. Stateless. */
public final class EnemyWavePainter {
    private EnemyWavePainter() {}

    /**
     * Draws each wave at its radius in {@code turn}: red where its bullet is most probable, and blue where it is least.
     * Call it from {@code onPaint}.
     */
    public static void paintWaves(Graphics2D graphics, List<EnemyWave> waves, long turn) {
        for (EnemyWave enemyWave : waves) {
            Wave wave = enemyWave.wave;
            double maxProbability = Double.MIN_NORMAL;
            for (int bin = 0; bin < GuessFactorHistogram.BIN_COUNT; bin++) {
                maxProbability = Math.max(maxProbability, enemyWave.getBinProbability(bin));
            }
            double radius = Math.max(0, wave.getRadius(turn));
            for (int bin = 0; bin < GuessFactorHistogram.BIN_COUNT; bin += 3) {
                float intensity = (float) (enemyWave.getBinProbability(bin) / maxProbability);
                double heading = wave.toHeadingRadians(GuessFactorHistogram.toGuessFactor(bin));
                Point start = wave.origin.moved(heading, radius);
                Point end = wave.origin.moved(heading, radius + 2 + intensity * wave.speed);
                graphics.setColor(new Color(intensity, 0.6f * (1 - intensity), 1 - intensity));
                graphics.drawLine((int) start.x, (int) start.y, (int) end.x, (int) end.y);
            }
        }
    }
}
