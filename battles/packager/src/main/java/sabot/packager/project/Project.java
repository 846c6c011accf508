package sabot.packager.project;

import static sabot.packager.project.ProjectFiles.getName;
import static sabot.packager.project.ProjectFiles.getParent;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sabot.engine.BadInputException;
import sabot.packager.source.ChartFiles;
import sabot.packager.source.SourceFile;
import sabot.packager.source.TypeDeclaration;
import sabot.statecharts.generator.Generator;

/**
 * The sources, class roots and libraries that share one class path. Package directories are indexed lazily, on first
 * lookup, so that a single source in a home directory does not cause a recursive search of that directory.
 */
final class Project {
    /** The extensions of JVM languages that need a compiler of their own. */
    static final Set<String> FOREIGN_EXTENSIONS = Set.of("kt", "scala", "groovy", "clj");

    private final Path root;
    private final ProjectFiles files;
    private final ProjectLayout layout;
    private final ProjectSettings settings;
    private final Set<Path> sourceRoots = new LinkedHashSet<>();
    private final Set<Path> classRoots = new LinkedHashSet<>();
    private final Set<Path> libraries = new LinkedHashSet<>();
    private final Set<Path> externalClassRoots = new LinkedHashSet<>();
    private final List<Path> foreignSources = new ArrayList<>();
    private final Set<Path> indexedDirectories = new HashSet<>();
    private final Set<String> searchedPackages = new HashSet<>();
    private final Map<String, List<SourceFile>> sourcesByType = new HashMap<>();
    private final Map<String, Set<Path>> directoriesByPackage = new HashMap<>();
    private final Map<Path, Set<String>> fileNamesByDirectory = new HashMap<>();
    private final List<String> sourceErrors = new ArrayList<>();

    /** Creates a project that also has the jars and directories of {@code classPath}, which need not be in it. */
    Project(Path root, ProjectFiles files, List<Path> classPath) {
        this.root = root;
        this.files = files;
        layout = new ProjectLayout(files);
        settings = new ProjectSettings(root, files);
        classPath.forEach(entry -> addClassPathEntry(entry, ProjectFiles.createUnrestricted()));
        settings.getLibraries().forEach(entry -> addClassPathEntry(entry, files));
        libraries.addAll(layout.listLibraries(root));
        sourceRoots.add(root.resolve("src"));
        settings.getSourceRoots().stream()
                .filter(sourceRoot -> !sourceRoot.startsWith(root))
                .forEach(sourceRoot -> addFiles(files.walkFiles(sourceRoot)));
    }

    Path getRoot() {
        return root;
    }

    ProjectFiles getFiles() {
        return files;
    }

    ProjectSettings getSettings() {
        return settings;
    }

    List<Path> getForeignSources() {
        return foreignSources;
    }

    Collection<Path> getSourceRoots() {
        return sourceRoots;
    }

    Collection<Path> getClassRoots() {
        return classRoots;
    }

    /** Returns the library jars, except copies of Robocode and Sabot, which the running versions replace. */
    List<Path> getLibraries() {
        return libraries.stream()
                .filter(jar -> !getName(jar).matches("robocode([.-].*)?\\.jar|sabot-.*"))
                .toList();
    }

    /** Returns a message for each source or settings file that could not be read. */
    List<String> getErrors() {
        return Stream.concat(settings.getErrors().stream(), sourceErrors.stream())
                .toList();
    }

    Optional<String> findBuildCommand() {
        return layout.findBuildCommand(root);
    }

    /** Indexes the directories of {@code paths}. */
    void addFiles(Collection<Path> paths) {
        paths.stream().filter(path -> ProjectLayout.isLibrary(root, path)).forEach(libraries::add);
        paths.stream().map(ProjectFiles::getParent).distinct().forEach(this::indexDirectory);
    }

    /** Returns whether {@code directory}, a source or class root, holds tests. */
    boolean isTestRoot(Path directory) {
        return layout.isTestRoot(directory) || settings.getTestRoots().contains(directory);
    }

    boolean isOutputDirectory(Path directory) {
        return ProjectLayout.isOutputDirectory(root, directory);
    }

    /** Returns every indexed Java source, sorted by path. */
    List<SourceFile> listSources() {
        return sourcesByType.values().stream()
                .flatMap(List::stream)
                .distinct()
                .sorted(Comparator.comparing(SourceFile::getPath))
                .toList();
    }

    /**
     * Finds the source or chart that declares a top-level type. A chart takes precedence over a Java file, which is
     * then a stale output of {@code sabot fsm}. Of several Java files, returns the nearest to {@code origin}.
     */
    Optional<SourceFile> findSource(String packageName, String simpleName, Path origin) {
        if (searchedPackages.add(packageName)) {
            List.copyOf(sourceRoots)
                    .forEach(sourceRoot -> ProjectFiles.resolve(sourceRoot, packageName.replace('.', '/'))
                            .ifPresent(this::indexDirectory));
        }
        Optional<SourceFile> chart = findChart(packageName, simpleName, origin);
        List<SourceFile> candidates =
                sourcesByType.get(packageName.isEmpty() ? simpleName : packageName + "." + simpleName);
        if (chart.isPresent() || candidates == null) {
            return chart;
        }
        return candidates.stream()
                .filter(source -> isVisibleFrom(ProjectLayout.getSourceRoot(source), origin))
                .min(Comparator.comparing(SourceFile::getPath, orderByDistance(origin))
                        .thenComparing(source -> isOutputDirectory(ProjectLayout.getSourceRoot(source)))
                        .thenComparing(
                                source -> !SourceFile.getStem(source.getPath()).equals(simpleName)));
    }

    /**
     * Finds the class file with an internal name, in the class root that is nearest to {@code origin}.
     *
     * @param includesOutput whether build output counts; a Java build's may hold classes whose sources were deleted
     */
    Optional<Path> findClassFile(String internalName, Path origin, boolean includesOutput) {
        String fileName = internalName.substring(internalName.lastIndexOf('/') + 1) + ".class";
        return Stream.concat(classRoots.stream(), externalClassRoots.stream())
                .filter(classRoot -> ProjectFiles.resolve(classRoot, Libraries.getDirectory(internalName))
                        .filter(directory -> listFileNames(classRoot, directory).contains(fileName))
                        .isPresent())
                .filter(classRoot ->
                        includesOutput || externalClassRoots.contains(classRoot) || !isOutputDirectory(classRoot))
                .filter(classRoot -> isVisibleFrom(classRoot, origin))
                .map(classRoot -> classRoot.resolve(internalName + ".class"))
                .min(orderByDistance(origin));
    }

    /** Orders files by how many leading directories they share with the file {@code origin}, the most first. */
    static Comparator<Path> orderByDistance(Path origin) {
        return Comparator.comparingInt(file -> {
            Path directory = getParent(file);
            int sharedCount = 0;
            while (sharedCount < Math.min(directory.getNameCount(), origin.getNameCount())
                    && directory.getName(sharedCount).equals(origin.getName(sharedCount))) {
                sharedCount++;
            }
            return directory.equals(getParent(origin)) ? Integer.MIN_VALUE : -sharedCount;
        });
    }

    private boolean isVisibleFrom(Path directory, Path origin) {
        return origin.startsWith(directory) || !isTestRoot(directory);
    }

    private Set<String> listFileNames(Path classRoot, Path directory) {
        return fileNamesByDirectory.computeIfAbsent(
                directory,
                _ -> (externalClassRoots.contains(classRoot) ? ProjectFiles.createUnrestricted() : files)
                        .listFiles(directory).stream()
                                .filter(file ->
                                        getName(file).endsWith(".class") && ProjectFiles.isInside(file, classRoot))
                                .map(ProjectFiles::getName)
                                .collect(Collectors.toSet()));
    }

    private Optional<SourceFile> findChart(String packageName, String simpleName, Path origin) {
        if (!simpleName.endsWith(Generator.CLASS_SUFFIX)) {
            return Optional.empty();
        }
        List<Path> charts = directoriesByPackage.getOrDefault(packageName, Set.of()).stream()
                .flatMap(directory -> files.listFiles(directory).stream())
                .filter(file -> simpleName.equals(SourceFile.getStem(file) + Generator.CLASS_SUFFIX)
                        && ChartFiles.isChart(file))
                .sorted(orderByDistance(origin))
                .toList();
        if (charts.size() > 1 && getParent(charts.get(0)).equals(getParent(charts.get(1)))) {
            throw new BadInputException(files.describe(charts.get(0)) + " and " + files.describe(charts.get(1))
                    + " are both charts for " + simpleName + "; keep one");
        }
        return charts.stream()
                .findFirst()
                .map(chart -> SourceFile.readChart(chart, files.describe(chart), packageName));
    }

    private void addClassPathEntry(Path entry, ProjectFiles access) {
        if (access.isFile(entry)) {
            libraries.add(entry);
        } else if (access.isDirectory(entry)) {
            sourceRoots.add(entry);
            // A confined project's own entries must stay subject to its boundary.
            (access.equals(files) ? classRoots : externalClassRoots).add(entry);
        }
    }

    private void indexDirectory(Path directory) {
        if (!indexedDirectories.add(directory)) {
            return;
        }
        boolean hasClassRoot = false;
        for (Path file : files.listFiles(directory)) {
            String extension = SourceFile.getExtension(file);
            if (extension.equals("java")) {
                files.readSource(file).ifPresent(this::indexSource);
                files.findSourceError(file).ifPresent(error -> sourceErrors.add(String.valueOf(error.getMessage())));
            } else if (extension.equals("class") && !hasClassRoot) {
                Optional<Path> classRoot = ProjectLayout.findClassRoot(file);
                classRoot.ifPresent(classRoots::add);
                hasClassRoot = classRoot.isPresent();
            } else if (FOREIGN_EXTENSIONS.contains(extension)) {
                foreignSources.add(file);
            }
        }
    }

    private void indexSource(SourceFile source) {
        if (sourceRoots.add(ProjectLayout.getSourceRoot(source))) {
            searchedPackages.clear();
        }
        directoriesByPackage
                .computeIfAbsent(source.getSummary().packageName(), _ -> new LinkedHashSet<>())
                .add(getParent(source.getPath()));
        for (TypeDeclaration type : source.getSummary().types()) {
            sourcesByType
                    .computeIfAbsent(source.qualify(type.name()), _ -> new ArrayList<>())
                    .add(source);
        }
        // A syntax error may hide the declaration. Then the compiler reports that error, and not a missing class.
        if (source.getSummary().types().isEmpty() && source.getSummary().hasCode()) {
            sourcesByType
                    .computeIfAbsent(source.qualify(SourceFile.getStem(source.getPath())), _ -> new ArrayList<>())
                    .add(source);
        }
    }
}
