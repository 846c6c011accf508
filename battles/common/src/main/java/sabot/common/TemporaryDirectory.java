package sabot.common;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A directory under {@code java.io.tmpdir} that is deleted when it is closed or the JVM exits, as on Ctrl-C. */
public final class TemporaryDirectory implements AutoCloseable {
    private final Path path;
    private final ShutdownHook shutdownHook;

    private TemporaryDirectory(Path path) {
        this.path = path;
        shutdownHook = new ShutdownHook(this::delete);
    }

    /** Creates a directory whose name starts with {@code prefix}. */
    public static TemporaryDirectory create(String prefix) throws IOException {
        return new TemporaryDirectory(Files.createTempDirectory(prefix));
    }

    /** Wraps the failure to write a temporary file in an exception whose message names the temporary directory. */
    public static UncheckedIOException createWriteFailure(IOException cause) {
        return new UncheckedIOException(
                "cannot write to the temporary directory " + System.getProperty("java.io.tmpdir") + ": "
                        + FileErrors.describeCause(cause),
                cause);
    }

    public Path getPath() {
        return path;
    }

    @Override
    public void close() {
        shutdownHook.close();
    }

    /** Renames the directory first, because other threads may still create files in it while the JVM exits. */
    private void delete() {
        Path renamedPath = path.resolveSibling(path.getFileName() + ".deleted");
        Directories.deleteRecursively(path.toFile().renameTo(renamedPath.toFile()) ? renamedPath : path);
    }
}
