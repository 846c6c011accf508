package sabot.arena.store;

import java.io.IOException;
import java.io.UncheckedIOException;

/**
 * The store could not be read or written, for example because the disk is full. The message is a single line for the
 * user.
 */
public final class StoreException extends UncheckedIOException {
    StoreException(String message, Throwable cause) {
        super(message, new IOException(cause));
    }

    StoreException(String message) {
        super(message, new IOException(message));
    }
}
