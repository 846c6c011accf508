package sabot.packager.project;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import sabot.common.FileErrors;
import sabot.common.PropertiesFile;
import sabot.common.Sha256;
import sabot.engine.BadInputException;
import sabot.packager.source.SourceFile;
import sabot.sandbox.archive.ExtractionLimit;

/**
 * Everything on disk that a robot's jar depends on.
 *
 * @param classFiles the contents of {@link Dependencies#classFiles}, by path in the jar
 * @param resources the resources and data files, by path in the jar
 * @param libraries the jars that the robot may use
 */
public record RobotInputs(
        String className,
        Dependencies dependencies,
        SortedMap<String, byte[]> classFiles,
        SortedMap<String, byte[]> resources,
        PropertiesFile properties,
        List<Path> libraries) {

    /** Returns a hexadecimal SHA-256 that changes when any input does. */
    public String computeFingerprint() {
        MessageDigest digest = Sha256.createDigest();
        addText(digest, className);
        for (SourceFile source : dependencies.listSources()) {
            addText(digest, source.getDisplayPath());
            addText(digest, source.getText());
        }
        for (Map<String, byte[]> files : List.of(classFiles, resources)) {
            files.forEach((path, bytes) -> {
                addText(digest, path + " " + bytes.length);
                digest.update(bytes);
            });
        }
        properties.getKeys().forEach(key -> addText(digest, key + "=" + properties.get(key)));
        for (Path library : libraries) {
            try {
                addText(digest, library + " " + Files.size(library) + " " + Files.getLastModifiedTime(library));
            } catch (IOException e) {
                throw new BadInputException("cannot read " + FileErrors.describe(e), e);
            }
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    /** Reads {@code files}, and appends {@code suffix} to each key. */
    static SortedMap<String, byte[]> readFiles(Map<String, Path> files, String suffix, ExtractionLimit limit) {
        SortedMap<String, byte[]> contents = new TreeMap<>();
        limit.countEntries(files.size());
        files.forEach((path, file) -> {
            try (var in = Files.newInputStream(file)) {
                contents.put(path + suffix, limit.readBytes(in));
            } catch (IOException e) {
                throw new BadInputException("cannot read " + FileErrors.describe(e), e);
            }
        });
        return contents;
    }

    private static void addText(MessageDigest digest, String text) {
        digest.update(text.getBytes(StandardCharsets.UTF_8));
        digest.update((byte) 0);
    }
}
