package sabot.host;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import sabot.common.OutputFiles;
import sabot.common.Sha256;

/**
 * The hashes of the data files beside a development robot's source or class. On classic the robot and its author write
 * to those same files, so the later write wins. Sabot saves to a copy, and detects the author's edits by these hashes.
 */
record SourceDataHashes(Map<String, String> hashesByName) {
    static SourceDataHashes of(Map<String, byte[]> sourceFiles) {
        Map<String, String> hashes = new HashMap<>();
        sourceFiles.forEach((name, content) -> hashes.put(name, computeHash(content)));
        return new SourceDataHashes(hashes);
    }

    static SourceDataHashes read(Path file) throws IOException {
        Properties properties = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            properties.load(in);
        }
        Map<String, String> hashes = new HashMap<>();
        properties.forEach((name, hash) -> hashes.put(name.toString(), hash.toString()));
        return new SourceDataHashes(hashes);
    }

    void write(Path file) throws IOException {
        Properties properties = new Properties();
        properties.putAll(hashesByName);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        properties.store(bytes, "SHA-256 of the robot's own data files when its data was last saved");
        OutputFiles.writeAtomically(file, bytes.toByteArray());
    }

    /** Returns {@code saved} without the files whose source has been created or edited since {@code hashesAtSave}. */
    SavedData removeOutdatedFiles(SavedData saved, SourceDataHashes hashesAtSave) {
        Map<String, byte[]> files = new TreeMap<>(saved.files());
        hashesByName.forEach((name, hash) -> {
            if (!hash.equals(hashesAtSave.hashesByName.get(name))) {
                files.remove(name);
            }
        });
        return new SavedData(files);
    }

    private static String computeHash(byte[] content) {
        return HexFormat.of().formatHex(Sha256.createDigest().digest(content));
    }
}
