package sabot.sandbox.jvm;

import java.lang.reflect.Method;
import java.util.List;
import jdk.internal.misc.Unsafe;

/**
 * Exports the JDK-internal packages that battles need, which requires {@link #JVM_FLAG}, and accesses JDK-private
 * fields.
 */
public final class JdkInternals {
    public static final String JVM_FLAG = "--add-opens=java.base/java.lang=ALL-UNNAMED";

    private static boolean exported;

    private JdkInternals() {}

    /** Must be called before any use of a {@code jdk.internal} class. */
    public static synchronized void exportPackages() {
        if (exported) {
            return;
        }
        try {
            Method export = Module.class.getDeclaredMethod("implAddExports", String.class, Module.class);
            if (!export.trySetAccessible()) {
                throw new IllegalStateException("Sabot's battles need the JVM flag " + JVM_FLAG);
            }
            for (String name : List.of("jdk.internal.vm", "jdk.internal.misc")) {
                export.invoke(Object.class.getModule(), name, JdkInternals.class.getModule());
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Sabot cannot run on Java " + Runtime.version(), e);
        }
        exported = true;
    }

    static Unsafe getUnsafe() {
        exportPackages();
        return Unsafe.getUnsafe();
    }

    static Class<?> loadClass(String name) {
        try {
            return Class.forName(name, false, null);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("Sabot cannot run on Java " + Runtime.version(), e);
        }
    }

    /** Clears the JDK's cached constants of {@code type}, so that it calls {@code values()} again. */
    public static void clearEnumConstantCache(Class<?> type) {
        Unsafe unsafe = getUnsafe();
        for (String fieldName : List.of("enumConstants", "enumConstantDirectory")) {
            unsafe.putReferenceVolatile(type, unsafe.objectFieldOffset(Class.class, fieldName), null);
        }
    }
}
