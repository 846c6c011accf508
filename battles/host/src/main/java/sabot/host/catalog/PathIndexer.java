package sabot.host.catalog;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import sabot.engine.BadInputException;
import sabot.packager.Packager;
import sabot.packager.project.ProjectFiles;
import sabot.packager.project.ProjectRobot;
import sabot.packager.project.ProjectScanner;
import sabot.packager.project.ProjectTeam;
import sabot.packager.project.ScanProblem;
import sabot.packager.project.ScanResult;
import sabot.packager.project.ZipContents;
import sabot.packager.project.ZipExtractor;
import sabot.packager.source.SourceFile;
import sabot.sandbox.archive.ExtractionLimit;

/** Finds the robots and teams at one path: a source, class or team file, a directory, a jar or a zip. */
final class PathIndexer {
    private static final int MAX_ZIP_DEPTH = 3;

    /** The role of the path, which determines which jars in a directory are indexed. */
    enum Purpose {
        /** A search path for robot names. Only top-level jars are indexed. */
        SEARCH_PATH,
        /** One robot or team. Jars are indexed only if the path has no robot sources or classes. */
        SINGLE_ENTRY,
        /** A directory or zip of separate submissions. Each jar, at any depth, is one entry. */
        SUBMISSIONS
    }

    private final CatalogOptions options;
    private final Purpose purpose;
    private final ProjectFiles files;
    private final Path location;
    private final Path userPath;
    private final ExtractionLimit zipLimit;
    private final int zipDepth;
    private final RobotIndex index = new RobotIndex();

    /** Creates an indexer for {@code location}, which results and messages call {@code userPath}. */
    private PathIndexer(
            CatalogOptions options,
            Purpose purpose,
            ProjectFiles files,
            Path location,
            Path userPath,
            ExtractionLimit zipLimit,
            int zipDepth) {
        this.options = options;
        this.purpose = purpose;
        this.files = files;
        this.location = location;
        this.userPath = userPath;
        this.zipLimit = zipLimit;
        this.zipDepth = zipDepth;
    }

    static RobotIndex indexPath(Path path, Purpose purpose, CatalogOptions options) {
        Path location = path.toAbsolutePath().normalize();
        ProjectFiles files = options.isConfined()
                ? ProjectFiles.createConfined(location, String.valueOf(location.getFileName()))
                : ProjectFiles.createUnrestricted();
        return new PathIndexer(options, purpose, files, location, path, new ExtractionLimit(path.toString()), 0)
                .indexLocation();
    }

    private RobotIndex indexLocation() {
        ProjectScanner scanner = new ProjectScanner(files, options.classPath());
        if (Files.isDirectory(location)) {
            addScan(purpose == Purpose.SUBMISSIONS ? scanner.scanSubmissions(location) : scanner.scanProject(location));
        } else if (ProjectScanner.isProjectFile(location)) {
            addScan(scanner.scanFile(location));
        } else {
            addArchive(location, indexJar(location));
        }
        return index;
    }

    private void addScan(ScanResult scan) {
        scan.problems().forEach(problem -> addProblem(problem.file(), problem.error()));
        for (ProjectRobot robot : scan.robots()) {
            runOrAddProblem(robot.getFile(), () -> index.descriptors().add(createRobotDescriptor(robot)));
        }
        for (ProjectTeam team : scan.teams()) {
            runOrAddProblem(team.file(), () -> index.descriptors().add(createTeamDescriptor(team)));
        }
        Set<String> projectNames =
                index.descriptors().stream().map(RobotDescriptor::className).collect(Collectors.toSet());
        List<Path> archives = selectArchives(scan.archives());
        List<RobotIndex> jarIndexes =
                archives.parallelStream().map(this::indexJar).toList();
        for (int i = 0; i < archives.size(); i++) {
            boolean isBuiltFromProject = scan.builtArchives().contains(archives.get(i))
                    && jarIndexes.get(i).descriptors().stream()
                            .anyMatch(descriptor -> projectNames.contains(descriptor.className()));
            if (!isBuiltFromProject) {
                addArchive(archives.get(i), jarIndexes.get(i));
            }
        }
    }

    private List<Path> selectArchives(List<Path> archives) {
        List<Path> topLevelArchives = archives.stream()
                .filter(archive -> zipDepth > 0 || location.equals(archive.getParent()))
                .toList();
        return switch (purpose) {
            case SEARCH_PATH -> topLevelArchives;
            case SINGLE_ENTRY ->
                !index.descriptors().isEmpty() ? List.of() : topLevelArchives.isEmpty() ? archives : topLevelArchives;
            case SUBMISSIONS -> archives;
        };
    }

    private RobotIndex indexJar(Path archive) {
        return JarIndexer.indexJar(archive, toUserPath(archive), false);
    }

    private void addArchive(Path archive, RobotIndex jarIndex) {
        runOrAddProblem(archive, () -> {
            if (zipDepth < MAX_ZIP_DEPTH && containsProject(archive, jarIndex)) {
                addZippedProject(archive);
            } else if (purpose != Purpose.SUBMISSIONS) {
                index.addAll(jarIndex);
            } else if (!jarIndex.descriptors().isEmpty()
                    || !jarIndex.problems().isEmpty()
                    || archive.equals(location)
                    || !ZipContents.read(archive).hasClasses()) {
                index.descriptors().add(EntrySelector.selectEntry(toUserPath(archive), jarIndex));
            }
        });
    }

    /**
     * Returns whether {@code archive} must be extracted and built as a project. A zip with a robot jar's layout is read
     * as a jar, unless a source in it is newer than its class.
     */
    private static boolean containsProject(Path archive, RobotIndex jarIndex) {
        boolean hasRobot = jarIndex.descriptors().stream()
                .anyMatch(
                        descriptor -> !descriptor.team() && descriptor.nesting().isEmpty());
        if (!SourceFile.getExtension(archive).equals("zip")) {
            if (hasRobot || !jarIndex.problems().isEmpty()) {
                return false;
            }
            ZipContents contents = ZipContents.read(archive);
            return contents.hasSources() && !contents.hasClasses();
        }
        ZipContents contents = ZipContents.read(archive);
        return hasRobot
                ? contents.hasNewerSource()
                : contents.hasSources() || jarIndex.descriptors().stream().noneMatch(RobotDescriptor::team);
    }

    private void addZippedProject(Path zip) {
        String displayPath = files.describe(zip);
        ExtractionLimit limit = zipDepth == 0 ? new ExtractionLimit(displayPath) : zipLimit;
        Path directory = ZipExtractor.extract(zip, displayPath, options.cacheDirectory(), limit);
        ProjectFiles zipFiles = ProjectFiles.createConfined(directory, displayPath + "!");
        RobotIndex contents = new PathIndexer(
                        options, purpose, zipFiles, directory, toUserPath(zip), limit, zipDepth + 1)
                .indexLocation();
        // Deeper in a submission, a zip without a robot is documentation or a library.
        boolean isSubmission =
                purpose == Purpose.SUBMISSIONS && (zip.equals(location) || location.equals(zip.getParent()));
        if (isSubmission
                && contents.descriptors().isEmpty()
                && contents.problems().isEmpty()) {
            throw new BadInputException(ProjectScanner.describeMissingRobot(displayPath));
        }
        index.addAll(contents);
    }

    private RobotDescriptor createRobotDescriptor(ProjectRobot robot) {
        Packager.requireValidRobotName(robot.getClassName(), robot.getDisplayPath());
        return new RobotDescriptor(
                robot.getClassName(),
                robot.getVersion(),
                true,
                false,
                robot.readProperties(),
                toUserPath(robot.getFile()),
                robot.findClassRoot().filter(_ -> robot.prefersClasses()).orElse(robot.getFile()),
                List.of(),
                robot,
                List.of());
    }

    private RobotDescriptor createTeamDescriptor(ProjectTeam team) {
        return new RobotDescriptor(
                team.name(),
                team.properties().get("team.version"),
                true,
                true,
                team.properties(),
                toUserPath(team.file()),
                team.file(),
                List.of(),
                null,
                team.members().stream().map(this::createRobotDescriptor).toList());
    }

    private void runOrAddProblem(Path file, Runnable action) {
        try {
            action.run();
        } catch (BadInputException e) {
            addProblem(file, e);
        }
    }

    private void addProblem(Path file, BadInputException error) {
        index.problems().add(new ScanProblem(toUserPath(file), error));
    }

    private Path toUserPath(Path file) {
        return file.startsWith(location)
                ? userPath.resolve(location.relativize(file)).normalize()
                : file;
    }
}
