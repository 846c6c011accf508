package sabot.server.live;

import java.io.Serializable;
import java.util.Set;

/** A command from the server to the {@link LiveObserver} in the worker process. */
sealed interface WorkerCommand extends Serializable {
    /** Sets the battle's speed; 0 pauses it. */
    record SetPace(double turnsPerSecond) implements WorkerCommand {}

    /** Plays one turn, also while the battle is paused. */
    record Step() implements WorkerCommand {}

    record Abort() implements WorkerCommand {}

    /** Enables {@code onPaint} for the robots with these tank indexes, and disables it for all others. */
    record SetPainting(Set<Integer> robotIndexes) implements WorkerCommand {}

    /** Sends {@code input} to every interactive robot. */
    record BroadcastInput(BrowserInputEvent input) implements WorkerCommand {}

    /** Sets the bullet power, from 1 to 3, of the {@link HumanControlledRobot}, which is the last robot. */
    record SetBulletPower(int power) implements WorkerCommand {}
}
