package sabot.sandbox.hooks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.stream.Stream;
import sabot.sandbox.runtime.RobotFiles;

/** Hooks for the methods of {@code java.nio.file} that only read or delete. They work as {@link FileHooks} do. */
@SuppressWarnings("UnusedVariable")
public final class PathHooks {
    private PathHooks() {}

    public static Path resolveForReading(Path path) {
        return FileHooks.resolveForReading(toFile(path)).toPath();
    }

    /** Checks existence here, because the JDK's exception would show the real path. */
    public static Path resolveExistingFile(Path path) throws NoSuchFileException {
        File virtualFile = toFile(path);
        File file = FileHooks.resolveForReading(virtualFile);
        if (!file.isFile()) {
            throw new NoSuchFileException(virtualFile.getPath());
        }
        return file.toPath();
    }

    public static File resolveExistingFile(File file) throws NoSuchFileException {
        return resolveExistingFile(Path.of(file.getPath())).toFile();
    }

    public static String resolveExistingFile(String path) throws NoSuchFileException {
        return resolveExistingFile(Path.of(path)).toString();
    }

    public static void registerReader(Object reader) {
        FileHooks.registerReader(reader);
    }

    /**
     * Opens {@code path} for reading. Ignores {@code options}, since {@code DELETE_ON_CLOSE} would bypass the data
     * directory's size tracking.
     */
    public static InputStream newInputStream(Path path, OpenOption[] options) throws IOException {
        InputStream in = new FileInputStream(resolveExistingFile(path).toFile());
        registerReader(in);
        return in;
    }

    public static Stream<String> lines(Path path) throws IOException {
        return lines(path, UTF_8);
    }

    public static Stream<String> lines(Path path, Charset charset) throws IOException {
        return Files.readAllLines(resolveExistingFile(path), charset).stream();
    }

    public static Stream<Path> list(Path directory) throws NotDirectoryException {
        String[] names = FileHooks.list(toFile(directory));
        if (names == null) {
            throw new NotDirectoryException(directory.toString());
        }
        return Arrays.stream(names).map(directory::resolve);
    }

    public static FileTime getLastModifiedTime(Path path, LinkOption[] options) throws NoSuchFileException {
        resolveExistingFile(path);
        return FileTime.fromMillis(ClockHooks.START_MILLIS);
    }

    public static void delete(Path path) throws NoSuchFileException {
        if (!deleteIfExists(path)) {
            throw new NoSuchFileException(path.toString());
        }
    }

    public static boolean deleteIfExists(Path path) {
        return FileHooks.delete(toFile(path));
    }

    public static Path createDirectories(Path directory, FileAttribute<?>[] attributes) {
        FileHooks.mkdirs(toFile(directory));
        return directory;
    }

    public static Path toAbsolutePath(Path path) {
        return RobotFiles.toAbsolutePath(path.toString());
    }

    private static File toFile(Path path) {
        return new File(path.toString());
    }
}
