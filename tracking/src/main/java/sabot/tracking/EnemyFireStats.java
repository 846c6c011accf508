package sabot.tracking;

/** The enemy firing statistics that {@link BulletPowerSelector} needs. {@code EnemyWaveTracker} implements it. */
public interface EnemyFireStats {
    /** Returns the power of the enemy's latest bullet, in (0, 3]. */
    double getEnemyBulletPower();

    /** Returns the estimated fraction of the enemy's bullets that hit. */
    double getEnemyHitRate();
}
