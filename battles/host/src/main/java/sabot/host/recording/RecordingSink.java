package sabot.host.recording;

import java.io.IOException;
import java.io.Serializable;
import sabot.host.BattleObserver;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.worker.MessageListener;
import sabot.host.worker.ObserverFactory;

/**
 * Receives the messages of an observer, in the caller's process. One sink records any number of consecutive battles.
 */
public interface RecordingSink<M extends Serializable> extends MessageListener<M>, AutoCloseable {
    /** Returns the factory of the observer that runs with the battle and sends messages to this sink. */
    ObserverFactory<M> getObserverFactory();

    /** Creates an observer for a battle in this JVM, which passes its messages directly to this sink. */
    default BattleObserver createLocalObserver() {
        return getObserverFactory().createObserver(this::accept);
    }

    /** Commits the messages received since the last call, after their battle has completed. */
    default void commit(BattlePlan plan, BattleResult result) throws IOException {}

    @Override
    default void close() throws IOException {}
}
