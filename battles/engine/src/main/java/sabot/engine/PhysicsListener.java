package sabot.engine;

/**
 * Receives what happens within a turn, which the state after the turn does not show. It is called on the battle's
 * thread, also after the round is decided, and must not change the battle.
 */
public interface PhysicsListener {
    PhysicsListener NONE = new PhysicsListener() {};

    /** Called before {@code bullet} first moves. */
    default void onBulletFired(Bullet bullet) {}

    /** {@code damage} is limited to the energy that {@code victim} has. */
    default void onBulletHit(Bullet bullet, Tank victim, double damage) {}

    /** Called before both tanks lose their energy. */
    default void onRam(Tank rammer, Tank victim) {}

    /** {@code damage} is limited to the energy that {@code tank} has. */
    default void onWallHit(Tank tank, double damage) {}

    /** Called for the energy that {@code tank} loses to inactivity. */
    default void onDrain(Tank tank, double damage) {}

    /** Called for the energy that {@code tank} loses to the death of its team's leader. */
    default void onLeaderDeath(Tank tank, double damage) {}

    default void onScan(Tank scanner, Tank target) {}

    /**
     * Called for each kill bonus, survival score and last survivor bonus that {@code scorer} earns from
     * {@code deadTank}.
     */
    default void onDeathScored(Tank scorer, Tank deadTank, double points) {}
}
