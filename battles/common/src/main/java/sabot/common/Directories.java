package sabot.common;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Operations on directory trees. */
public final class Directories {
    private Directories() {}

    /**
     * Deletes {@code root} and everything below it, if it exists. A symbolic link is deleted, not followed.
     *
     * @throws UncheckedIOException with a message that names the file and the cause
     */
    public static void deleteRecursively(Path root) {
        if (!Files.exists(root, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        try (Stream<Path> paths = Files.walk(root)) {
            for (Path path : paths.toList().reversed()) {
                Files.deleteIfExists(path);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot delete " + FileErrors.describe(e), e);
        }
    }
}
