package sabot.packager.project;

import static sabot.packager.project.ProjectFiles.getParent;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sabot.common.PropertiesFile;
import sabot.common.RobotName;
import sabot.engine.BadInputException;
import sabot.packager.source.SourceFile;
import sabot.sandbox.archive.JarReader;

/** Assigns files to projects, and finds their robots and teams. Not thread-safe. */
public final class ProjectScanner {
    private final ProjectFiles files;
    private final ProjectLayout layout;
    private final List<Path> classPath;

    /** Creates a scanner whose projects also have the library jars and directories of {@code classPath}. */
    public ProjectScanner(ProjectFiles files, List<Path> classPath) {
        this.files = files;
        this.classPath = classPath.stream()
                .map(entry -> entry.toAbsolutePath().normalize())
                .toList();
        layout = new ProjectLayout(files);
    }

    /** Returns whether {@code file} has the name of a source, a class file or a team file. */
    public static boolean isProjectFile(Path file) {
        return List.of("java", "class", "team").contains(SourceFile.getExtension(file))
                || ProjectSearch.isUncompilableSource(file);
    }

    /** Returns the existing class directory that the {@code .classpath} file in {@code directory} declares as output. */
    public static Optional<Path> findEclipseOutputDirectory(Path directory) {
        return new ProjectSettings(directory.toAbsolutePath().normalize(), ProjectFiles.createUnrestricted())
                .findOutputDirectory();
    }

    /** Finds the robot or team in one {@linkplain #isProjectFile project file}, and the project around it. */
    public ScanResult scanFile(Path path) {
        Path file = path.toAbsolutePath().normalize();
        if (!files.isFile(file)) {
            throw new BadInputException(files.describe(file) + ": no such file");
        }
        Path codeRoot = findCodeRoot(file).orElseGet(() -> findMemberRoot(file));
        Project project = createProject(layout.findProjectRoot(codeRoot));
        project.getSourceRoots().add(codeRoot);
        project.getClassRoots().add(codeRoot);
        project.addFiles(List.of(file));
        ScanResult result = createEmptyResult();
        try (ProjectSearch search = new ProjectSearch(project, file, result)) {
            search.searchFiles(List.of(file));
        }
        return result;
    }

    /** Scans a directory whose source roots can use each other, unless a subdirectory is marked as a project. */
    public ScanResult scanProject(Path path) {
        Path directory = path.toAbsolutePath().normalize();
        return scanDirectory(directory, _ -> directory);
    }

    /**
     * Scans a directory of separate submissions. Each subdirectory that is no package is a project of its own, so one
     * author's missing class is never supplied by another's. A directory that is itself a project is scanned as one.
     */
    public ScanResult scanSubmissions(Path path) {
        Path directory = path.toAbsolutePath().normalize();
        if (layout.isProjectRoot(directory) || files.isDirectory(directory.resolve("src"))) {
            return scanProject(directory);
        }
        return scanDirectory(
                directory,
                root -> root.equals(directory) ? root : directory.resolve(root.getName(directory.getNameCount())));
    }

    /**
     * Scans {@code directory}.
     *
     * @param fallbackRoot maps a code root below {@code directory} that is in no marked project to its project's root
     */
    private ScanResult scanDirectory(Path directory, UnaryOperator<Path> fallbackRoot) {
        Map<Path, List<Path>> filesByDirectory = files.walkFiles(directory).stream()
                .collect(Collectors.groupingBy(ProjectFiles::getParent, LinkedHashMap::new, Collectors.toList()));
        Map<Path, List<Path>> filesByProject = new LinkedHashMap<>();
        filesByDirectory.forEach((subdirectory, paths) -> {
            Path codeRoot = paths.stream()
                    .flatMap(file -> findCodeRoot(file).stream())
                    .findFirst()
                    .or(() -> paths.stream()
                            .filter(ProjectScanner::isTeamFile)
                            .findFirst()
                            .map(this::findMemberRoot))
                    .orElse(subdirectory);
            filesByProject
                    .computeIfAbsent(findProjectRoot(codeRoot, directory, fallbackRoot), _ -> new ArrayList<>())
                    .addAll(paths);
        });
        ScanResult result = createEmptyResult();
        filesByProject.forEach((root, paths) -> scanFiles(root, paths, directory, result));
        return result;
    }

    private Path findProjectRoot(Path codeRoot, Path directory, UnaryOperator<Path> fallbackRoot) {
        if (directory.startsWith(codeRoot)) {
            return layout.findProjectRoot(codeRoot);
        }
        for (Path ancestor = codeRoot; !ancestor.equals(directory); ancestor = getParent(ancestor)) {
            if (layout.isProjectRoot(ancestor)) {
                return layout.findProjectRoot(ancestor);
            }
        }
        return layout.findProjectRoot(fallbackRoot.apply(codeRoot));
    }

    private void scanFiles(Path root, List<Path> paths, Path directory, ScanResult result) {
        List<Path> declaredLibraries = List.of();
        if (paths.stream().anyMatch(ProjectScanner::isProjectFile)) {
            Project project = createProject(root);
            project.addFiles(paths);
            declaredLibraries = project.getSettings().getLibraries();
            int entryCount = countEntries(result);
            try (ProjectSearch search = new ProjectSearch(project, directory, result)) {
                search.searchFiles(paths);
            }
            boolean hasOnlyHelpers = countEntries(result) == entryCount
                    && !directory.startsWith(root)
                    && !project.listSources().isEmpty()
                    && paths.stream().noneMatch(file -> JarReader.isJarName(file.toString()));
            if (hasOnlyHelpers) {
                result.problems().add(new ScanProblem(root, describeMissingRobot(files.describe(root))));
            }
        }
        for (Path file : paths) {
            if (JarReader.isJarName(file.toString())
                    && !ProjectLayout.isLibrary(directory, file)
                    && !declaredLibraries.contains(file)) {
                result.archives().add(file);
                if (ProjectLayout.isOutputDirectory(directory, getParent(file))) {
                    result.builtArchives().add(file);
                }
            }
        }
    }

    /** Returns the message for a file or directory that has code, but no robot. */
    public static String describeMissingRobot(String displayPath) {
        return displayPath + " holds no robot; a robot is a public class that extends Robot, AdvancedRobot, TeamRobot"
                + " or JuniorRobot";
    }

    /**
     * Creates the project at {@code root}. Indexes it recursively only if it has a project marker file, because any
     * other root may be a home directory.
     */
    private Project createProject(Path root) {
        Project project = new Project(root, files, classPath);
        if (layout.isProjectRoot(root)) {
            project.addFiles(files.walkFiles(root));
        }
        return project;
    }

    private Optional<Path> findCodeRoot(Path file) {
        return switch (SourceFile.getExtension(file)) {
            case "java" -> files.readSource(file).map(ProjectLayout::getSourceRoot);
            case "class" -> ProjectLayout.findClassRoot(file);
            default -> Optional.empty();
        };
    }

    /** Returns the nearest directory above {@code file} that is a project root, or the root of a team member. */
    private Path findMemberRoot(Path file) {
        List<String> memberFiles = readMemberNames(file).stream()
                .map(member ->
                        RobotName.parse(member).className().replace("*", "").replace('.', '/'))
                .flatMap(path -> Stream.of(path + ".java", path + ".class", "src/" + path + ".java"))
                .toList();
        return Stream.iterate(getParent(file), directory -> directory != null, Path::getParent)
                .filter(directory -> memberFiles.stream()
                                .flatMap(path -> ProjectFiles.resolve(directory, path).stream())
                                .anyMatch(files::isFile)
                        || (file.startsWith(directory.resolve("src")) && layout.isProjectRoot(directory)))
                .findFirst()
                .orElse(getParent(file));
    }

    private List<String> readMemberNames(Path file) {
        try {
            return isTeamFile(file)
                    ? PropertiesFile.ofText("", SourceFile.readText(file, "")).getList("team.members")
                    : List.of();
        } catch (BadInputException _) {
            // ProjectSearch reads the file again, and reports the error.
            return List.of();
        }
    }

    private static boolean isTeamFile(Path file) {
        return SourceFile.getExtension(file).equals("team");
    }

    private static int countEntries(ScanResult result) {
        return result.robots().size()
                + result.teams().size()
                + result.problems().size();
    }

    private static ScanResult createEmptyResult() {
        return new ScanResult(
                new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }
}
