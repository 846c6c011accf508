package sabot.sandbox.archive;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import sabot.engine.BadInputException;

/** Copies a robot's data files between a directory and a map from relative path to content. */
public final class FileTree {
    /** Only a trusted robot can reach this limit, since others have a quota. */
    private static final int MAX_MEGABYTES = 256;

    private FileTree() {}

    /**
     * Reads all files below {@code directory}.
     *
     * @throws BadInputException if the files exceed 256 MB in total
     */
    public static Map<String, byte[]> read(Path directory) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(directory)) {
            long size = 0;
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                size += Files.size(file);
                if (size > MAX_MEGABYTES << 20) {
                    throw new BadInputException(directory + " holds over " + MAX_MEGABYTES + " MB of robot data");
                }
                files.put(directory.relativize(file).toString(), Files.readAllBytes(file));
            }
        }
        return files;
    }

    /** Writes {@code files} into {@code directory}, and overwrites existing files of the same names. */
    public static void write(Map<String, byte[]> files, Path directory) throws IOException {
        Files.createDirectories(directory);
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path path = directory.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.write(path, file.getValue());
        }
    }
}
