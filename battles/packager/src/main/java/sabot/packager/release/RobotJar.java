package sabot.packager.release;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.SortedMap;
import java.util.stream.Collectors;
import sabot.common.FileErrors;
import sabot.common.JarWriter;
import sabot.common.OutputFiles;
import sabot.common.PropertiesFile;

/**
 * The jar of a robot or team, in memory.
 *
 * @param className for a team, the path of its file in the same dotted form
 * @param entries the files by path
 */
public record RobotJar(String className, String version, SortedMap<String, byte[]> entries) {
    /** Classic selects behaviour by the version that a robot was packed for. This is the oldest that Sabot is tested on. */
    private static final String ROBOCODE_VERSION = "1.9.3.9";

    /** Returns the file name that classic and the rumble expect. */
    public String getFileName() {
        return (className + " " + version).replace(' ', '_') + ".jar";
    }

    /** Returns the jar's bytes, which depend only on its entries. */
    public byte[] toByteArray() {
        return JarWriter.toBytes(entries);
    }

    /** Creates the directory of {@code file} if necessary, replaces {@code file} atomically, and returns it. */
    public Path writeTo(Path file) {
        OutputFiles.requireDirectoryPath(file.resolveSibling(""), "cannot write " + file);
        try {
            Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + file + ": " + FileErrors.describe(e), e);
        }
        OutputFiles.writeAtomically(file, toByteArray());
        return file;
    }

    /**
     * Returns a robot's or team's properties file with {@code changes} applied, and with a {@code robocode.version}.
     * Classic's keys are written in lower case. Equal properties give equal bytes.
     */
    public static byte[] updateProperties(PropertiesFile original, Map<String, String> changes) {
        Properties properties = new Properties();
        for (String key : original.getKeys()) {
            boolean isClassicKey = key.matches("(?i)(robot|team|robocode)\\..*");
            properties.setProperty(isClassicKey ? key.toLowerCase(Locale.ROOT) : key, original.get(key));
        }
        properties.putAll(changes);
        properties.putIfAbsent("robocode.version", ROBOCODE_VERSION);
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        try {
            properties.store(stored, null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // Properties.store writes the current date as a comment.
        return stored.toString(ISO_8859_1)
                .lines()
                .filter(line -> !line.startsWith("#"))
                .collect(Collectors.joining("\n", "", "\n"))
                .getBytes(ISO_8859_1);
    }
}
