package sabot.packager.project;

import java.nio.file.Path;
import java.util.List;
import sabot.common.PropertiesFile;

/**
 * A {@code .team} file in a project.
 *
 * @param name the file's path below its root, in the form of a class name
 * @param file the absolute path of the file
 * @param members the robots of {@code team.members} that the project has, each once
 */
public record ProjectTeam(String name, Path file, PropertiesFile properties, List<ProjectRobot> members) {}
