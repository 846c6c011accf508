package sabot.sandbox.runtime;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sabot.sandbox.archive.RobotArchive;
import sabot.sandbox.instrumentation.ClassSummary;
import sabot.sandbox.instrumentation.Policy;
import sabot.sandbox.instrumentation.Rewriter;
import sabot.sandbox.instrumentation.RobotClasses;

/** Caches an archive's instrumented class files for all class loaders that define them. Thread-safe. */
final class InstrumentedClassCache {
    private static final String CLASS_SUFFIX = ".class";

    final RobotArchive archive;
    final Policy policy;

    private final RobotClasses classes;
    private final Rewriter rewriter;
    private final Map<String, byte[]> rewrittenClasses = new HashMap<>();

    InstrumentedClassCache(RobotArchive archive, Policy policy) {
        this.archive = archive;
        this.policy = policy;
        classes = new RobotClasses(this::readClass);
        List<String> names = archive.getPaths().stream()
                .filter(path -> path.endsWith(CLASS_SUFFIX) && !isKotlin(path))
                .map(path -> path.substring(0, path.length() - CLASS_SUFFIX.length()))
                .toList();
        rewriter = new Rewriter(classes, names, policy);
    }

    static byte @Nullable [] readFromClassPath(String path) {
        try (InputStream in = InstrumentedClassCache.class.getClassLoader().getResourceAsStream(path)) {
            return in == null ? null : in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the instrumented class file, or null if the class is not a robot class. */
    synchronized byte @Nullable [] getClassFile(String internalName) {
        byte[] classFile = rewrittenClasses.get(internalName);
        byte[] original = classFile == null ? classes.readClassFile(internalName) : null;
        if (original != null) {
            classFile = rewriter.rewrite(internalName, original);
            rewrittenClasses.put(internalName, classFile);
        }
        return classFile;
    }

    synchronized @Nullable ClassSummary getSummary(String internalName) {
        return classes.getSummary(internalName);
    }

    synchronized int getClassId(String internalName) {
        return classes.getClassId(internalName);
    }

    synchronized String getClassName(int classId) {
        return classes.getClassName(classId);
    }

    /** Kotlin's standard library is instrumented as part of each robot. Sabot's copy has priority, as in classic. */
    private byte @Nullable [] readClass(String path) {
        byte[] file = isKotlin(path) ? readFromClassPath(path) : null;
        if (file == null) {
            file = archive.readFile(path);
        }
        return file == null ? null : Rewriter.applyRenames(file, policy);
    }

    private static boolean isKotlin(String path) {
        return path.startsWith("kotlin/");
    }
}
