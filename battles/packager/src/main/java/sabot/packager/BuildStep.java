package sabot.packager;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sabot.common.RobotName;
import sabot.engine.BadInputException;
import sabot.packager.project.ProjectFiles;
import sabot.packager.project.ProjectRobot;
import sabot.packager.project.ProjectScanner;
import sabot.packager.project.ProjectTeam;
import sabot.packager.project.ScanResult;
import sabot.packager.release.Release;
import sabot.packager.release.RobotJar;
import sabot.packager.source.ChartFiles;
import sabot.statecharts.generator.Generator;

/**
 * The entry point for Maven builds. {@code charts SOURCES OUT} generates the class of each chart, and
 * {@code jars SOURCES OUT} packs each robot and team. Both delete outputs in OUT whose source no longer exists.
 */
public final class BuildStep {
    private BuildStep() {}

    public static void main(String[] args) throws IOException {
        try {
            switch (args.length == 3 ? args[0] : "") {
                case "charts" -> generateCharts(Path.of(args[1]), Path.of(args[2]));
                case "jars" -> packRobots(Path.of(args[1]), Path.of(args[2]));
                default -> throw new BadInputException("usage: BuildStep charts|jars SOURCES OUT");
            }
        } catch (BadInputException e) {
            System.err.println("[ERROR] " + e.getMessage());
            System.exit(2);
        }
    }

    static void generateCharts(Path sources, Path outputDirectory) throws IOException {
        List<Path> writtenFiles = new ArrayList<>();
        for (Path chart : findFiles(sources, ChartFiles::isBuildInput)) {
            writtenFiles.add(ChartFiles.generate(chart, null).writeTo(outputDirectory));
        }
        deleteStaleFiles(outputDirectory, Generator.CLASS_SUFFIX + ".java", writtenFiles);
    }

    /** Writes a jar for each team and each robot that is not a team member to {@code outputDirectory}. */
    static void packRobots(Path sources, Path outputDirectory) throws IOException {
        ScanResult scan = new ProjectScanner(ProjectFiles.createUnrestricted(), List.of()).scanProject(sources);
        List<ProjectTeam> teams = new ArrayList<>(scan.teams());
        if (Files.isDirectory(sources.resolveSibling("resources"))) {
            teams.addAll(new ProjectScanner(ProjectFiles.createUnrestricted(), List.of())
                    .scanProject(sources.resolveSibling("resources"))
                    .teams());
        }
        scan.problems().forEach(problem -> System.err.println("[WARNING] " + problem.getMessage()));
        Map<String, RobotJar> robots = new LinkedHashMap<>();
        for (ProjectRobot robot : scan.robots()) {
            Packager.Build build = Packager.build(robot);
            build.notes().warnings().forEach(warning -> System.err.println("[WARNING] " + warning));
            robots.put(robot.getClassName(), build.jar());
        }
        List<Release> releases = new ArrayList<>();
        teams.forEach(
                team -> releases.add(Release.ofTeam(team.name(), team.properties(), getMembers(team, robots), true)));
        releases.forEach(team -> team.robotClassNames().forEach(robots::remove));
        robots.values().forEach(robot -> releases.add(Release.ofRobot(robot, true)));
        List<Path> writtenFiles = releases.stream()
                .map(release -> release.jar()
                        .writeTo(outputDirectory.resolve(release.jar().getFileName())))
                .toList();
        deleteStaleFiles(outputDirectory, ".jar", writtenFiles);
    }

    private static List<RobotJar> getMembers(ProjectTeam team, Map<String, RobotJar> robots) {
        if (team.properties().getList("team.members").isEmpty()) {
            throw new BadInputException(team.file() + " has no team.members");
        }
        return team.properties().getList("team.members").stream()
                .map(member -> Optional.ofNullable(
                                robots.get(RobotName.parse(member).className()))
                        .orElseThrow(() -> new BadInputException(team.file() + ": team.members names '" + member
                                + "', which is no robot of this build")))
                .toList();
    }

    private static void deleteStaleFiles(Path outputDirectory, String suffix, List<Path> currentFiles)
            throws IOException {
        Files.createDirectories(outputDirectory);
        for (Path staleFile :
                findFiles(outputDirectory, file -> file.toString().endsWith(suffix) && !currentFiles.contains(file))) {
            Files.delete(staleFile);
        }
    }

    private static List<Path> findFiles(Path directory, Predicate<Path> filter) throws IOException {
        try (Stream<Path> paths = Files.walk(directory)) {
            return paths.filter(Files::isRegularFile).filter(filter).sorted().toList();
        }
    }
}
