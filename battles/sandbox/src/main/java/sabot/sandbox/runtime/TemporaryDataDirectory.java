package sabot.sandbox.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import sabot.common.FileErrors;
import sabot.common.TemporaryDirectory;
import sabot.sandbox.archive.FileTree;

/**
 * A battle's working copy of one data directory, which the instances of a robot share. It is written to disk at the
 * first file access. Only a finished battle updates the user's copy. Not thread-safe.
 */
public final class TemporaryDataDirectory implements AutoCloseable {
    private static final int MAX_NAME_BYTES = 255;
    private static final int MAX_PATH_LENGTH = 512;

    /** The length of one file. A stream that is open on a deleted file keeps that file's object. */
    final class FileLength {
        private long byteCount;
        private boolean deleted;

        long get() {
            return byteCount;
        }

        void set(long newByteCount) {
            size += deleted ? 0 : newByteCount - byteCount;
            byteCount = newByteCount;
        }
    }

    private final NavigableMap<String, byte[]> initialFiles = new TreeMap<>();
    private final Map<String, FileLength> lengthsByPath = new HashMap<>();
    private long initialSize;
    private long size;
    private @Nullable TemporaryDirectory temporaryDirectory;

    public TemporaryDataDirectory(Map<String, byte[]> files) {
        addFiles(files);
    }

    /**
     * Adds or replaces files before the battle starts. Skips a path that is invalid, or that conflicts with an existing
     * file or directory.
     */
    public void addFiles(Map<String, byte[]> files) {
        new TreeMap<>(files).forEach((relativePath, content) -> {
            if (isCreatablePath(relativePath)) {
                initialFiles.put(relativePath, content);
                getLength(relativePath).set(content.length);
            }
        });
        initialSize = size;
    }

    /** Returns the directory's content, or null if no robot changed it. */
    public @Nullable Map<String, byte[]> readIfChanged() {
        if (temporaryDirectory == null) {
            return null;
        }
        try {
            Map<String, byte[]> currentFiles = FileTree.read(temporaryDirectory.getPath());
            boolean unchanged = currentFiles.keySet().equals(initialFiles.keySet())
                    && initialFiles.entrySet().stream()
                            .allMatch(file -> Arrays.equals(file.getValue(), currentFiles.get(file.getKey())));
            return unchanged ? null : currentFiles;
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read robot data: " + FileErrors.describe(e), e);
        }
    }

    @Override
    public void close() {
        if (temporaryDirectory != null) {
            temporaryDirectory.close();
        }
    }

    static boolean isValidName(String name) {
        return !name.isEmpty()
                && !name.equals(".")
                && !name.equals("..")
                && name.getBytes(UTF_8).length <= MAX_NAME_BYTES;
    }

    long getInitialSize() {
        return initialSize;
    }

    /** Returns the total length of the files in bytes. Writes by trusted robots are not counted. */
    long getSize() {
        return size;
    }

    int getFileCount() {
        return lengthsByPath.size();
    }

    /** Registers the file with length zero if it is new. */
    FileLength getLength(String relativePath) {
        return lengthsByPath.computeIfAbsent(relativePath, _ -> new FileLength());
    }

    void recordDeletion(String relativePath) {
        FileLength length = lengthsByPath.remove(relativePath);
        if (length != null) {
            size -= length.byteCount;
            length.deleted = true;
        }
    }

    Path getPath() throws IOException {
        if (temporaryDirectory == null) {
            temporaryDirectory = TemporaryDirectory.create("sabot-data");
            FileTree.write(initialFiles, temporaryDirectory.getPath());
        }
        return temporaryDirectory.getPath();
    }

    private boolean isCreatablePath(String relativePath) {
        for (int separatorIndex = relativePath.indexOf('/');
                separatorIndex >= 0;
                separatorIndex = relativePath.indexOf('/', separatorIndex + 1)) {
            if (separatorIndex > MAX_PATH_LENGTH
                    || initialFiles.containsKey(relativePath.substring(0, separatorIndex))) {
                return false;
            }
        }
        return Arrays.stream(relativePath.split("/", -1)).allMatch(TemporaryDataDirectory::isValidName)
                && initialFiles
                        .subMap(relativePath + "/", relativePath + "/" + Character.MAX_VALUE)
                        .isEmpty();
    }
}
