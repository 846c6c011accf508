package sabot.packager.project;

import static sabot.packager.project.ProjectFiles.getName;
import static sabot.packager.project.ProjectFiles.getParent;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import sabot.common.InputFiles;
import sabot.engine.BadInputException;
import sabot.packager.source.SourceFile;
import sabot.sandbox.archive.ClassFileInspector;

/** The directory conventions of plain, Eclipse, IntelliJ, NetBeans, Maven and Gradle projects. */
final class ProjectLayout {
    private static final List<String> MULTI_MODULE_FILES = List.of("pom.xml", "settings.gradle", "settings.gradle.kts");
    private static final List<String> BUILD_FILES =
            List.of("pom.xml", "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts");
    private static final List<String> OTHER_MARKER_FILES = List.of(".project", "build.xml", "nbproject/project.xml");
    private static final Set<String> SOURCE_DIRECTORIES =
            Set.of("src", "source", "sources", "main", "java", "kotlin", "resources");
    private static final Set<String> OUTPUT_DIRECTORIES =
            Set.of("bin", "build", "classes", "dist", "out", "production", "target");
    private static final Set<String> LIBRARY_DIRECTORIES = Set.of("lib", "libs", "libraries", "dependency");
    private static final Set<String> TEST_DIRECTORIES = Set.of("test", "tests", "test-classes");

    private final ProjectFiles files;

    ProjectLayout(ProjectFiles files) {
        this.files = files;
    }

    /** Returns whether an IDE's or build tool's file marks {@code directory} as the root of a project. */
    boolean isProjectRoot(Path directory) {
        return containsAny(directory, BUILD_FILES)
                || containsAny(directory, OTHER_MARKER_FILES)
                || files.isDirectory(directory.resolve("src/main/java"))
                || hasIdeModuleFile(directory);
    }

    /**
     * Returns the project root for the source or class root {@code root}, or {@code root} itself if no layout
     * convention matches.
     */
    Path findProjectRoot(Path root) {
        Path directory = root.endsWith("src/test/java") ? getParent(getParent(root)) : root;
        while (!isProjectRoot(directory)
                && files.isDirectory(getParent(directory))
                && (SOURCE_DIRECTORIES.contains(getName(directory))
                        || OUTPUT_DIRECTORIES.contains(getName(directory))
                        || getParent(directory).endsWith("out/production"))) {
            directory = getParent(directory);
        }
        // An IDE allows any name for a source root.
        if (!isProjectRoot(directory) && hasIdeModuleFile(getParent(directory))) {
            directory = getParent(directory);
        }
        while (containsAny(directory, BUILD_FILES)
                && directory.getParent() != null
                && containsAny(getParent(directory), MULTI_MODULE_FILES)) {
            directory = getParent(directory);
        }
        return directory;
    }

    /**
     * Returns the directory of {@code source} without the package path suffix, or the directory itself if it lacks that
     * suffix.
     */
    static Path getSourceRoot(SourceFile source) {
        Path directory = getParent(source.getPath());
        return removeSuffix(directory, source.getPackagePath()).orElse(directory);
    }

    /** Returns the class path root of a class file; nothing if it is damaged or not in its package's directory. */
    static Optional<Path> findClassRoot(Path classFile) {
        try {
            byte[] bytes = InputFiles.readBytes(classFile, SourceFile.MAX_BYTES);
            return removeSuffix(
                    classFile, ClassFileInspector.readHeader("", bytes).name() + ".class");
        } catch (BadInputException _) {
            return Optional.empty();
        }
    }

    /** Returns whether {@code root} is a test source or class root: its name says so, and it has a main counterpart. */
    boolean isTestRoot(Path root) {
        Path directory = SOURCE_DIRECTORIES.contains(getName(root)) ? getParent(root) : root;
        return getParent(root).endsWith("out/test")
                || (TEST_DIRECTORIES.contains(getName(directory))
                        && (getName(getParent(directory)).equals("src")
                                || Stream.of("src", "main", "classes")
                                        .map(directory::resolveSibling)
                                        .anyMatch(files::isDirectory)));
    }

    /** Returns whether {@code directory} is, or lies in, a build output directory below {@code projectRoot}. */
    static boolean isOutputDirectory(Path projectRoot, Path directory) {
        return containsSegment(projectRoot, directory, OUTPUT_DIRECTORIES);
    }

    static boolean isLibrary(Path projectRoot, Path file) {
        return SourceFile.getExtension(file).equals("jar")
                && containsSegment(projectRoot, getParent(file), LIBRARY_DIRECTORIES);
    }

    /** Returns the jars in the library directories of {@code projectRoot}, at any depth. */
    List<Path> listLibraries(Path projectRoot) {
        return LIBRARY_DIRECTORIES.stream()
                .sorted()
                .flatMap(name -> files.walkFiles(projectRoot.resolve(name)).stream())
                .filter(file -> isLibrary(projectRoot, file))
                .toList();
    }

    /** Returns the command that compiles the project at {@code projectRoot}, if it has a build file. */
    Optional<String> findBuildCommand(Path projectRoot) {
        if (files.isFile(projectRoot.resolve("pom.xml"))) {
            return Optional.of("mvn compile");
        }
        if (containsAny(projectRoot, BUILD_FILES)) {
            return Optional.of(files.isFile(projectRoot.resolve("gradlew")) ? "./gradlew classes" : "gradle classes");
        }
        return files.isFile(projectRoot.resolve("build.xml")) ? Optional.of("ant") : Optional.empty();
    }

    private static Optional<Path> removeSuffix(Path path, String slashSeparatedSuffix) {
        Path remainder = path;
        for (String segment : List.of(slashSeparatedSuffix.split("/", -1)).reversed()) {
            if (!segment.isEmpty() && !segment.equals(getName(remainder))) {
                return Optional.empty();
            }
            remainder = segment.isEmpty() ? remainder : getParent(remainder);
        }
        return Optional.of(remainder);
    }

    private static boolean containsSegment(Path root, Path directory, Set<String> names) {
        for (Path path = directory; path.startsWith(root) && !path.equals(root); path = getParent(path)) {
            if (names.contains(getName(path).toLowerCase(Locale.ROOT))) {
                return true;
            }
        }
        return false;
    }

    private boolean hasIdeModuleFile(Path directory) {
        return files.isFile(directory.resolve(".classpath"))
                || files.listFiles(directory).stream()
                        .anyMatch(file -> getName(file).endsWith(".iml"));
    }

    private boolean containsAny(Path directory, Collection<String> fileNames) {
        return fileNames.stream().map(directory::resolve).anyMatch(files::isFile);
    }
}
