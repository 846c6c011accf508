package sabot.host.worker;

import java.io.Serializable;

/** Receives the messages of a worker's observer, on the thread that called {@link Worker#run}. */
@FunctionalInterface
public interface MessageListener<M extends Serializable> {
    void accept(M message);

    /** Called when the battle restarts in a new process. Discard the messages received for it so far. */
    default void restart() {}
}
