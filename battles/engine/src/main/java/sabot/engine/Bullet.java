package sabot.engine;

import org.jspecify.annotations.Nullable;
import robocode.Rules;
import robocode.control.snapshot.BulletState;

/**
 * A bullet in flight, or an explosion. Explosions stay in the battle's bullet list, so they count in every shuffle of
 * that list. Positions are in pixels. Not thread-safe.
 */
public final class Bullet {
    private static final int HIT_ANIMATION_TURNS = 17;
    private static final int EXPLOSION_ANIMATION_TURNS = 71;
    private static final double LEADER_DEATH_HIT_POWER = 4;

    final Tank owner;
    final double power;
    final double heading;

    @Nullable
    Tank victim;

    double x;
    double y;

    // The line segment of the last move. Both ends are at the origin until the first move.
    double fromX;
    double fromY;
    double toX;
    double toY;

    private final BulletCommand command;
    private final double stepX;
    private final double stepY;
    private BulletState state = BulletState.FIRED;
    private boolean flying = true;
    private int frame;
    private double offsetX;
    private double offsetY;

    Bullet(Tank owner, BulletCommand command, double power, double x, double y, double heading) {
        this.owner = owner;
        this.command = command;
        this.power = power;
        this.heading = heading;
        this.x = x;
        this.y = y;
        double speed = Rules.getBulletSpeed(power);
        stepX = speed * Math.sin(heading);
        stepY = speed * Math.cos(heading);
    }

    static Bullet createExplosion(Tank tank) {
        return createExplosionOn(tank, tank, 1, BulletState.EXPLODED);
    }

    /** Creates the hit animation that the death of {@code leader} shows on {@code teammate}. */
    static Bullet createLeaderDeathHit(Tank leader, Tank teammate) {
        return createExplosionOn(leader, teammate, LEADER_DEATH_HIT_POWER, BulletState.HIT_VICTIM);
    }

    public Tank owner() {
        return owner;
    }

    public @Nullable Tank victim() {
        return victim;
    }

    /** Returns the id of the matching {@code robocode.Bullet}, or 0 if no gun fired this bullet. */
    public int id() {
        return command.bulletId;
    }

    public BulletState state() {
        return state;
    }

    /** Returns the number of turns since the bullet was fired or, if it has exploded, since the explosion. */
    public int frame() {
        return frame;
    }

    public double power() {
        return power;
    }

    /** Returns the heading in radians, clockwise from north. */
    public double heading() {
        return heading;
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    /** Returns the x coordinate at which to draw the bullet. An explosion moves with its victim. */
    public double getPaintX() {
        return victim == null ? x : victim.x + offsetX;
    }

    public double getPaintY() {
        return victim == null ? y : victim.y + offsetY;
    }

    public boolean isFlying() {
        return flying;
    }

    /** Advances the animation by one frame, and returns whether the bullet stays visible. */
    boolean advanceFrame() {
        frame++;
        return flying || frame < (state == BulletState.EXPLODED ? EXPLOSION_ANIMATION_TURNS : HIT_ANIMATION_TURNS);
    }

    void move() {
        state = BulletState.MOVING;
        fromX = x;
        fromY = y;
        x += stepX;
        y += stepY;
        toX = x;
        toY = y;
    }

    void explode(BulletState cause) {
        state = cause;
        flying = false;
        frame = 0;
    }

    void undoLastMove() {
        x = fromX;
        y = fromY;
    }

    void attachTo(Tank tank) {
        if (tank.boundingBox.contains(fromX, fromY)) {
            undoLastMove();
        }
        offsetX = x - tank.x;
        offsetY = y - tank.y;
    }

    void reportToOwner() {
        if (command.isFlying() && owner.isAlive()) {
            command.updateFrom(this);
        }
    }

    robocode.Bullet toOwnerView() {
        return toApiBullet(owner.name(), victim == null ? null : owner.getVisibleName(victim));
    }

    /** As in classic, a team member's bullet shows its owner's real name even if enemy names are hidden. */
    robocode.Bullet toOpponentView() {
        return toApiBullet(owner.getVisibleName(owner), victim == null ? null : victim.name());
    }

    private robocode.Bullet toApiBullet(String ownerName, @Nullable String victimName) {
        return new robocode.Bullet(heading, x, y, power, ownerName, victimName, flying, id());
    }

    private static Bullet createExplosionOn(Tank owner, Tank victim, double power, BulletState state) {
        Bullet explosion = new Bullet(owner, new BulletCommand(0, power), power, victim.x, victim.y, 0);
        explosion.victim = victim;
        explosion.explode(state);
        return explosion;
    }
}
