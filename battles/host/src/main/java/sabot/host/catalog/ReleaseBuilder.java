package sabot.host.catalog;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import sabot.engine.BadInputException;
import sabot.packager.Packager;
import sabot.packager.compiler.BuildNotes;
import sabot.packager.compiler.Compilation;
import sabot.packager.project.ProjectRobot;
import sabot.packager.release.Release;
import sabot.packager.release.RobotJar;
import sabot.packager.rumble.RumbleCheck;
import sabot.packager.rumble.RumbleViolation;
import sabot.packager.source.SourceFile;
import sabot.sandbox.archive.ClassFileInspector;
import sabot.sandbox.archive.RobotArchive;

/** Builds the release jar of a robot or team that a {@link Catalog} resolves. Implements {@code sabot package}. */
public final class ReleaseBuilder {
    private static final int OLDEST_JAVA_RELEASE = 8;

    private final RobotDescriptor descriptor;
    private final Map<RobotDescriptor, Packager.Build> builds = new LinkedHashMap<>();
    private final Release release;

    /**
     * Builds the jar of {@code text} in memory.
     *
     * @param text a name or path, as for {@link Catalog#resolve}
     * @throws BadInputException as {@link Catalog#resolve} does, and if the jar does not satisfy {@code options}
     */
    public ReleaseBuilder(Catalog catalog, String text, ReleaseOptions options) {
        descriptor = catalog.resolveDescriptor(text);
        List<RobotJar> members = catalog.listMembers(descriptor).stream()
                .map(member -> builds.computeIfAbsent(member, ReleaseBuilder::buildRobot)
                        .jar())
                .toList();
        builds.values().forEach(build -> catalog.reportWarnings(build.notes().warnings()));
        release = descriptor.team()
                ? Release.ofTeam(descriptor.className(), descriptor.properties(), members, options.includesSource())
                : Release.ofRobot(members.getFirst(), options.includesSource());
        checkLimits(options);
    }

    public Release getRelease() {
        return release;
    }

    /** Returns lines that give the code size, weight class and Java release, and what needs a release above 8. */
    public List<String> describeRelease() {
        int javaRelease = release.getJavaRelease();
        String summary = "%s %s: code size %d bytes, %s class, Java %d%s"
                .formatted(
                        release.jar().className(),
                        release.jar().version(),
                        release.codeSize(),
                        release.getWeightClass().name().toLowerCase(Locale.ROOT),
                        javaRelease,
                        release.includesSource() ? "" : ", no source");
        return javaRelease <= OLDEST_JAVA_RELEASE
                ? List.of(summary)
                : List.of(
                        summary,
                        "Java " + javaRelease + " is needed for " + describeJavaIncompatibility(javaRelease - 1));
    }

    /** Returns the reasons why the rumble client would not load the jar; empty if it would. */
    public List<RumbleViolation> findRumbleViolations() {
        RobotArchive archive = new RobotArchive(release.jar().entries());
        return builds.keySet().stream()
                .flatMap(member -> RumbleCheck.findViolations(archive, member.className()).stream())
                .distinct()
                .toList();
    }

    /**
     * Writes the jar atomically, and returns its path.
     *
     * @param destination a {@code .jar} file, or a directory for a jar with the name that the rumble expects
     * @throws BadInputException if that would replace a file that is no jar, or the jar that was read
     */
    public Path writeTo(Path destination) {
        boolean isDirectory = Files.isDirectory(destination)
                || !SourceFile.getExtension(destination).equals("jar");
        if (isDirectory && Files.isRegularFile(destination)) {
            throw new BadInputException(destination + " is neither a .jar file nor a directory");
        }
        Path file = isDirectory ? destination.resolve(release.jar().getFileName()) : destination;
        Path absoluteFile = file.toAbsolutePath().normalize();
        if (descriptor.location().equals(absoluteFile)
                || builds.keySet().stream().anyMatch(member -> member.location().equals(absoluteFile))) {
            throw new BadInputException(file + " is the jar that is being packed; choose another with --out");
        }
        return release.jar().writeTo(file);
    }

    private void checkLimits(ReleaseOptions options) {
        long limit = options.weightClass().getLimit();
        if (release.codeSize() >= limit) {
            throw new BadInputException("%s has %d bytes of code, %d too many for the %s class, which ends at %d"
                    .formatted(
                            descriptor.className(),
                            release.codeSize(),
                            release.codeSize() - limit + 1,
                            options.weightClass().name().toLowerCase(Locale.ROOT),
                            limit - 1));
        }
        if (release.getJavaRelease() > options.javaRelease()) {
            throw new BadInputException(descriptor.className() + " needs Java " + release.getJavaRelease() + ", not "
                    + options.javaRelease() + ", for " + describeJavaIncompatibility(options.javaRelease()));
        }
    }

    /** Names the first line that {@code javaRelease} does not accept, or else a precompiled class that is too new. */
    private String describeJavaIncompatibility(int javaRelease) {
        int compilerRelease = Compilation.RELEASES.stream()
                .filter(candidate -> candidate <= javaRelease)
                .reduce(OLDEST_JAVA_RELEASE, Math::max);
        return builds.values().stream()
                .flatMap(build ->
                        Optional.ofNullable(build.notes().errorsByRelease().get(compilerRelease)).stream())
                .findFirst()
                .orElseGet(() -> "the precompiled class " + release.getHighestVersionClassFile());
    }

    private static Packager.Build buildRobot(RobotDescriptor robot) {
        ProjectRobot projectRobot = robot.projectRobot();
        if (projectRobot != null) {
            return Packager.build(projectRobot);
        }
        RobotArchive archive = RobotArchive.open(robot.location(), robot.nesting(), robot.className());
        SortedMap<String, byte[]> files = new TreeMap<>(archive.getFiles());
        if (robot.development()) {
            // The archive may hold other robots, as the samples' jar does, so keeps only this robot's classes.
            String path = robot.className().replace('.', '/');
            files.keySet().removeIf(other -> !other.startsWith(path + "."));
            files.putAll(ClassFileInspector.collectReferencedClasses(
                    Map.of(path + ".class", Objects.requireNonNull(files.get(path + ".class"))), archive::readFile));
        }
        return new Packager.Build(new RobotJar(robot.className(), robot.version(), files), Set.of(), BuildNotes.NONE);
    }
}
