package sabot.packager.project;

import static sabot.packager.project.ProjectFiles.getName;
import static sabot.packager.project.ProjectFiles.getParent;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import sabot.common.InputFiles;
import sabot.common.PropertiesFile;
import sabot.common.RobotName;
import sabot.engine.BadInputException;
import sabot.packager.source.SourceFile;
import sabot.packager.source.TypeDeclaration;
import sabot.sandbox.archive.ClassFileInspector;
import sabot.sandbox.archive.ClassFileInspector.ClassHeader;

/** Finds the robots and teams among some files of one project. */
final class ProjectSearch implements AutoCloseable {
    private static final Pattern FOREIGN_ROBOT =
            Pattern.compile("(:|extends)\\s{0,20}(robocode\\.)?(Advanced|Team|Junior|RateControl)?Robot\\b");

    private final Project project;
    private final ProjectFiles files;
    private final Path searchRoot;
    private final RobotDetector detector;
    private final ScanResult result;
    private final List<ProjectRobot> robots = new ArrayList<>();

    /**
     * Creates a search that adds to {@code result}.
     *
     * @param searchRoot the file or directory that the user named
     */
    ProjectSearch(Project project, Path searchRoot, ScanResult result) {
        this.project = project;
        this.searchRoot = searchRoot;
        this.result = result;
        files = project.getFiles();
        detector = new RobotDetector(project);
    }

    /** Searches sources first, because a class file that has a source is the same robot. */
    void searchFiles(List<Path> paths) {
        for (String extension : List.of("java", "class", "team")) {
            paths.stream()
                    .filter(file -> SourceFile.getExtension(file).equals(extension))
                    .forEach(this::searchFile);
        }
        Set<String> robotNames = robots.stream()
                .map(robot -> SourceFile.getStem(robot.getFile()))
                .collect(Collectors.toSet());
        paths.stream()
                .filter(file -> isUncompilableSource(file)
                        && !robotNames.contains(getName(file).split("\\.", 2)[0]))
                .forEach(this::searchFile);
        result.robots().addAll(robots);
    }

    @Override
    public void close() {
        detector.close();
    }

    /** Returns whether {@code file} is in another JVM language, or is a Java source with a wrong extension. */
    static boolean isUncompilableSource(Path file) {
        return Project.FOREIGN_EXTENSIONS.contains(SourceFile.getExtension(file))
                || getName(file).toLowerCase(Locale.ROOT).endsWith(".java.txt");
    }

    private void searchFile(Path file) {
        try {
            switch (SourceFile.getExtension(file)) {
                case "java" -> searchSource(file);
                case "class" -> searchClassFile(file);
                case "team" -> searchTeam(file);
                default -> searchUncompilableSource(file);
            }
        } catch (BadInputException e) {
            result.problems().add(new ScanProblem(file, e));
        }
    }

    private void searchSource(Path file) {
        SourceFile source = files.readSource(file)
                .orElseThrow(() -> files.findSourceError(file).orElseThrow());
        Path sourceRoot = ProjectLayout.getSourceRoot(source);
        List<TypeDeclaration> types = source.getSummary().types();
        if (isExcluded(sourceRoot) || isInTestPackage(file) || getName(file).endsWith("-info.java")) {
            return;
        }
        if (types.isEmpty() && source.getSummary().hasCode()) {
            throw new BadInputException(source.getDisplayPath() + " declares no class; a robot starts with"
                    + " 'public class MyRobot extends Robot {'");
        }
        for (TypeDeclaration type : types) {
            if (!type.isConcrete() || !detector.extendsRobot(source, type) || isCopyInOutput(source, type)) {
                continue;
            }
            if (type.isPublic()) {
                robots.add(createSourceRobot(source, type));
            } else if (types.stream().noneMatch(TypeDeclaration::isPublic)) {
                throw new BadInputException(source.getDisplayPath() + ":" + type.line()
                        + ": a robot's class must be public; write 'public class " + type.name() + "'");
            }
        }
    }

    /**
     * Returns whether {@code file} is in a JUnit test package of the main source root that does not contain
     * {@code searchRoot}.
     */
    private boolean isInTestPackage(Path file) {
        Path directory = getParent(file);
        return !searchRoot.startsWith(directory)
                && getName(directory).matches("(?i).*tests?")
                && files.listFiles(directory).stream()
                        .filter(sibling -> SourceFile.getExtension(sibling).equals("java"))
                        .flatMap(sibling -> files.readSource(sibling).stream())
                        .flatMap(sibling -> sibling.getSummary().imports().stream())
                        .anyMatch(name -> name.startsWith("org.junit.") || name.startsWith("junit."));
    }

    /** Returns whether {@code source} is a copy that a build wrote to its output directory. */
    private boolean isCopyInOutput(SourceFile source, TypeDeclaration type) {
        Path sourceRoot = ProjectLayout.getSourceRoot(source);
        return project.isOutputDirectory(sourceRoot)
                && !searchRoot.startsWith(sourceRoot)
                && project.findSource(
                                source.getSummary().packageName(),
                                type.name(),
                                project.getRoot().resolve("-"))
                        .filter(original -> !project.isOutputDirectory(ProjectLayout.getSourceRoot(original)))
                        .isPresent();
    }

    private ProjectRobot createSourceRobot(SourceFile source, TypeDeclaration type) {
        String className = source.qualify(type.name());
        Optional<Path> classFile = project.findClassFile(className.replace('.', '/'), source.getPath(), true)
                .filter(file -> getParent(file).equals(getParent(source.getPath()))
                        || project.isOutputDirectory(getParent(file)));
        boolean prefersClasses = !searchRoot.equals(source.getPath())
                && classFile.map(ProjectFiles::getParent).equals(Optional.of(getParent(source.getPath())));
        return new ProjectRobot(
                project,
                className,
                source,
                classFile.flatMap(ProjectLayout::findClassRoot).orElse(null),
                prefersClasses);
    }

    private void searchClassFile(Path file) {
        if (!getName(file).contains("$")) {
            findClassRobot(file)
                    .filter(robot -> robots.stream()
                            .noneMatch(other -> other.getClassName().equals(robot.getClassName())
                                    && (other.getFile().equals(robot.getFile())
                                            || other.findClassRoot().equals(robot.findClassRoot()))))
                    .ifPresent(robots::add);
        }
    }

    private Optional<ProjectRobot> findClassRobot(Path file) {
        ClassHeader header =
                ClassFileInspector.readHeader(files.describe(file), InputFiles.readBytes(file, SourceFile.MAX_BYTES));
        if (!header.concrete() || !detector.extendsRobot(header, file)) {
            return Optional.empty();
        }
        Path classRoot = ProjectLayout.findClassRoot(file)
                .orElseThrow(() -> new BadInputException(files.describe(file) + " must be at " + header.name()
                        + ".class, in the directories of its package"));
        String className = header.name().replace('/', '.');
        if (!ProjectFiles.isInside(file, classRoot)) {
            throw new BadInputException(files.describe(file) + " is a link to a file elsewhere; name that file");
        }
        boolean isOutput = project.isOutputDirectory(classRoot);
        Optional<SourceFile> source = findSource(className, file)
                .filter(candidate -> isOutput || getParent(candidate.getPath()).equals(getParent(file)));
        boolean isStaleOutput = source.isEmpty()
                && isOutput
                && !searchRoot.startsWith(classRoot)
                && project.getForeignSources().isEmpty()
                && !robots.isEmpty()
                && robots.stream().anyMatch(robot -> !robot.prefersClasses());
        return isStaleOutput || isExcluded(classRoot)
                ? Optional.empty()
                : Optional.of(new ProjectRobot(project, className, source.orElse(null), classRoot, true));
    }

    private void searchUncompilableSource(Path file) {
        String displayPath = files.describe(file);
        if (!file.equals(searchRoot)
                && (isExcluded(getParent(file))
                        || !FOREIGN_ROBOT
                                .matcher(SourceFile.readText(file, displayPath))
                                .find())) {
            return;
        }
        if (SourceFile.getExtension(file).equals("txt")) {
            throw new BadInputException(displayPath + ": the file name must end in .java; rename the file to "
                    + SourceFile.getStem(file) + " (Windows may hide the ending .txt)");
        }
        // The robot's class may be in the build output.
        int robotCount = robots.size();
        project.getClassRoots().stream().filter(_ -> file.equals(searchRoot)).toList().stream()
                .flatMap(classRoot -> files.walkFiles(classRoot).stream())
                .filter(classFile -> getName(classFile).equals(SourceFile.getStem(file) + ".class"))
                .forEach(this::searchClassFile);
        if (robots.size() == robotCount) {
            String language = SourceFile.getExtension(file).equals("kt") ? "Kotlin" : "this language";
            throw new BadInputException(displayPath + ": " + language + " must be compiled first; "
                    + BuildAdvice.describeBuild(project, file));
        }
    }

    private void searchTeam(Path file) {
        PropertiesFile properties =
                PropertiesFile.ofText(files.describe(file), SourceFile.readText(file, files.describe(file)));
        List<ProjectRobot> members = properties.getList("team.members").stream()
                .map(member -> RobotName.parse(member).className().replace("*", ""))
                .distinct()
                .flatMap(className -> findMember(className, file).stream())
                .toList();
        Path root = findTeamRoot(file);
        String name = ProjectFiles.toEntryName(root, file.resolveSibling(SourceFile.getStem(file)))
                .replaceFirst(" [^ /]*$", "")
                .replace('/', '.');
        boolean isCopy = project.isOutputDirectory(root)
                && !searchRoot.startsWith(root)
                && !project.listSources().isEmpty()
                && project.getSourceRoots().stream()
                        .flatMap(sourceRoot -> Stream.of(sourceRoot, sourceRoot.resolveSibling("resources")))
                        .anyMatch(other -> !other.equals(root) && files.isFile(other.resolve(root.relativize(file))));
        if (!isCopy && !isExcluded(root)) {
            result.teams().add(new ProjectTeam(name, file, properties, members));
        }
    }

    private Optional<ProjectRobot> findMember(String className, Path teamFile) {
        if (!SourceVersion.isName(className)) {
            return Optional.empty();
        }
        Optional<SourceFile> source = findSource(className, teamFile);
        if (source.isEmpty()) {
            String fileName = className.substring(className.lastIndexOf('.') + 1) + ".java";
            Optional<BadInputException> sourceError = files.findSourceError(teamFile.resolveSibling(fileName));
            if (sourceError.isPresent()) {
                throw sourceError.get();
            }
            return project.findClassFile(className.replace('.', '/'), teamFile, true)
                    .flatMap(this::findClassRobot);
        }
        return source.get().getSummary().types().stream()
                .filter(type -> source.get().qualify(type.name()).equals(className))
                .findFirst()
                .map(type -> createSourceRobot(source.get(), type));
    }

    /** Returns the nearest source, class or resource root above {@code file}, or else the directory that was named. */
    private Path findTeamRoot(Path file) {
        for (Path directory = getParent(file); ; directory = getParent(directory)) {
            if (project.getSourceRoots().contains(directory)
                    || project.getClassRoots().contains(directory)
                    || directory.endsWith("resources")
                    || directory.equals(searchRoot)
                    || directory.equals(project.getRoot())
                    || !SourceVersion.isIdentifier(getName(directory))) {
                return directory;
            }
        }
    }

    private Optional<SourceFile> findSource(String className, Path origin) {
        int dot = className.lastIndexOf('.');
        return project.findSource(className.substring(0, Math.max(0, dot)), className.substring(dot + 1), origin);
    }

    /** Returns whether {@code root} is a test root that does not contain {@code searchRoot}. */
    private boolean isExcluded(Path root) {
        return !searchRoot.startsWith(root) && project.isTestRoot(root);
    }
}
