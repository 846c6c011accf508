package sabot.packager.project;

import java.nio.file.Path;
import java.util.List;

/**
 * What a scan found. Helpers, tests and libraries appear nowhere in it.
 *
 * @param archives the jars and zips that may hold robots
 * @param builtArchives those of {@code archives} that lie in a build output directory
 */
public record ScanResult(
        List<ProjectRobot> robots,
        List<ProjectTeam> teams,
        List<Path> archives,
        List<Path> builtArchives,
        List<ScanProblem> problems) {}
