package sabot.sandbox.hooks;

import java.io.InputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.security.PrivilegedAction;
import java.security.PrivilegedActionException;
import java.security.PrivilegedExceptionAction;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import sabot.sandbox.runtime.Sandbox;

/** Hooks for queries of the JVM. The results are equal on every machine, and the calls do not modify the JVM. */
@SuppressWarnings("UnusedVariable")
public final class SystemHooks {
    private static final long REPORTED_MEMORY_BYTES = 512L << 20;
    private static final Map<String, String> PROPERTIES = Map.of(
            "line.separator", "\n",
            "file.separator", "/",
            "path.separator", ":",
            "file.encoding", "UTF-8",
            "java.version", "25",
            "java.specification.version", "25",
            "os.name", "Sabot",
            "user.dir", "/");

    private SystemHooks() {}

    public static PrintStream out() {
        return Sandbox.getCurrent().getConsole();
    }

    public static PrintStream err() {
        return out();
    }

    public static InputStream in() {
        return InputStream.nullInputStream();
    }

    /** The {@code sabot.} properties belong to the calling robot, and hold its tuned values. */
    public static @Nullable String getProperty(String name) {
        return name.startsWith("sabot.") ? Sandbox.getCurrent().systemProperties.get(name) : PROPERTIES.get(name);
    }

    public static @Nullable String getProperty(String name, @Nullable String defaultValue) {
        String value = getProperty(name);
        return value != null ? value : defaultValue;
    }

    public static Properties getProperties() {
        Properties properties = new Properties();
        properties.putAll(new TreeMap<>(PROPERTIES));
        return properties;
    }

    public static @Nullable String getenv(String name) {
        return null;
    }

    public static Map<String, String> getenv() {
        return Map.of();
    }

    public static boolean getBoolean(String name) {
        return false;
    }

    public static @Nullable Integer getInteger(String name) {
        return null;
    }

    public static Integer getInteger(String name, int defaultValue) {
        return defaultValue;
    }

    public static @Nullable Integer getInteger(String name, @Nullable Integer defaultValue) {
        return defaultValue;
    }

    public static @Nullable Long getLong(String name) {
        return null;
    }

    public static Long getLong(String name, long defaultValue) {
        return defaultValue;
    }

    public static @Nullable Long getLong(String name, @Nullable Long defaultValue) {
        return defaultValue;
    }

    /** Replaces the getters of resources that a robot lacks: the terminal, the security manager, console input. */
    public static @Nullable Object returnNull() {
        return null;
    }

    public static @Nullable String readln(String prompt) {
        print(prompt);
        return null;
    }

    public static void print(@Nullable Object value) {
        out().print(String.valueOf(value));
    }

    public static void println(@Nullable Object value) {
        out().println(String.valueOf(value));
    }

    public static void println() {
        out().println();
    }

    public static Runtime.Version version() {
        return Runtime.Version.parse("25");
    }

    public static String lineSeparator() {
        return "\n";
    }

    public static void gc() {}

    public static void gc(Runtime runtime) {}

    public static void runFinalization() {}

    public static void runFinalization(Runtime runtime) {}

    public static long freeMemory(Runtime runtime) {
        return REPORTED_MEMORY_BYTES / 2;
    }

    public static long totalMemory(Runtime runtime) {
        return REPORTED_MEMORY_BYTES;
    }

    public static long maxMemory(Runtime runtime) {
        return REPORTED_MEMORY_BYTES;
    }

    public static int availableProcessors(Runtime runtime) {
        return 1;
    }

    /** Allocates on the heap, where the worker's memory limit applies. */
    public static ByteBuffer allocateDirect(int capacity) {
        return ByteBuffer.allocate(capacity);
    }

    public static <T> T doPrivileged(PrivilegedAction<T> action) {
        return action.run();
    }

    public static <T> T doPrivileged(PrivilegedExceptionAction<T> action) throws PrivilegedActionException {
        try {
            return action.run();
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new PrivilegedActionException(e);
        }
    }
}
