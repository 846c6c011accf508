package sabot.host.catalog;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sabot.common.PropertiesFile;
import sabot.common.RobotName;
import sabot.packager.project.ProjectRobot;

/**
 * The metadata of a robot or team. Absent properties are empty strings, and all text is untrusted.
 *
 * @param className the robot's class name; for a team, the path of its file in the same dotted form
 * @param development whether it is a development robot: a class or source that is not packaged
 * @param properties the robot's properties file, or the team file
 * @param file the jar, source, class or team file, as the user would name it
 * @param location the absolute path of the jar, class directory, source or team file
 * @param nesting the entry names that lead from that jar to a nested jar
 * @param projectRobot the robot's build inputs; null for a team, and for a robot in a jar
 * @param localRobots for a team, the robots in its own jar or project, which are the first candidates for its members
 */
public record RobotDescriptor(
        String className,
        String version,
        boolean development,
        boolean team,
        PropertiesFile properties,
        Path file,
        Path location,
        List<String> nesting,
        @Nullable ProjectRobot projectRobot,
        List<RobotDescriptor> localRobots) {

    /** Returns the name that classic Robocode shows in battles and results. */
    public String getName() {
        return new RobotName(className, version, !team && hasDevelopmentSuffix()).toString();
    }

    public String getNameAndVersion() {
        return new RobotName(className, version, false).toString();
    }

    /** Returns {@link #location}, followed by the paths of any nested jars. */
    public String getSource() {
        return nesting.isEmpty() ? location.toString() : location + "!/" + String.join("!/", nesting);
    }

    /** Returns a team's {@code team.members} items; none for a robot. */
    public List<String> getMemberNames() {
        return team ? properties.getList("team.members") : List.of();
    }

    public String getAuthor() {
        return getProperty("author.name");
    }

    public String getDescription() {
        return getProperty("description");
    }

    public String getWebpage() {
        return getProperty("webpage");
    }

    public String getRobocodeVersion() {
        return properties.get("robocode.version");
    }

    RobotDescriptor withLocalRobots(List<RobotDescriptor> robots) {
        return new RobotDescriptor(
                className, version, development, team, properties, file, location, nesting, projectRobot, robots);
    }

    /** Returns the names that select this robot or team, the most specific first. */
    List<String> getLookupNames() {
        String fullName = new RobotName(className, version, hasDevelopmentSuffix()).toString();
        String shortName = new RobotName(className, "", hasDevelopmentSuffix()).toString();
        return team || Boolean.getBoolean("TESTING")
                ? List.of(fullName, shortName, getNameAndVersion(), className)
                : List.of(fullName, shortName);
    }

    private boolean hasDevelopmentSuffix() {
        return development && !className.startsWith("sample") && !className.startsWith("tested.");
    }

    private String getProperty(String key) {
        return properties.get((team ? "team." : "robot.") + key);
    }
}
