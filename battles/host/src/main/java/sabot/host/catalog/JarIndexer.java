package sabot.host.catalog;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sabot.common.PropertiesFile;
import sabot.engine.BadInputException;
import sabot.packager.Packager;
import sabot.packager.project.ScanProblem;
import sabot.sandbox.archive.ClassFileInspector;
import sabot.sandbox.archive.ClassFileInspector.RobotKind;
import sabot.sandbox.archive.ClassPathRoot;
import sabot.sandbox.archive.ExtractionLimit;
import sabot.sandbox.archive.JarReader;
import sabot.sandbox.archive.RobotArchive;

/** Finds the robots and teams in a jar, and in the jars that are nested in it. */
final class JarIndexer {
    private static final int MAX_NESTING_DEPTH = 2;

    private final Path location;
    private final Path file;
    private final boolean development;
    private final ExtractionLimit limit;
    private final RobotIndex index = new RobotIndex();

    private JarIndexer(Path location, Path file, boolean development) {
        this.location = location.toAbsolutePath().normalize();
        this.file = file;
        this.development = development;
        limit = new ExtractionLimit(file.toString());
    }

    /**
     * Indexes the jar at {@code location}.
     *
     * @param file names the jar in descriptors and messages
     * @param development whether its classes are development robots, which need no properties file
     */
    static RobotIndex indexJar(Path location, Path file, boolean development) {
        JarIndexer indexer = new JarIndexer(location, file, development);
        try (JarReader jar = JarReader.open(indexer.location, indexer.limit)) {
            indexer.indexWithNestedJars(jar, List.of());
        } catch (BadInputException e) {
            indexer.addProblem(e);
        }
        List<RobotDescriptor> descriptors = indexer.index.descriptors();
        List<RobotDescriptor> robots =
                descriptors.stream().filter(descriptor -> !descriptor.team()).toList();
        descriptors.replaceAll(descriptor -> descriptor.team() ? descriptor.withLocalRobots(robots) : descriptor);
        return indexer.index;
    }

    private void indexWithNestedJars(ClassPathRoot jar, List<String> nesting) {
        for (String path : listCandidates(jar, nesting)) {
            try {
                if (ClassPathRoot.isTeamFile(path)) {
                    indexTeam(path, jar, nesting);
                } else {
                    indexClass(removeExtension(path), jar, nesting);
                }
            } catch (BadInputException e) {
                addProblem(e);
            }
        }
        for (String path :
                jar.getPaths().stream().filter(JarReader::isJarName).sorted().toList()) {
            byte[] bytes = path.contains(".data/") || nesting.size() == MAX_NESTING_DEPTH ? null : jar.readFile(path);
            List<String> innerNesting =
                    Stream.concat(nesting.stream(), Stream.of(path)).toList();
            try {
                if (bytes != null) {
                    indexWithNestedJars(
                            new RobotArchive(JarReader.readNestedJar(formatJarPath(innerNesting), bytes, limit)),
                            innerNesting);
                }
            } catch (BadInputException e) {
                addProblem(e);
            }
        }
    }

    /** Lists only the classes that have a properties file, unless there are none or the jar holds a team. */
    private List<String> listCandidates(ClassPathRoot jar, List<String> nesting) {
        List<String> paths = new ArrayList<>();
        boolean includesAllClasses = isLoose(nesting);
        for (String path : jar.getPaths()) {
            if (ClassPathRoot.isTeamFile(path)) {
                paths.add(path);
                includesAllClasses = true;
            } else if (path.endsWith(".properties") && jar.getPaths().contains(removeExtension(path) + ".class")) {
                paths.add(removeExtension(path) + ".class");
            }
        }
        if (includesAllClasses || paths.isEmpty()) {
            jar.getPaths().stream().filter(path -> path.endsWith(".class")).forEach(paths::add);
        }
        return paths.stream()
                .filter(path -> !path.contains(".data/") && !path.contains("$"))
                .sorted()
                .distinct()
                .toList();
    }

    private void indexTeam(String path, ClassPathRoot jar, List<String> nesting) {
        byte[] bytes = jar.readFile(path);
        if (bytes != null) {
            PropertiesFile properties = new PropertiesFile(formatJarPath(nesting) + ": " + path, bytes);
            // Rejects a malformed list now, so that the problem names this jar.
            properties.getList("team.members");
            addDescriptor(removeExtension(path).replaceFirst(" [^ ]*$", ""), true, properties, nesting);
        }
    }

    private void indexClass(String internalName, ClassPathRoot jar, List<String> nesting) {
        RobotKind kind = ClassFileInspector.getRobotKind(internalName, jar, formatJarPath(nesting));
        if (kind == RobotKind.OTHER) {
            return;
        }
        byte[] properties = jar.readFile(internalName + ".properties");
        String robotLabel = formatJarPath(nesting) + ": " + internalName.replace('/', '.');
        if (properties == null && !isLoose(nesting) && kind != RobotKind.TEAM_ROBOT) {
            throw new BadInputException(robotLabel + " needs the file " + internalName + ".properties");
        }
        Packager.requireValidRobotName(internalName.replace('/', '.'), robotLabel);
        addDescriptor(
                internalName,
                false,
                new PropertiesFile(robotLabel + ".properties", properties == null ? new byte[0] : properties),
                nesting);
    }

    private void addDescriptor(String path, boolean team, PropertiesFile properties, List<String> nesting) {
        index.descriptors()
                .add(new RobotDescriptor(
                        path.replace('/', '.'),
                        properties.get(team ? "team.version" : "robot.version"),
                        isLoose(nesting),
                        team,
                        properties,
                        file,
                        location,
                        nesting,
                        null,
                        List.of()));
    }

    /**
     * Adds {@code error} unless it equals the last problem; a jar over the extraction limit fails for each further
     * entry.
     */
    private void addProblem(BadInputException error) {
        String message = String.valueOf(error.getMessage()).replace(location.toString(), file.toString());
        if (index.problems().isEmpty()
                || !index.problems().getLast().getMessage().equals(message)) {
            index.problems().add(new ScanProblem(file, new BadInputException(message, error)));
        }
    }

    private boolean isLoose(List<String> nesting) {
        return development && nesting.isEmpty();
    }

    private String formatJarPath(List<String> nesting) {
        return file + (nesting.isEmpty() ? "" : "!/" + String.join("!/", nesting));
    }

    private static String removeExtension(String path) {
        return path.substring(0, path.lastIndexOf('.'));
    }
}
