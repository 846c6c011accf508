package sabot.packager.release;

import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.attribute.CodeAttribute;
import java.nio.ByteBuffer;
import java.util.Map;

/** Measures class files. */
public final class CodeMetrics {
    private static final int MAJOR_VERSION_OFFSET = 6;
    private static final int MAJOR_VERSION_MINUS_RELEASE = 44;

    private CodeMetrics() {}

    /** Returns the rumble's code size of {@code files}: the bytes of instructions in all methods of all classes. */
    public static long measureCodeSize(Map<String, byte[]> files) {
        return files.entrySet().stream()
                .filter(file -> file.getKey().endsWith(".class"))
                .mapToLong(file -> measureCodeSize(file.getValue()))
                .sum();
    }

    /** Returns the Java release that {@code classFile} needs, such as 8; 0 if it is no class file. */
    static int getJavaRelease(byte[] classFile) {
        ByteBuffer header = ByteBuffer.wrap(classFile);
        return classFile.length < Long.BYTES || header.getInt() != ClassFile.MAGIC_NUMBER
                ? 0
                : header.getShort(MAJOR_VERSION_OFFSET) - MAJOR_VERSION_MINUS_RELEASE;
    }

    private static long measureCodeSize(byte[] classFile) {
        try {
            return ClassFile.of().parse(classFile).methods().stream()
                    .flatMap(method -> method.findAttribute(Attributes.code()).stream())
                    .mapToLong(CodeAttribute::codeLength)
                    .sum();
        } catch (IllegalArgumentException _) {
            // Some robots store data in a file with this extension. It can never run as code.
            return 0;
        }
    }
}
