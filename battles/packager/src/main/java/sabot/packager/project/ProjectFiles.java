package sabot.packager.project;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sabot.common.FileErrors;
import sabot.engine.BadInputException;
import sabot.packager.source.SourceFile;

/**
 * The only way in which this package lists files, so that a confined scan sees none outside its boundary. Listings and
 * sources are cached. All paths are absolute and normalized. Not thread-safe.
 */
public final class ProjectFiles {
    /** The maximum number of files in one directory tree. */
    static final int MAX_FILE_COUNT = 200_000;

    private static final Set<String> IGNORED_DIRECTORIES = Set.of("__MACOSX", "node_modules");

    private final @Nullable Path realBoundary;
    private final Path displayBase;
    private final String displayPrefix;
    private final Map<Path, List<Path>> listings = new HashMap<>();
    private final Map<Path, SourceFile> sources = new HashMap<>();
    private final Map<Path, BadInputException> sourceErrors = new HashMap<>();

    private ProjectFiles(@Nullable Path realBoundary, Path displayBase, String displayPrefix) {
        this.realBoundary = realBoundary;
        this.displayBase = displayBase;
        this.displayPrefix = displayPrefix;
    }

    /** Allows any file. Messages show paths relative to the working directory where possible. */
    public static ProjectFiles createUnrestricted() {
        return new ProjectFiles(null, Path.of("").toAbsolutePath(), "");
    }

    /**
     * Allows only {@code boundary} and what lies below it after symbolic links are resolved.
     *
     * @param displayName stands for {@code boundary} in messages
     */
    public static ProjectFiles createConfined(Path boundary, String displayName) {
        Path realBoundary = toRealPath(boundary)
                .orElseThrow(() -> new BadInputException(displayName + ": no such file or directory"));
        return new ProjectFiles(realBoundary, boundary.toAbsolutePath().normalize(), displayName);
    }

    /** Returns {@code path} as messages show it. */
    public String describe(Path path) {
        if (!path.startsWith(displayBase) || (displayPrefix.isEmpty() && path.equals(displayBase))) {
            return path.toString();
        }
        String relativePath = displayBase.relativize(path).toString();
        return displayPrefix + (displayPrefix.isEmpty() || relativePath.isEmpty() ? "" : "/") + relativePath;
    }

    boolean isFile(Path path) {
        return Files.isRegularFile(path) && isAllowed(path);
    }

    boolean isDirectory(Path path) {
        return Files.isDirectory(path) && isAllowed(path);
    }

    /** Returns the regular files in {@code directory} that are not hidden, sorted; none if it cannot be listed. */
    List<Path> listFiles(Path directory) {
        return listings.computeIfAbsent(directory, _ -> {
            if (!isDirectory(directory)) {
                // The boundary may be a single file.
                return directory.equals(displayBase.getParent()) && isFile(displayBase)
                        ? List.of(displayBase)
                        : List.of();
            }
            try (Stream<Path> entries = Files.list(directory)) {
                return entries.filter(file -> !isHidden(file) && isFile(file))
                        .sorted()
                        .toList();
            } catch (IOException _) {
                return List.of();
            }
        });
    }

    /**
     * Returns the regular files below {@code root}, sorted. Skips hidden files, robots' data directories, unreadable
     * directories and links to directories.
     *
     * @throws BadInputException if there are more than {@link #MAX_FILE_COUNT}
     */
    List<Path> walkFiles(Path root) {
        if (!isDirectory(root)) {
            return List.of();
        }
        // The dot makes the walk enter a root that is a symbolic link.
        Path start = root.resolve(".");
        List<Path> files = new ArrayList<>();
        try {
            Files.walkFileTree(start, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                    String name = String.valueOf(directory.getFileName());
                    boolean isIgnored =
                            isHidden(directory) || name.endsWith(".data") || IGNORED_DIRECTORIES.contains(name);
                    return isIgnored && !directory.equals(start)
                            ? FileVisitResult.SKIP_SUBTREE
                            : FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    if (!isHidden(file) && (attributes.isRegularFile() || isFile(file))) {
                        files.add(file.normalize());
                    }
                    if (files.size() > MAX_FILE_COUNT) {
                        throw new BadInputException(describe(root) + " holds more than " + MAX_FILE_COUNT + " files");
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException e) {
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException e) {
            throw new BadInputException("cannot read " + describe(root) + ": " + FileErrors.describeCause(e), e);
        }
        return files.stream().sorted().toList();
    }

    /** Returns the Java source in {@code file}, or nothing if {@link #findSourceError} has a reason. */
    Optional<SourceFile> readSource(Path file) {
        if (!sources.containsKey(file) && !sourceErrors.containsKey(file)) {
            try {
                sources.put(file, SourceFile.readJava(file, describe(file)));
            } catch (BadInputException e) {
                sourceErrors.put(file, e);
            }
        }
        return Optional.ofNullable(sources.get(file));
    }

    Optional<BadInputException> findSourceError(Path file) {
        return Optional.ofNullable(sourceErrors.get(file));
    }

    /** Resolves a path that a project's file supplies. Returns nothing if it is malformed. */
    static Optional<Path> resolve(Path directory, String path) {
        try {
            return Optional.of(directory.resolve(path.replace('\\', '/')).normalize());
        } catch (InvalidPathException _) {
            return Optional.empty();
        }
    }

    /** Returns whether {@code path} exists and lies below {@code directory} after symbolic links are resolved. */
    static boolean isInside(Path path, Path directory) {
        return toRealPath(directory)
                .flatMap(realDirectory -> toRealPath(path).filter(realPath -> realPath.startsWith(realDirectory)))
                .isPresent();
    }

    /** Returns the slash-separated path of {@code file} relative to {@code root}. */
    static String toEntryName(Path root, Path file) {
        return root.relativize(file).toString().replace('\\', '/');
    }

    /** Returns the parent of {@code path}; the file system's root is its own parent. */
    static Path getParent(Path path) {
        Path parent = path.getParent();
        return parent == null ? path : parent;
    }

    static String getName(Path path) {
        return String.valueOf(path.getFileName());
    }

    static Optional<Path> toRealPath(Path path) {
        try {
            return Optional.of(path.toRealPath());
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    private boolean isAllowed(Path path) {
        Path boundary = realBoundary;
        return boundary == null
                || toRealPath(path).filter(real -> real.startsWith(boundary)).isPresent();
    }

    private static boolean isHidden(Path path) {
        return getName(path).startsWith(".");
    }
}
