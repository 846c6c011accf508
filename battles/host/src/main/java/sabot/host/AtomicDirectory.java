package sabot.host;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import sabot.common.Directories;

/**
 * A data directory whose content is replaced as a whole, so that a crash or a full disk leaves the old or the new
 * content intact. The caller must exclude concurrent access.
 */
record AtomicDirectory(Path path) {
    private static final String STAGED_SUFFIX = ".new";
    private static final String REPLACED_SUFFIX = ".old";

    /** Returns whether there is any content. It checks the path twice, since a concurrent write renames it. */
    boolean exists() {
        return Files.exists(path) || Files.exists(getSibling(REPLACED_SUFFIX)) || Files.exists(path);
    }

    SavedData read() throws IOException {
        recover();
        return SavedData.read(path);
    }

    void write(SavedData data) throws IOException {
        recover();
        Path staged = getSibling(STAGED_SUFFIX);
        Directories.deleteRecursively(staged);
        data.write(staged);
        for (String name : data.files().keySet()) {
            try (FileChannel file = FileChannel.open(staged.resolve(name), WRITE)) {
                file.force(false);
            }
        }
        if (Files.exists(path)) {
            Files.move(path, getSibling(REPLACED_SUFFIX), ATOMIC_MOVE);
        }
        Files.move(staged, path, ATOMIC_MOVE);
        Directories.deleteRecursively(getSibling(REPLACED_SUFFIX));
    }

    Path getSibling(String suffix) {
        return path.resolveSibling(path.getFileName() + suffix);
    }

    /** Rolls back or completes an interrupted {@link #write}. */
    private void recover() throws IOException {
        Path replaced = getSibling(REPLACED_SUFFIX);
        if (Files.exists(replaced) && !Files.exists(path)) {
            Files.move(replaced, path, ATOMIC_MOVE);
        }
        Directories.deleteRecursively(replaced);
    }
}
