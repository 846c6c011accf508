package sabot.sandbox.instrumentation;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Looks up the uninstrumented classes that all robots share: the JDK, the Robocode API and Sabot. */
public final class SharedClasses {
    /** Robot classes in these packages are ignored, so that they cannot shadow shared classes. */
    private static final List<String> RESERVED_PREFIXES = List.of(
            "java/",
            "robocode/",
            "net/sf/robocode/",
            "gl4java/",
            "sabot/host/",
            "sabot/sandbox/",
            "sabot/common/",
            "sabot/engine/");

    private SharedClasses() {}

    /** Loads a class without initializing it. Returns null if it does not exist. */
    public static @Nullable Class<?> findClass(String internalName) {
        ClassLoader loader =
                isReserved(internalName) ? SharedClasses.class.getClassLoader() : ClassLoader.getPlatformClassLoader();
        try {
            return Class.forName(internalName.replace('/', '.'), false, loader);
        } catch (ClassNotFoundException | LinkageError _) {
            return null;
        }
    }

    static boolean isReserved(String internalName) {
        for (String prefix : RESERVED_PREFIXES) {
            if (internalName.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    static boolean isSubtype(String name, String supertypeName) {
        Class<?> type = findClass(name);
        Class<?> supertype = findClass(supertypeName);
        return type != null && supertype != null && supertype.isAssignableFrom(type);
    }

    /** Returns whether the owner of {@code member} declares or inherits it. */
    static boolean hasMember(MemberRef member) {
        return hasMember(findClass(member.owner()), member);
    }

    /** Returns whether {@code libraryClass} inherits {@code Object.hashCode}; false for null. */
    public static boolean hasIdentityHash(@Nullable Class<?> libraryClass) {
        for (Class<?> type = libraryClass; type != null; type = type.getSuperclass()) {
            if (type == Object.class) {
                return true;
            }
            // No robot base class overrides hashCode, and listing their methods would load AWT classes.
            boolean isRobotBase = Runnable.class.isAssignableFrom(type)
                    && type.getPackageName().equals("robocode");
            if (!isRobotBase && declaresMember(type, MemberRef.of(type, "hashCode", "()I"))) {
                return false;
            }
        }
        return false;
    }

    static List<MemberRef> getMethods(String name) {
        Class<?> type = findClass(name);
        return Arrays.stream(type == null ? new Method[0] : type.getMethods())
                .map(method -> new MemberRef(name, method.getName(), Type.getMethodDescriptor(method)))
                .toList();
    }

    private static boolean hasMember(@Nullable Class<?> type, MemberRef member) {
        return type != null
                && (declaresMember(type, member)
                        || hasMember(type.getSuperclass(), member)
                        || Arrays.stream(type.getInterfaces()).anyMatch(supertype -> hasMember(supertype, member)));
    }

    private static boolean declaresMember(Class<?> type, MemberRef member) {
        if (member.isField()) {
            return Arrays.stream(type.getDeclaredFields())
                    .anyMatch(field -> field.getName().equals(member.name()));
        }
        return Arrays.stream(type.getDeclaredMethods())
                .anyMatch(method -> method.getName().equals(member.name())
                        && Type.getMethodDescriptor(method).equals(member.descriptor()));
    }
}
