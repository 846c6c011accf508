package sabot.host.catalog;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/** Builds jars and class directories whose classes have no members. */
final class TestJarBuilder {
    private final Map<String, byte[]> files = new LinkedHashMap<>();

    TestJarBuilder addFile(String path, byte[] bytes) {
        files.put(path, bytes);
        return this;
    }

    TestJarBuilder addText(String path, String text) {
        return addFile(path, text.getBytes(ISO_8859_1));
    }

    TestJarBuilder addClass(String name, String superclass, String... interfaces) {
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V1_8, Opcodes.ACC_PUBLIC, name, null, superclass, interfaces);
        return addFile(name + ".class", writer.toByteArray());
    }

    TestJarBuilder addRobot(String name, String version) {
        return addClass(name, "robocode/AdvancedRobot").addText(name + ".properties", "robot.version=" + version);
    }

    byte[] toByteArray() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTime(1_000_000_000_000L);
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    Path writeJar(Path path) throws IOException {
        return Files.write(path, toByteArray());
    }

    Path writeDirectory(Path root) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Files.createDirectories(root.resolve(file.getKey()).getParent());
            Files.write(root.resolve(file.getKey()), file.getValue());
        }
        return root;
    }
}
