package sabot.engine;

import org.jspecify.annotations.Nullable;
import robocode.Rules;

/** A command to fire one bullet. The engine copies the bullet's state back into it after each turn. */
public final class BulletCommand {
    final int bulletId;
    final double power;
    final double assistedHeading;
    boolean fired;

    private boolean updated;
    private boolean flying = true;
    private double x;
    private double y;
    private @Nullable String victimName;

    /** Creates a command that fires along the gun heading. */
    public BulletCommand(int bulletId, double power) {
        this(bulletId, power, Double.NaN);
    }

    /**
     * Creates a command that fires along {@code assistedHeading} (radians) if the gun and radar turned together in the
     * last turn, and otherwise along the gun heading.
     */
    public BulletCommand(int bulletId, double power, double assistedHeading) {
        this.bulletId = bulletId;
        this.power = power;
        this.assistedHeading = assistedHeading;
    }

    /** Clamps {@code requestedPower} to the range of the rules and to the tank's {@code energy}. */
    public static double clampPower(double requestedPower, double energy) {
        return Math.min(energy, Math.clamp(requestedPower, Rules.MIN_BULLET_POWER, Rules.MAX_BULLET_POWER));
    }

    public boolean isUpdated() {
        return updated;
    }

    public boolean isFlying() {
        return flying;
    }

    public double getX() {
        return x;
    }

    public double getY() {
        return y;
    }

    public @Nullable String getVictimName() {
        return victimName;
    }

    void updateFrom(Bullet bullet) {
        updated = true;
        flying = bullet.isFlying();
        x = bullet.x;
        y = bullet.y;
        if (bullet.victim != null) {
            victimName = bullet.owner.getVisibleName(bullet.victim);
        }
    }
}
