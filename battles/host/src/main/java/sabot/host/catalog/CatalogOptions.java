package sabot.host.catalog;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import sabot.common.FileErrors;
import sabot.engine.BadInputException;
import sabot.packager.source.SourceFile;

/**
 * How a {@link Catalog} builds source robots. Start from {@link #DEFAULT}. Immutable.
 *
 * @param cacheDirectory receives compiled robots and extracted zips, which must remain while battles use them
 * @param classPath library jars, and directories of classes or sources, that every project may use
 * @param isConfined whether a path that is given to the catalog is an untrusted submission. Then no file outside that
 *     path is read, whatever its symbolic links and IDE files name, and messages show paths from its name down. The
 *     contents of a zip are always confined
 * @param warningListener receives one line for each probable mistake in a robot that compiles, once for each catalog
 */
public record CatalogOptions(
        Path cacheDirectory, List<Path> classPath, boolean isConfined, Consumer<String> warningListener) {
    /** Caches in {@code .sabot/compiled}, adds no libraries, is not confined, and discards warnings. */
    public static final CatalogOptions DEFAULT =
            new CatalogOptions(Path.of(".sabot", "compiled"), List.of(), false, _ -> {});

    public CatalogOptions {
        classPath = List.copyOf(classPath);
    }

    /**
     * Splits a class path as {@code java} does: at the platform's path separator, with {@code DIR/*} for a directory's jars.
     *
     * @throws BadInputException if the directory of a wildcard cannot be listed
     */
    public static List<Path> parseClassPath(String classPath) {
        List<Path> entries = new ArrayList<>();
        for (String entry : classPath.split(File.pathSeparator, -1)) {
            if (entry.endsWith("*")) {
                try (Stream<Path> files = Files.list(Path.of(entry.substring(0, entry.length() - 1)))) {
                    files.filter(file -> SourceFile.getExtension(file).equals("jar"))
                            .sorted()
                            .forEach(entries::add);
                } catch (IOException e) {
                    throw new BadInputException("cannot read " + FileErrors.describe(e), e);
                }
            } else if (!entry.isBlank()) {
                entries.add(Path.of(entry));
            }
        }
        return entries;
    }

    public CatalogOptions withCacheDirectory(Path directory) {
        return new CatalogOptions(directory, classPath, isConfined, warningListener);
    }

    public CatalogOptions withClassPath(List<Path> entries) {
        return new CatalogOptions(cacheDirectory, entries, isConfined, warningListener);
    }

    public CatalogOptions withConfinement() {
        return new CatalogOptions(cacheDirectory, classPath, true, warningListener);
    }

    public CatalogOptions withWarningListener(Consumer<String> listener) {
        return new CatalogOptions(cacheDirectory, classPath, isConfined, listener);
    }
}
