package sabot.host;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import sabot.engine.BadInputException;
import sabot.sandbox.archive.FileTree;

/**
 * The content of a robot's data directory. Callers must not modify the map or its arrays.
 *
 * @param files each file's bytes, by its path relative to the directory
 */
public record SavedData(Map<String, byte[]> files) implements Serializable {
    /** An empty data directory. */
    public static final SavedData NONE = new SavedData(Map.of());

    /**
     * Reads all files below {@code directory}; a missing directory gives {@link #NONE}.
     *
     * @throws BadInputException if the files exceed 256 MB in total
     */
    public static SavedData read(Path directory) throws IOException {
        return Files.isDirectory(directory) ? new SavedData(FileTree.read(directory)) : NONE;
    }

    /** Returns whether {@code other} has the same files with the same bytes. {@link #equals} compares array identities. */
    public boolean hasSameContent(SavedData other) {
        return files.size() == other.files.size()
                && files.entrySet().stream()
                        .allMatch(file -> Arrays.equals(file.getValue(), other.files.get(file.getKey())));
    }

    /** Returns the sum of the file sizes, in bytes. */
    public long getTotalBytes() {
        return files.values().stream().mapToLong(content -> content.length).sum();
    }

    /** Writes the files into {@code directory}, and overwrites existing files of the same names. */
    public void write(Path directory) throws IOException {
        FileTree.write(files, directory);
    }
}
