package sabot.sandbox.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import sabot.common.Sha256;
import sabot.engine.BadInputException;

/**
 * The files of a robot's class path, held in memory. The {@code open} methods throw {@link BadInputException} for a jar
 * that is damaged, exceeds {@link #MAX_BYTES} or {@link #MAX_ENTRIES}, or names a path outside itself.
 */
public final class RobotArchive implements ClassPathRoot {
    public static final int MAX_BYTES = 64 << 20;
    public static final int MAX_ENTRIES = 20_000;

    private final NavigableMap<String, byte[]> files;

    public RobotArchive(Map<String, byte[]> files) {
        this.files = new TreeMap<>(files);
    }

    /** Reads the files of {@code robot}, and verifies that they still match its content hash. */
    public static RobotArchive open(RobotRef robot) {
        RobotArchive archive = open(Path.of(robot.location()), robot.nesting(), robot.className());
        if (!archive.computeContentHash().equals(robot.contentHash())) {
            throw new BadInputException(
                    robot.name() + " in " + robot.location() + " has changed since it was resolved");
        }
        return archive;
    }

    public static RobotArchive open(Path jar) {
        Map<String, byte[]> files = new TreeMap<>();
        try (JarReader reader = JarReader.open(jar, new ExtractionLimit(jar.toString()))) {
            for (String path : reader.getPaths()) {
                files.put(path, reader.readFile(path));
            }
        }
        return new RobotArchive(files);
    }

    /** Reads a robot's current files without verifying a content hash. */
    public static RobotArchive open(Path location, List<String> nesting, String className) {
        if (Files.isDirectory(location)) {
            return new RobotArchive(new ClassDirectory(location).readRobotFiles(className));
        }
        RobotArchive archive = open(location);
        for (String entry : nesting) {
            String source = location + "!/" + entry;
            byte[] nested = archive.readFile(entry);
            if (nested == null) {
                throw new BadInputException(source + ": no such file");
            }
            archive = new RobotArchive(JarReader.readNestedJar(source, nested, new ExtractionLimit(source)));
        }
        return archive;
    }

    /** Returns the contents of {@code path}, or null if there is no such file. The caller must not modify the array. */
    @Override
    public byte @Nullable [] readFile(String path) {
        return files.get(path);
    }

    /** Returns the '/'-separated file paths in sorted order. */
    @Override
    public Set<String> getPaths() {
        return Collections.unmodifiableSet(files.keySet());
    }

    /** Returns all files by path. The caller must not modify the arrays. */
    public SortedMap<String, byte[]> getFiles() {
        return Collections.unmodifiableSortedMap(files);
    }

    /** Returns the files under {@code pkg/Name.data/}. */
    public Map<String, byte[]> getPackagedData(String className) {
        String directory = className.replace('.', '/') + ".data/";
        Map<String, byte[]> data = new TreeMap<>();
        files.subMap(directory, directory + Character.MAX_VALUE).forEach((path, bytes) -> {
            String name = path.substring(directory.length());
            // "Name.data//etc" would leave an absolute path.
            if (!name.startsWith("/")) {
                data.put(name, bytes);
            }
        });
        return data;
    }

    /** Returns the SHA-256 of the paths and contents, which is independent of zip timestamps and compression. */
    public String computeContentHash() {
        MessageDigest digest = Sha256.createDigest();
        files.forEach((path, bytes) -> {
            digest.update((path + '\0').getBytes(UTF_8));
            digest.update(
                    ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
            digest.update(bytes);
        });
        return HexFormat.of().formatHex(digest.digest());
    }
}
