package sabot.cli;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import sabot.common.JarWriter;
import sabot.common.OutputFiles;
import sabot.sandbox.archive.RobotArchive;

/**
 * Adds stack maps to the launcher's copies of library jars that are built for Java 5. The ahead-of-time cache leaves out
 * classes without them, and loading and verifying picocli and ASM would then be the largest part of every start.
 */
public final class StackMapUpgrader {
    private static final int MAJOR_VERSION_OFFSET = 6;

    private StackMapUpgrader() {}

    /** Upgrades the jars whose paths are in {@code args}. They must be on the class path. */
    public static void main(String[] args) throws IOException {
        for (String path : args) {
            Path jar = Path.of(path);
            Map<String, byte[]> files = new TreeMap<>(RobotArchive.open(jar).getFiles());
            files.replaceAll((name, bytes) -> name.endsWith(".class") ? addStackMaps(bytes) : bytes);
            OutputFiles.writeAtomically(jar, JarWriter.toBytes(files));
        }
    }

    private static byte[] addStackMaps(byte[] classFile) {
        ByteBuffer upgraded = ByteBuffer.wrap(classFile.clone());
        if (upgraded.getShort(MAJOR_VERSION_OFFSET) >= Opcodes.V1_6) {
            return classFile;
        }
        upgraded.putShort(MAJOR_VERSION_OFFSET, (short) Opcodes.V1_6);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        new ClassReader(upgraded.array()).accept(writer, 0);
        return writer.toByteArray();
    }
}
