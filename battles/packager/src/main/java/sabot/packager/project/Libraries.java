package sabot.packager.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sabot.engine.BadInputException;
import sabot.sandbox.archive.ExtractionLimit;
import sabot.sandbox.archive.JarReader;

/**
 * The open library jars of a project; if several contain a path, the first jar takes precedence. The compiler reads
 * them only through this class, so a manifest's {@code Class-Path} and a compiler plug-in have no effect. Not
 * thread-safe.
 */
public final class Libraries implements AutoCloseable {
    private final List<JarReader> jars = new ArrayList<>();
    private final Map<String, Set<String>> pathsByDirectory = new HashMap<>();
    private final List<String> errors = new ArrayList<>();

    /** Opens {@code jarFiles}. A jar that cannot be opened is skipped, since most robots need few of them. */
    public Libraries(List<Path> jarFiles) {
        for (Path file : jarFiles) {
            try {
                JarReader jar = JarReader.open(file, new ExtractionLimit(file.toString()));
                jars.add(jar);
                jar.getPaths().stream()
                        .filter(path -> !isPlatformClass(path))
                        .forEach(path -> pathsByDirectory
                                .computeIfAbsent(getDirectory(path), _ -> new LinkedHashSet<>())
                                .add(path));
            } catch (BadInputException e) {
                errors.add(String.valueOf(e.getMessage()).replace(file.toString(), ProjectFiles.getName(file)));
            }
        }
    }

    /** Returns whether every Robocode client supplies the class with this internal name, so that no jar may hold it. */
    public static boolean isPlatformClass(String internalName) {
        return Stream.of("java/", "robocode/", "net/sf/robocode/", "kotlin/").anyMatch(internalName::startsWith);
    }

    /** Returns {@code path} up to and including its last slash. */
    public static String getDirectory(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    /** Returns the paths of the files directly in {@code directory}, which is empty or ends in a slash. */
    public Set<String> listFiles(String directory) {
        return pathsByDirectory.getOrDefault(directory, Set.of());
    }

    /** Returns the contents of {@code path}, or null if no library has it. */
    public byte @Nullable [] readFile(String path) {
        for (JarReader jar : jars) {
            if (!isPlatformClass(path) && jar.getPaths().contains(path)) {
                return jar.readFile(path);
            }
        }
        return null;
    }

    /** Returns a message for each jar that was skipped. */
    public List<String> getErrors() {
        return errors;
    }

    @Override
    public void close() {
        jars.forEach(JarReader::close);
    }
}
