package sabot.arena.store;

import java.util.logging.Level;
import java.util.logging.Logger;
import org.sqlite.SQLiteJDBCLoader;

/** Loads SQLite's native library, which its driver extracts into the temporary directory. */
final class NativeLibrary {
    private NativeLibrary() {}

    /** Replaces the stack traces that the driver logs on failure with one {@link StoreException}. */
    static synchronized void load() {
        Logger logger = Logger.getLogger("org.sqlite");
        Level level = logger.getLevel();
        logger.setLevel(Level.OFF);
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception e) {
            throw new StoreException(
                    "cannot load SQLite from the temporary directory " + System.getProperty("java.io.tmpdir")
                            + "; it must have free space, and allow writing and executing files",
                    e);
        } finally {
            logger.setLevel(level);
        }
    }
}
