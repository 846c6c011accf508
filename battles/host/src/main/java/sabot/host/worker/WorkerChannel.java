package sabot.host.worker;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** The connection from an observer in a worker process to the caller of {@link Worker#run}.
 *
 * @param <M> the type of the messages that the observer sends
 */
@FunctionalInterface
public interface WorkerChannel<M extends Serializable> {
    /** Sends {@code message} to the caller's {@link MessageListener}. */
    void send(M message);

    /** Returns the next message from {@link Worker#send}, or null if there is none. */
    default @Nullable Serializable poll() {
        return null;
    }

    /** Waits for the next message from {@link Worker#send}. */
    default Serializable take() {
        throw new IllegalStateException("this channel cannot receive messages");
    }
}
