package sabot.packager.release;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sabot.common.PropertiesFile;
import sabot.common.WeightClass;
import sabot.engine.BadInputException;
import sabot.packager.project.ProjectRobot;
import sabot.statecharts.generator.Generator;

/**
 * A jar that is ready to publish. Its tunable parameters are {@linkplain TunedClasses folded} into constants.
 *
 * @param robotClassNames the robot's class, or each class of the team's members
 * @param codeSize in bytes, as the rumble counts it
 * @param includesSource false if the sources and charts were left out on request
 */
public record Release(RobotJar jar, List<String> robotClassNames, long codeSize, boolean includesSource) {
    /**
     * Prepares the release of one robot.
     *
     * @param includesSource false to leave the sources out; they are also left out if the robot's properties say so
     * @throws BadInputException if the version cannot be part of a file name
     */
    public static Release ofRobot(RobotJar robot, boolean includesSource) {
        return create(robot.className(), resolveVersion(robot.version()), List.of(robot), null, includesSource);
    }

    /**
     * Prepares the release of a team, as {@link #ofRobot} does. If one member is closed source, all are.
     *
     * @param members one for each item of {@code team.members}
     * @throws BadInputException also if two members have different classes of one name
     */
    public static Release ofTeam(String name, PropertiesFile team, List<RobotJar> members, boolean includesSource) {
        return create(name, resolveVersion(team.get("team.version")), members, team, includesSource);
    }

    /** Returns the lightest weight class that admits the jar. */
    public WeightClass getWeightClass() {
        return WeightClass.of(codeSize);
    }

    /** Returns the oldest Java release that can load all classes of the jar. */
    public int getJavaRelease() {
        return CodeMetrics.getJavaRelease(findNewestClass().getValue());
    }

    /** Returns the path of a class file that needs {@link #getJavaRelease}. */
    public String getHighestVersionClassFile() {
        return findNewestClass().getKey();
    }

    private Map.Entry<String, byte[]> findNewestClass() {
        return jar.entries().entrySet().stream()
                .filter(entry -> entry.getKey().endsWith(".class")
                        && !entry.getKey().contains(".data/")
                        && !entry.getKey().startsWith("META-INF/"))
                .max(Comparator.comparingInt(entry -> CodeMetrics.getJavaRelease(entry.getValue())))
                .orElseThrow();
    }

    private static Release create(
            String name, String version, List<RobotJar> members, @Nullable PropertiesFile team, boolean allowsSource) {
        NavigableMap<String, byte[]> entries = mergeEntries(name, members);
        boolean includesSource = allowsSource
                && Stream.concat(Stream.ofNullable(team), members.stream().map(Release::readProperties))
                        .allMatch(Release::allowsSource);
        if (!includesSource) {
            entries.keySet().stream()
                    .filter(path -> isSource(path, entries))
                    .toList()
                    .forEach(entries::remove);
        }
        TunedClasses.fold(entries);
        long codeSize = CodeMetrics.measureCodeSize(entries);
        for (RobotJar member : members) {
            String path = member.className().replace('.', '/');
            Map<String, String> changes = createSourceFlags("robot.", readProperties(member), includesSource);
            changes.put("robot.classname", member.className());
            changes.put("robot.version", resolveVersion(member.version()));
            changes.put("robot.codesize", Long.toString(codeSize));
            changes.put(
                    "robot.include.data",
                    Boolean.toString(
                            !entries.subMap(path + ".data/", path + ".data0").isEmpty()));
            entries.put(path + ".properties", RobotJar.updateProperties(readProperties(member), changes));
        }
        if (team != null) {
            Map<String, String> changes = createSourceFlags("team.", team, includesSource);
            changes.put("team.version", version);
            changes.put(
                    "team.members",
                    members.stream()
                            .map(member -> member.className() + " " + resolveVersion(member.version()))
                            .collect(Collectors.joining(",")));
            entries.put(name.replace('.', '/') + ".team", RobotJar.updateProperties(team, changes));
        }
        List<String> classNames =
                members.stream().map(RobotJar::className).distinct().toList();
        return new Release(new RobotJar(name, version, entries), classNames, codeSize, includesSource);
    }

    /**
     * Merges the entries of {@code members}. Omits team files and nested jars, which would add participants, and
     * signatures, which would be invalid.
     */
    private static NavigableMap<String, byte[]> mergeEntries(String name, List<RobotJar> members) {
        NavigableMap<String, byte[]> entries = new TreeMap<>();
        members.forEach(member -> TunedClasses.unfold(member.entries()).forEach((path, content) -> {
            byte[] previousContent = entries.put(path, content);
            if (previousContent != null && path.endsWith(".class") && !Arrays.equals(previousContent, content)) {
                throw new BadInputException("the members of " + name + " have different builds of " + path);
            }
        }));
        entries.keySet()
                .removeIf(path -> !path.contains(".data/")
                        && path.matches("(?i).*\\.(team|jar)|META-INF/[^/]*\\.(SF|RSA|DSA|EC|MF)"));
        return entries;
    }

    private static PropertiesFile readProperties(RobotJar robot) {
        String path = robot.className().replace('.', '/') + ".properties";
        return new PropertiesFile(path, robot.entries().getOrDefault(path, new byte[0]));
    }

    /**
     * Returns whether {@code properties} permit including sources. As in classic, both key spellings count, and any
     * value but {@code true} means false.
     */
    private static boolean allowsSource(PropertiesFile properties) {
        return Stream.of("robot.", "team.")
                .flatMap(prefix -> Stream.of(prefix + "include.source", prefix + "java.source.included"))
                .map(properties::get)
                .allMatch(value -> value.isEmpty() || Boolean.parseBoolean(value));
    }

    private static Map<String, String> createSourceFlags(
            String prefix, PropertiesFile original, boolean includesSource) {
        Map<String, String> flags = new HashMap<>();
        flags.put(prefix + "include.source", Boolean.toString(includesSource));
        if (!original.get(prefix + "java.source.included").isEmpty()) {
            flags.put(prefix + "java.source.included", Boolean.toString(includesSource));
        }
        return flags;
    }

    /** Returns whether {@code path} is a source file, a chart, or a chart's generated JSON file. */
    private static boolean isSource(String path, Map<String, byte[]> entries) {
        String stem = path.substring(0, Math.max(0, path.lastIndexOf('.')));
        String extension = path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        return switch (extension) {
            case "java", "kt", "scala", "groovy" -> true;
            case "json" -> stem.endsWith(Generator.CLASS_SUFFIX) && entries.containsKey(stem + ".class");
            default ->
                Generator.EXTENSIONS.contains(extension)
                        && entries.containsKey(stem + Generator.CLASS_SUFFIX + ".class");
        };
    }

    private static String resolveVersion(String declaredVersion) {
        if (!declaredVersion.matches("[^/\\\\:*?\"<>|,$\\p{C}]*")) {
            throw new BadInputException("the version '" + declaredVersion + "' cannot be part of a jar's name; in"
                    + " robot.version and team.version, use letters, digits, dots and hyphens");
        }
        return declaredVersion.isEmpty() ? ProjectRobot.DEFAULT_VERSION : declaredVersion;
    }
}
