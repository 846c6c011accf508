package sabot.sandbox.runtime;

import java.util.Arrays;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import sabot.sandbox.jvm.Fiber;

/**
 * Detects robot code that runs as a callback of a JDK method that holds a JVM monitor, such as the function of {@code
 * ConcurrentHashMap.compute}. Another fiber that entered the same monitor would block the battle thread forever. The
 * check inspects the call stack, since the JVM's own list of held monitors depends on JIT compilation.
 */
final class LibraryMonitors {
    private static final Pattern SYNCHRONIZED_METHOD = Pattern.compile(String.join(
            "|",
            "java\\.util\\.(Vector|Hashtable|Properties|Collections\\$Synchronized).*",
            "java\\.util\\.concurrent\\.ConcurrentHashMap\\.(compute.*|merge|putVal|replaceNode)",
            "java\\.util\\.concurrent\\.CopyOnWriteArrayList.*\\.(add.*|remove.*|bulkRemove|replaceAll|sort)",
            "java\\.io\\.(?!Object).*",
            "java\\.lang\\.StringBuffer.*"));
    private static final int ESTIMATED_FRAME_COUNT = 24;
    private static final StackWalker METHOD_WALKER = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    private static final StackWalker CLASS_WALKER = StackWalker.getInstance(
            Set.of(StackWalker.Option.RETAIN_CLASS_REFERENCE, StackWalker.Option.DROP_METHOD_INFO),
            ESTIMATED_FRAME_COUNT);
    private static final ClassValue<Boolean> HAS_SYNCHRONIZED_METHOD = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return Arrays.stream(type.getDeclaredMethods()).anyMatch(method -> isSynchronized(type, method.getName()));
        }
    };

    private LibraryMonitors() {}

    /** Runs at every thread switch, so method names are resolved only if a class on the stack is a candidate. */
    static boolean isHeldByCurrentFiber() {
        return hasJdkFrame(CLASS_WALKER, frame -> HAS_SYNCHRONIZED_METHOD.get(frame.getDeclaringClass()))
                && hasJdkFrame(
                        METHOD_WALKER, frame -> isSynchronized(frame.getDeclaringClass(), frame.getMethodName()));
    }

    private static boolean hasJdkFrame(StackWalker walker, Predicate<StackWalker.StackFrame> predicate) {
        return walker.walk(frames -> frames.takeWhile(frame -> frame.getDeclaringClass() != Fiber.class)
                .anyMatch(frame -> frame.getDeclaringClass().getClassLoader() == null && predicate.test(frame)));
    }

    private static boolean isSynchronized(Class<?> type, String methodName) {
        return SYNCHRONIZED_METHOD.matcher(type.getName() + "." + methodName).matches();
    }
}
