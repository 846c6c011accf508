package sabot.common;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import sabot.engine.BadInputException;

/** Validates and writes output files. */
public final class OutputFiles {
    private OutputFiles() {}

    /**
     * Checks that {@code file} can be created or overwritten, so that a command fails before it does its work.
     *
     * @throws BadInputException if {@code file} is a directory, its directory is missing, or permission is denied
     */
    public static void requireWritable(Path file) {
        Path directory = file.toAbsolutePath().resolveSibling("");
        if (Files.isDirectory(file)) {
            throw new BadInputException("cannot write " + file + ": it is a directory");
        }
        requireDirectoryPath(file.resolveSibling(""), "cannot write " + file);
        if (!Files.isDirectory(directory)) {
            throw new BadInputException("cannot write " + file + ": there is no directory " + directory);
        }
        // A regular file is replaced through its directory. A device, such as /dev/stdout, is written in place.
        boolean isDevice = Files.exists(file) && !Files.isRegularFile(file);
        if ((Files.exists(file) && !Files.isWritable(file)) || !(isDevice || Files.isWritable(directory))) {
            throw new BadInputException("cannot write " + file + ": permission denied");
        }
    }

    /**
     * Checks that neither {@code directory} nor one of its parents is a file, so that it is or can become a directory.
     *
     * @param context the start of the error message, such as {@code "cannot write a/b.jar"}
     * @throws BadInputException if one of them is a file
     */
    public static void requireDirectoryPath(Path directory, String context) {
        for (Path path = directory; path != null; path = path.getParent()) {
            if (Files.exists(path) && !Files.isDirectory(path)) {
                throw new BadInputException(context + ": " + path + " is not a directory");
            }
        }
    }

    /**
     * Checks that no two options refer to the same file, by comparing canonical paths. Devices may be shared.
     *
     * @param filesByOption each option's file, or null if the option is absent
     * @throws BadInputException if two options refer to the same file
     */
    public static void requireDistinct(Map<String, @Nullable Path> filesByOption) throws IOException {
        Map<Path, String> optionsByFile = new HashMap<>();
        for (Map.Entry<String, @Nullable Path> option : filesByOption.entrySet()) {
            Path file = option.getValue();
            if (file != null && (Files.isRegularFile(file) || !Files.exists(file))) {
                String otherOption =
                        optionsByFile.put(file.toFile().getCanonicalFile().toPath(), option.getKey());
                if (otherOption != null) {
                    throw new BadInputException(otherOption + " and " + option.getKey() + " both name " + file);
                }
            }
        }
    }

    /**
     * Replaces {@code file} atomically: a reader sees the old or the new content, and a failure keeps the old.
     *
     * @throws UncheckedIOException with a message that names {@code file} and the cause
     */
    public static void writeAtomically(Path file, byte[] content) {
        // Files.createTempFile would give owner-only permissions.
        Path temporaryFile = file.resolveSibling("." + UUID.randomUUID() + ".tmp");
        try {
            try {
                Files.write(temporaryFile, content);
                Files.move(temporaryFile, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(temporaryFile);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + file + ": " + FileErrors.describeCause(e), e);
        }
    }
}
