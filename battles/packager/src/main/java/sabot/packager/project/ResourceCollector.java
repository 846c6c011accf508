package sabot.packager.project;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static sabot.packager.project.ProjectFiles.getName;
import static sabot.packager.project.ProjectFiles.getParent;
import static sabot.packager.project.ProjectFiles.toEntryName;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sabot.common.InputFiles;
import sabot.packager.source.ChartFiles;
import sabot.packager.source.SourceFile;

/** Selects the data files and resources of a robot's jar. A symbolic link may not lead out of the file's root. */
final class ResourceCollector {
    private static final Pattern RESOURCE_API = Pattern.compile("get(System)?Resource|ResourceBundle|ServiceLoader");

    /**
     * Matches source and class files, archives, backups, hidden files, other robots' data, and build or jar metadata.
     */
    private static final Pattern EXCLUDED_PATH = Pattern.compile(
            "(?i)\\.(java|class|kt|scala|groovy|clj)\\b|\\.(jar|zip|team|battle|iml|ctxt|bak|orig)$|~$|(^|/)\\.|\\.data/"
                    + "|^META-INF/(?!services/)");

    private final ProjectFiles files;
    private final Dependencies dependencies;
    private final Set<Path> codeRoots = new LinkedHashSet<>();
    private final List<Path> resourceRoots;
    private final SortedMap<String, Path> resources = new TreeMap<>();

    ResourceCollector(Project project, Dependencies dependencies) {
        this.dependencies = dependencies;
        files = project.getFiles();
        dependencies.listSources().forEach(source -> codeRoots.add(ProjectLayout.getSourceRoot(source)));
        project.getClassRoots().stream()
                .filter(root -> dependencies.classFiles().entrySet().stream()
                        .anyMatch(
                                entry -> root.resolve(entry.getKey() + ".class").equals(entry.getValue())))
                .forEach(codeRoots::add);
        resourceRoots = listResourceRoots(project, codeRoots);
    }

    /** Returns the roots that hold only resources, and belong to the given source or class roots. */
    static List<Path> listResourceRoots(Project project, Set<Path> codeRoots) {
        List<Path> roots = new ArrayList<>();
        for (Path codeRoot : codeRoots) {
            if (codeRoot.endsWith("java") || codeRoot.endsWith("src")) {
                roots.add(codeRoot.resolveSibling("resources"));
            }
            Path directory = codeRoot;
            while (project.isOutputDirectory(directory)) {
                directory = getParent(directory);
            }
            if (!directory.equals(codeRoot)) {
                roots.add(directory.resolve("src/main/resources"));
            }
        }
        project.getSettings().getSourceRoots().stream()
                .filter(root -> root.startsWith(project.getRoot())
                        && !root.equals(project.getRoot())
                        && !root.endsWith("src")
                        && project.getSourceRoots().stream().noneMatch(sourceRoot -> sourceRoot.startsWith(root)))
                .forEach(roots::add);
        return roots.stream()
                .distinct()
                .filter(root -> project.getFiles().isDirectory(root) && ProjectFiles.isInside(root, project.getRoot()))
                .toList();
    }

    /**
     * Returns the files by their paths in the jar.
     *
     * @param dataDirectories the candidates for the robot's data directory; of two files with one name, the first wins
     */
    SortedMap<String, Path> collect(String className, List<Path> dataDirectories) {
        for (Path directory : dataDirectories) {
            for (Path file : files.walkFiles(directory)) {
                if (ProjectFiles.isInside(directory, getParent(directory)) && ProjectFiles.isInside(file, directory)) {
                    resources.putIfAbsent(className.replace('.', '/') + ".data/" + toEntryName(directory, file), file);
                }
            }
        }
        resourceRoots.forEach(root -> files.walkFiles(root).forEach(file -> addResource(root, "", file)));
        // Files beside the code are often private notes, so they are published only if the robot can read them.
        if (usesResourceApi()) {
            addPackageResources();
            dependencies.listSources().forEach(this::addNamedResources);
        }
        return resources;
    }

    private boolean usesResourceApi() {
        return Stream.concat(
                        dependencies.listSources().stream().flatMap(source -> source.getSummary().names().stream()),
                        dependencies.classFiles().values().stream()
                                .map(file -> new String(InputFiles.readBytes(file, SourceFile.MAX_BYTES), ISO_8859_1)))
                .anyMatch(RESOURCE_API.asPredicate());
    }

    /** Adds the files in each package's directory, and in its subdirectories that hold no code. */
    private void addPackageResources() {
        Set<String> packagePaths = Stream.concat(
                        dependencies.listSources().stream().map(SourceFile::getPackagePath),
                        dependencies.classFiles().keySet().stream().map(Libraries::getDirectory))
                .filter(path -> !path.isEmpty())
                .collect(Collectors.toSet());
        for (Path root : codeRoots) {
            packagePaths.stream()
                    .flatMap(path -> ProjectFiles.resolve(root, path).stream())
                    .forEach(directory -> addDirectory(root, "", directory));
        }
    }

    /** Adds what the string literals of {@code source} name, from the root or from the source's own directory. */
    private void addNamedResources(SourceFile source) {
        for (String literal : source.getSummary().strings()) {
            String path = literal.replaceFirst("^/", "");
            for (String candidate : List.of(path, path.replace('.', '/') + ".properties")) {
                addNamedResource(getParent(source.getPath()), source.getPackagePath(), candidate);
                codeRoots.forEach(root -> addNamedResource(root, "", candidate));
            }
        }
    }

    private void addNamedResource(Path root, String prefix, String path) {
        ProjectFiles.resolve(root, path)
                .filter(file -> file.startsWith(root) && !file.equals(root))
                .ifPresent(file -> {
                    if (files.isFile(file)) {
                        addResource(root, prefix, file);
                    } else if (path.endsWith("/")) {
                        addDirectory(root, prefix, file);
                    }
                });
    }

    private void addDirectory(Path root, String prefix, Path directory) {
        List<Path> tree = files.walkFiles(directory);
        Set<Path> codeDirectories = tree.stream()
                .filter(file -> getName(file).endsWith(".java") || getName(file).endsWith(".class"))
                .map(ProjectFiles::getParent)
                .collect(Collectors.toSet());
        tree.stream()
                .filter(file -> getParent(file).equals(directory) || !codeDirectories.contains(getParent(file)))
                .forEach(file -> addResource(root, prefix, file));
    }

    private void addResource(Path root, String prefix, Path file) {
        String path = toEntryName(root, file);
        boolean isChart = ChartFiles.hasChartExtension(file)
                && !SourceFile.getExtension(file).equals("md");
        // A link must not give access to a file that is excluded under its real name.
        boolean isAllowed = ProjectFiles.toRealPath(root)
                .flatMap(realRoot -> ProjectFiles.toRealPath(file)
                        .filter(realFile -> realFile.startsWith(realRoot))
                        .map(realFile -> toEntryName(realRoot, realFile)))
                .filter(EXCLUDED_PATH.asPredicate().negate())
                .isPresent();
        if (isAllowed && !isChart && !EXCLUDED_PATH.matcher(path).find() && !isRobotProperties(file)) {
            resources.putIfAbsent(prefix + path, file);
        }
    }

    private static boolean isRobotProperties(Path file) {
        return SourceFile.getExtension(file).equals("properties")
                && new String(InputFiles.readBytes(file, SourceFile.MAX_BYTES), ISO_8859_1)
                        .lines()
                        .anyMatch(line -> line.strip().matches("(?i)robot\\.(classname|version|description|author).*"));
    }
}
