package sabot.sandbox.hooks;

import java.io.Closeable;
import java.io.File;
import java.io.FileFilter;
import java.io.FileNotFoundException;
import java.io.FilenameFilter;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import sabot.sandbox.runtime.RobotClassLoader;
import sabot.sandbox.runtime.RobotFiles;
import sabot.sandbox.runtime.Sandbox;

/** Hooks for file access. Each reads the robot's virtual path once, and resolves it with {@link RobotFiles}. */
public final class FileHooks {
    private FileHooks() {}

    public static File resolveForReading(File file) {
        return getFiles().resolveForReading(file.getPath());
    }

    /** Checks existence here, because the JDK's exception would show the real path. */
    public static File resolveExistingFile(String path) throws FileNotFoundException {
        File file = getFiles().resolveForReading(path);
        if (!file.isFile()) {
            throw new FileNotFoundException(
                    path + (file.exists() ? " (Is a directory)" : " (No such file or directory)"));
        }
        return file;
    }

    public static File resolveExistingFile(File file) throws FileNotFoundException {
        return resolveExistingFile(file.getPath());
    }

    public static void registerReader(Object reader) {
        // The host closes registered readers, and must not execute an overridden close() of the robot.
        if (reader.getClass().getClassLoader() instanceof RobotClassLoader) {
            throw Sandbox.getCurrent().reportViolation("a subclass of a file reader");
        }
        getFiles().registerReader((Closeable) reader);
    }

    public static long length(File file) {
        File realFile = resolveForReading(file);
        return realFile.isFile() ? realFile.length() : 0;
    }

    public static long lastModified(File file) {
        return resolveForReading(file).exists() ? ClockHooks.START_MILLIS : 0;
    }

    public static String @Nullable [] list(File directory) {
        String[] names = resolveForReading(directory).list();
        if (names != null) {
            Arrays.sort(names);
        }
        return names;
    }

    public static String @Nullable [] list(File directory, FilenameFilter filter) {
        File[] files = listFiles(directory, filter);
        return files == null ? null : Arrays.stream(files).map(File::getName).toArray(String[]::new);
    }

    public static File @Nullable [] listFiles(File directory) {
        return listFiles(directory, (FileFilter) _ -> true);
    }

    public static File @Nullable [] listFiles(File directory, FilenameFilter filter) {
        return listFiles(directory, (FileFilter) file -> filter.accept(directory, file.getName()));
    }

    public static File @Nullable [] listFiles(File directory, FileFilter filter) {
        String[] names = list(directory);
        return names == null
                ? null
                : Arrays.stream(names)
                        .map(name -> new File(directory, name))
                        .filter(filter::accept)
                        .toArray(File[]::new);
    }

    public static boolean delete(File file) {
        return getFiles().deleteFile(file.getPath());
    }

    /** Only checks access to {@code file}: the JVM outlives the battle, so the deletion would be unobservable. */
    public static void deleteOnExit(File file) {
        resolveForReading(file);
    }

    /** The data directory always exists, and subdirectories are forbidden. */
    public static boolean mkdir(File directory) {
        if (!resolveForReading(directory).isDirectory()) {
            throw Sandbox.getCurrent().reportViolation("mkdir for a new directory");
        }
        return false;
    }

    public static boolean mkdirs(File directory) {
        return mkdir(directory);
    }

    public static boolean createNewFile(File file) throws IOException {
        return getFiles().createFile(file.getPath());
    }

    public static String getAbsolutePath(File file) {
        return getAbsoluteFile(file).getPath();
    }

    public static File getAbsoluteFile(File file) {
        return RobotFiles.toAbsolutePath(file.getPath()).toFile();
    }

    private static RobotFiles getFiles() {
        return Sandbox.getCurrent().getFiles();
    }
}
