package sabot.engine;

/** Controls a tank by changing {@link Tank#getCommands()}. Implemented by hosted robots and test scripts. */
@FunctionalInterface
public interface TankController {
    /** Called before turn 1, after the tank is placed. To receive turns, call {@link Tank#setListening}. */
    default void startRound(Tank tank) {
        tank.setListening(true);
    }

    /** Called after the turn's physics, before any controller's {@link #takeTurn}. */
    default void readStatus(Tank tank) {}

    /** Handles {@link Tank#getEvents()} and sets the next commands. Also called for a dead tank that is listening. */
    void takeTurn(Tank tank);

    default void endRound(Tank tank) {}

    /** Prints a message from the engine on this controller's console. */
    default void printLine(String line) {}
}
