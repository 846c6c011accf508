package sabot.arena.cluster;

import java.io.IOException;
import java.io.UncheckedIOException;

/** A failure of the cluster that no robot caused. The message is a single line. */
public final class ClusterException extends UncheckedIOException {
    public ClusterException(String message) {
        super(message, new IOException(message));
    }

    public ClusterException(String message, Throwable cause) {
        super(message, new IOException(cause));
    }
}
