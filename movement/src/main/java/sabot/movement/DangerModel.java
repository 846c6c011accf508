package sabot.movement;

import sabot.tracking.GuessFactorHistogram;
import sabot.tracking.GuessFactorRange;
import sabot.tracking.Point;
import sabot.tracking.Sighting;
import sabot.tracking.Wave;

/**
 * One hypothesis about how the enemy aims. An {@link EnemyTargetingModel} weights several by how well they explain the
 * enemy's bullets. In every wave that a model receives, the shooter is the enemy and the target is this robot.
 * {@link DangerModels} creates the common kinds.
 */
@FunctionalInterface
public interface DangerModel {
    /**
     * Estimates where the bullet of {@code wave} is. It may be called several times for one wave.
     *
     * @return non-negative weights at any scale; an empty histogram stands for a uniform one. The caller copies it
     */
    GuessFactorHistogram predict(Wave wave);

    /** Called when the bullet of {@code wave}, fired at {@code guessFactor}, hit this robot or one of its bullets. */
    default void onBulletObserved(Wave wave, double guessFactor) {}

    /**
     * Called when {@code wave} has passed this robot, whether or not its bullet hit.
     *
     * @param visitedRange the guess factors that would have hit; not empty
     */
    default void onWavePassed(Wave wave, GuessFactorRange visitedRange) {}

    /** Called in each turn in which the enemy was scanned, with this robot's state as the enemy would see it. */
    default void onEnemyScanned(Sighting self, Point enemyPosition) {}
}
