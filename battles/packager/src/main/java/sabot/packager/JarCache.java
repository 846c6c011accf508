package sabot.packager;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sabot.common.FileErrors;
import sabot.common.OutputFiles;
import sabot.common.Sha256;
import sabot.common.TemporaryDirectory;
import sabot.packager.compiler.BuildNotes;
import sabot.packager.project.KitLibraries;
import sabot.packager.project.ProjectRobot;
import sabot.packager.project.RobotInputs;
import sabot.sandbox.archive.ClassDirectory;
import sabot.statecharts.generator.Generator;

/**
 * Stores built robots under a hash of their inputs, so that an unchanged robot is not compiled again. Several processes
 * may share the directory. An instance is not thread-safe.
 */
public final class JarCache {
    /** The key of a warning in a notes file. The key of any other line is a Java release. */
    private static final String WARNING_KEY = "warning";

    /**
     * Where a battle finds a robot.
     *
     * @param location the absolute path of a jar in the cache, or of the robot's own class directory
     */
    public record CachedRobot(Path location, BuildNotes notes) {}

    private Path directory;
    private byte @Nullable [] toolHash;

    /** Creates a cache in {@code directory}, which is created on first use. If it cannot be written, the cache lasts until the JVM exits. */
    public JarCache(Path directory) {
        this.directory = directory.toAbsolutePath().normalize();
    }

    /** Returns the robot's location, and builds it if necessary. Throws as {@link Packager#build} does. */
    public CachedRobot getRobot(ProjectRobot robot) {
        return Packager.applyToSelectedInputs(robot, (inputs, warnings) -> getRobot(robot, inputs, warnings));
    }

    private CachedRobot getRobot(ProjectRobot robot, RobotInputs inputs, List<String> warnings) {
        if (inputs.dependencies().roots().isEmpty()) {
            Packager.Build build = Packager.build(robot, inputs, warnings);
            Path classRoot = robot.findClassRoot().orElseThrow();
            return new CachedRobot(
                    containsAllJarEntries(classRoot, build)
                            ? classRoot
                            : build.jar().writeTo(resolveJar(robot, inputs)),
                    build.notes());
        }
        Path jar = resolveJar(robot, inputs);
        Path notesFile = jar.resolveSibling(jar.getFileName() + ".txt");
        if (Files.isRegularFile(jar) && Files.isRegularFile(notesFile)) {
            return new CachedRobot(jar, readNotes(notesFile));
        }
        Packager.Build build = Packager.build(robot, inputs, warnings);
        build.jar().writeTo(jar);
        OutputFiles.writeAtomically(notesFile, formatNotes(build.notes()).getBytes(UTF_8));
        return new CachedRobot(jar, build.notes());
    }

    /**
     * Returns whether {@code classRoot} has every entry of the built jar except the properties file. If so, it is used
     * in place, as in classic.
     */
    private static boolean containsAllJarEntries(Path classRoot, Packager.Build build) {
        Map<String, byte[]> files =
                new ClassDirectory(classRoot).readRobotFiles(build.jar().className());
        String propertiesPath = build.jar().className().replace('.', '/') + ".properties";
        return build.jar().entries().keySet().stream()
                .allMatch(path -> files.containsKey(path) || path.equals(propertiesPath));
    }

    private Path resolveJar(ProjectRobot robot, RobotInputs inputs) {
        MessageDigest digest = Sha256.createDigest();
        digest.update((inputs.computeFingerprint() + robot.getVersion()).getBytes(UTF_8));
        return getWritableDirectory().resolve(HexFormat.of().formatHex(digest.digest(getToolHash())) + ".jar");
    }

    private Path getWritableDirectory() {
        // Another command may create the directory at the same time, so the result of mkdirs() is irrelevant.
        var _ = directory.toFile().mkdirs();
        if (!Files.isDirectory(directory) || !Files.isWritable(directory)) {
            try {
                directory = TemporaryDirectory.create("sabot-compiled").getPath();
            } catch (IOException e) {
                throw TemporaryDirectory.createWriteFailure(e);
            }
        }
        return directory;
    }

    /** Hashes the compiler's version, the kit, the chart generator and this packager. */
    private byte[] getToolHash() {
        if (toolHash == null) {
            MessageDigest digest = Sha256.createDigest();
            List<Path> tools = new ArrayList<>(KitLibraries.getLibraries());
            tools.add(KitLibraries.getCodeSource(Generator.class));
            tools.add(KitLibraries.getCodeSource(Packager.class));
            for (Path tool : tools) {
                try (Stream<Path> files = Files.walk(tool)) {
                    for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                        digest.update(Files.readAllBytes(file));
                    }
                } catch (IOException e) {
                    throw new UncheckedIOException("cannot read " + FileErrors.describe(e), e);
                }
            }
            toolHash = digest.digest(Runtime.version().toString().getBytes(UTF_8));
        }
        return toolHash;
    }

    private static String formatNotes(BuildNotes notes) {
        StringBuilder text = new StringBuilder();
        notes.warnings()
                .forEach(warning ->
                        text.append(WARNING_KEY + " ").append(warning).append('\n'));
        notes.errorsByRelease().forEach((release, error) -> text.append(release + " " + error + "\n"));
        return text.toString();
    }

    private static BuildNotes readNotes(Path file) {
        List<String> warnings = new ArrayList<>();
        Map<Integer, String> errorsByRelease = new TreeMap<>();
        try {
            for (String line : Files.readAllLines(file)) {
                String[] keyAndText = line.split(" ", 2);
                if (keyAndText[0].equals(WARNING_KEY)) {
                    warnings.add(keyAndText[1]);
                } else {
                    errorsByRelease.put(Integer.valueOf(keyAndText[0]), keyAndText[1]);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + FileErrors.describe(e), e);
        }
        return new BuildNotes(warnings, errorsByRelease);
    }
}
