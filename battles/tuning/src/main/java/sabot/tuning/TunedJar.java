package sabot.tuning;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import sabot.arena.store.KeyHasher;
import sabot.common.OutputFiles;
import sabot.common.PropertiesFile;
import sabot.common.RobotName;
import sabot.engine.BadInputException;
import sabot.host.Entrant;
import sabot.host.RobotConfig;
import sabot.host.catalog.Catalog;
import sabot.packager.project.ProjectRobot;
import sabot.packager.release.Release;
import sabot.packager.release.RobotJar;
import sabot.sandbox.archive.RobotRef;

/** Writes a bot with new parameter values to a standard robot jar. */
public final class TunedJar {
    private static final int VERSION_SUFFIX_LENGTH = 6;

    private final Path file;

    /**
     * Validates the output path before any battle is played.
     *
     * @throws BadInputException if {@code file} is not a writable jar path, or contains one of {@code entrantsInUse}
     */
    public TunedJar(Path file, Collection<Entrant> entrantsInUse) {
        this.file = file;
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".jar") || Files.isDirectory(file)) {
            throw new BadInputException(file + ": the file name of a tuned bot must end in .jar");
        }
        OutputFiles.requireWritable(file);
        for (Entrant entrant : entrantsInUse) {
            if (entrant.members().stream().anyMatch(member -> containsRobot(member.robot()))) {
                throw new BadInputException(file + " holds " + entrant.name() + ", which it would replace");
            }
        }
    }

    /**
     * Writes the jar and returns its entrant. The version gets a suffix derived from {@code values}, so that classic
     * Robocode distinguishes it from other builds.
     */
    public Entrant write(TunableBot bot, Map<String, Double> values) {
        String versionSuffix =
                new KeyHasher().add(TuningBytecode.formatValues(values)).toKey().substring(0, VERSION_SUFFIX_LENGTH);
        Entrant entrant = bot.entrant();
        SortedMap<String, byte[]> files = new TreeMap<>(bot.files());
        // Other robots in the jar would share the values.
        Set<String> memberDescriptors = entrant.members().stream()
                .map(member -> member.robot().className().replace('.', '/') + ".properties")
                .collect(Collectors.toSet());
        files.keySet().removeIf(path -> isRobotDescriptor(bot, path) && !memberDescriptors.contains(path));
        files.put(TuningBytecode.VALUES_FILE, TuningBytecode.generateValuesClass(values));
        List<RobotJar> members = entrant.members().stream()
                .map(RobotConfig::robot)
                .map(robot -> new RobotJar(robot.className(), createVersion(robot.name(), versionSuffix), files))
                .toList();
        Release release = entrant.team()
                ? Release.ofTeam(
                        RobotName.parse(entrant.name()).className(), createTeamFile(bot, versionSuffix), members, true)
                : Release.ofRobot(members.getFirst(), true);
        release.jar().writeTo(file);
        return Catalog.of().resolve(file.toAbsolutePath().toString());
    }

    private static boolean isRobotDescriptor(TunableBot bot, String path) {
        return path.endsWith(".properties")
                && new String(bot.files().getOrDefault(path, new byte[0]), ISO_8859_1).contains("robot.classname");
    }

    private boolean containsRobot(RobotRef robot) {
        try {
            return Files.exists(file) && Files.isSameFile(file, Path.of(robot.location()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String createVersion(String name, String versionSuffix) {
        String version = RobotName.parse(name).version().replaceFirst("-[k-z]{" + VERSION_SUFFIX_LENGTH + "}$", "");
        return (version.isEmpty() ? ProjectRobot.DEFAULT_VERSION : version) + "-" + versionSuffix;
    }

    private static PropertiesFile createTeamFile(TunableBot bot, String versionSuffix) {
        String name = bot.entrant().name();
        String path = RobotName.parse(name).className().replace('.', '/') + ".team";
        PropertiesFile original = new PropertiesFile(path, bot.files().getOrDefault(path, new byte[0]));
        return new PropertiesFile(
                path, RobotJar.updateProperties(original, Map.of("team.version", createVersion(name, versionSuffix))));
    }
}
