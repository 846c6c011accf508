package sabot.host;

/**
 * Receives a battle's progress on the battle's thread, while no robot runs. A callback may block, and may call
 * {@code battle.engine().abort()}. An exception from a callback ends the battle and reaches its caller.
 */
public interface BattleObserver {
    BattleObserver NONE = new BattleObserver() {};

    /** Called before any tank is placed or any robot has run. */
    default void battleStarted(HostedBattle battle) {}

    /** Called after the tanks are placed and the robots have given their first commands. */
    default void roundStarted(HostedBattle battle) {}

    /** Called after each turn's physics and after every robot has run in it. */
    default void turnEnded(HostedBattle battle) {}

    /** Called after the round's last turn, when the robots' threads have stopped. */
    default void roundEnded(HostedBattle battle) {}

    /** Called after the last round, also if the battle was aborted. */
    default void battleEnded(HostedBattle battle) {}
}
