package sabot.sandbox.archive;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;
import sabot.engine.BadInputException;

/** An open jar file whose entries are inflated on demand. An invalid jar causes a {@link BadInputException}. */
public final class JarReader implements ClassPathRoot, AutoCloseable {
    private final ZipFile zip;
    private final ExtractionLimit limit;
    private final Set<String> paths = new HashSet<>();

    private JarReader(ZipFile zip, ExtractionLimit limit) {
        this.zip = zip;
        this.limit = limit;
    }

    public static JarReader open(Path file, ExtractionLimit limit) {
        if (!Files.isRegularFile(file)) {
            throw new BadInputException(file + (Files.exists(file) ? " is not a jar" : ": no such file"));
        }
        JarReader jar;
        try {
            jar = new JarReader(new ZipFile(file.toFile()), limit);
        } catch (IOException | IllegalArgumentException e) {
            throw createCorruptJarException(file.toString(), e);
        }
        try {
            jar.indexEntries();
            return jar;
        } catch (BadInputException e) {
            jar.close();
            throw e;
        }
    }

    public static boolean isJarName(String name) {
        String lowerCaseName = name.toLowerCase(Locale.ROOT);
        return lowerCaseName.endsWith(".jar") || lowerCaseName.endsWith(".zip");
    }

    /** Reads all files of a nested jar, by path. */
    public static Map<String, byte[]> readNestedJar(String source, byte[] jar, ExtractionLimit limit) {
        Map<String, byte[]> files = new TreeMap<>();
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(jar))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                requireRelativePath(source, entry.getName());
                limit.countEntries(1);
                byte[] bytes = limit.readBytes(in);
                if (!entry.isDirectory()) {
                    files.put(entry.getName(), bytes);
                }
            }
            if (files.isEmpty()) {
                throw new ZipException("no entries");
            }
            return files;
        } catch (BadInputException e) {
            throw e;
        } catch (IOException | IllegalArgumentException e) {
            throw createCorruptJarException(source, e);
        }
    }

    @Override
    public Set<String> getPaths() {
        return paths;
    }

    @Override
    public byte @Nullable [] readFile(String path) {
        if (!paths.contains(path)) {
            return null;
        }
        ZipEntry entry = zip.getEntry(path);
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] bytes = limit.readBytes(in);
            CRC32 crc = new CRC32();
            crc.update(bytes);
            if (crc.getValue() != entry.getCrc()) {
                throw new ZipException("wrong checksum for " + path);
            }
            return bytes;
        } catch (IOException e) {
            throw createCorruptJarException(zip.getName(), e);
        }
    }

    @Override
    public void close() {
        try {
            zip.close();
        } catch (IOException e) {
            throw createCorruptJarException(zip.getName(), e);
        }
    }

    private void indexEntries() {
        limit.countEntries(zip.size());
        try {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                requireRelativePath(zip.getName(), entry.getName());
                if (!entry.isDirectory()) {
                    paths.add(entry.getName());
                }
            }
        } catch (BadInputException e) {
            throw e;
        } catch (IllegalArgumentException e) {
            throw createCorruptJarException(zip.getName(), e);
        }
    }

    /** Throws {@link BadInputException} if the entry {@code name} of the zip {@code source} leads outside it. */
    public static void requireRelativePath(String source, String name) {
        String path = name.replace('\\', '/');
        if (path.startsWith("/")
                || path.startsWith(":", 1)
                || path.indexOf('\0') >= 0
                || (path.contains("..") && ("/" + path + "/").contains("/../"))) {
            throw new BadInputException(source + " names a path outside itself: " + name);
        }
    }

    private static BadInputException createCorruptJarException(String source, Exception cause) {
        return new BadInputException(source + " is not a jar, or is damaged (" + cause.getMessage() + ")", cause);
    }
}
