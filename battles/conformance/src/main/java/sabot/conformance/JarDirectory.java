package sabot.conformance;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import sabot.engine.BadInputException;
import sabot.host.catalog.Catalog;
import sabot.host.catalog.RobotDescriptor;

/** A directory of third-party robot jars, such as those of a rumble. */
public final class JarDirectory {
    private final Catalog catalog;
    private final List<String> robotNames;

    public JarDirectory(Path directory, Catalog catalog) {
        this.catalog = catalog;
        Path absolute = directory.toAbsolutePath().normalize();
        List<RobotDescriptor> descriptors = catalog.listRobots().stream()
                .filter(descriptor ->
                        !descriptor.development() && descriptor.location().startsWith(absolute))
                .toList();
        // If a jar's file name matches one of its robots, only that robot is a participant; otherwise all of them are.
        robotNames = descriptors.stream()
                .filter(descriptor -> matchesJarName(descriptor)
                        || descriptors.stream()
                                .noneMatch(other ->
                                        other.location().equals(descriptor.location()) && matchesJarName(other)))
                .map(RobotDescriptor::getName)
                .toList();
        if (robotNames.isEmpty()) {
            throw new BadInputException(directory + " contains no robot jars");
        }
    }

    /** Returns the names in alphabetical order. */
    public List<String> getRobotNames() {
        return robotNames;
    }

    /** Returns the jars of {@code robots}. Classic indexes jars slowly, so it is given only those that it needs. */
    public List<Path> findJars(Collection<String> robots) {
        return robots.stream()
                .filter(robotNames::contains)
                .map(name -> catalog.findRobot(name).orElseThrow().location())
                .distinct()
                .toList();
    }

    private static boolean matchesJarName(RobotDescriptor descriptor) {
        return descriptor.location().getFileName().toString().startsWith(descriptor.className() + "_");
    }
}
