package sabot.sandbox.archive;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sabot.engine.BadInputException;

/** A directory of class files. Symbolic links that lead outside the directory are not followed. */
public final class ClassDirectory implements ClassPathRoot {
    private static final int MAX_FILE_COUNT = 200_000;

    private final Path root;
    private @Nullable Set<String> paths;

    public ClassDirectory(Path directory) {
        try {
            root = directory.toRealPath();
        } catch (IOException e) {
            throw new BadInputException(directory + ": no such directory", e);
        }
    }

    /** Returns the class and team files in all subdirectories whose names are valid package names. */
    @Override
    public Set<String> getPaths() {
        if (paths == null) {
            paths = findClassAndTeamFiles();
        }
        return paths;
    }

    @Override
    public byte @Nullable [] readFile(String path) {
        return readLimitedFile(path, new ExtractionLimit(root + "/" + path));
    }

    /**
     * Reads the classes and resources of each package that {@code className} references transitively, and its data
     * directory.
     */
    public Map<String, byte[]> readRobotFiles(String className) {
        String internalName = className.replace('.', '/');
        ExtractionLimit limit = new ExtractionLimit(className + " in " + root);
        Map<String, byte[]> files = new TreeMap<>();
        Set<String> packages = new HashSet<>();
        Deque<String> pendingPaths = new ArrayDeque<>(List.of(internalName + ".class", internalName + ".properties"));
        pendingPaths.addAll(listDirectory(internalName + ".data/"));
        Set<String> visitedPaths = new HashSet<>();
        while (!pendingPaths.isEmpty()) {
            String path = pendingPaths.remove();
            byte[] bytes = visitedPaths.add(path) ? readLimitedFile(path, limit) : null;
            if (bytes == null) {
                continue;
            }
            limit.countEntries(1);
            files.put(path, bytes);
            if (path.endsWith(".class") && !path.contains(".data/")) {
                ClassFileInspector.findReferencedClasses(bytes).forEach(name -> pendingPaths.add(name + ".class"));
                String directory = path.substring(0, path.lastIndexOf('/') + 1);
                if (packages.add(directory)) {
                    listDirectory(directory).stream()
                            .filter(ClassDirectory::isPartOfPackage)
                            .forEach(pendingPaths::add);
                }
            }
        }
        return files;
    }

    /**
     * Returns whether {@code path} is a class file, or a resource in a subdirectory other than a hidden, source or jar
     * file. Resources directly in the root are excluded, because it may be a home directory.
     */
    private static boolean isPartOfPackage(String path) {
        return path.endsWith(".class")
                || (path.contains("/")
                        && !path.contains("/.")
                        && !path.endsWith(".java")
                        && !JarReader.isJarName(path));
    }

    private byte @Nullable [] readLimitedFile(String path, ExtractionLimit limit) {
        try {
            Path file = root.resolve(path);
            if (!Files.isRegularFile(file) || !isAllowedLinkTarget(file)) {
                return null;
            }
            try (InputStream in = Files.newInputStream(file)) {
                return limit.readBytes(in);
            }
        } catch (InvalidPathException e) {
            return null;
        } catch (IOException e) {
            throw new BadInputException("cannot read " + root + "/" + path + ": " + e, e);
        }
    }

    /** A symbolic link may lead neither outside the root nor into a robot's data directory. */
    private boolean isAllowedLinkTarget(Path file) throws IOException {
        Path realPath = file.toRealPath();
        return realPath.startsWith(root)
                && (realPath.equals(file)
                        || !root.relativize(realPath).toString().contains(".data"));
    }

    private List<String> listDirectory(String directory) {
        if (!Files.isDirectory(root.resolve(directory))) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(root.resolve(directory))) {
            return files.map(file -> directory + file.getFileName()).toList();
        } catch (IOException e) {
            throw new BadInputException("cannot read " + root.resolve(directory) + ": " + e, e);
        }
    }

    private Set<String> findClassAndTeamFiles() {
        Set<String> foundPaths = new TreeSet<>();
        try {
            Files.walkFileTree(root, new SimpleFileVisitor<>() {
                private int fileCount;

                @Override
                public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                    return directory.equals(root)
                                    || directory
                                            .getFileName()
                                            .toString()
                                            .chars()
                                            .allMatch(Character::isJavaIdentifierPart)
                            ? FileVisitResult.CONTINUE
                            : FileVisitResult.SKIP_SUBTREE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    if (++fileCount > MAX_FILE_COUNT) {
                        throw new BadInputException(root + " holds more than " + MAX_FILE_COUNT + " files");
                    }
                    if (file.toString().endsWith(".class") || ClassPathRoot.isTeamFile(file.toString())) {
                        foundPaths.add(root.relativize(file).toString().replace('\\', '/'));
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException e) {
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException e) {
            throw new BadInputException("cannot read " + root + ": " + e, e);
        }
        return foundPaths;
    }
}
