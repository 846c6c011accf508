package sabot.packager.rumble;

import java.lang.reflect.Member;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sabot.sandbox.archive.ClassFileInspector;
import sabot.sandbox.archive.ClassPathRoot;

/** Resolves class names as the rumble client does: to the robot's own files, or to the JDK, Kotlin and the Robocode API. */
final class RobotTypeHierarchy {
    /** The client never loads a class with one of these prefixes from the robot's files. */
    private static final List<String> PLATFORM_PREFIXES = List.of("java.", "javax.", "kotlin.", "robocode");

    private final ClassPathRoot files;
    private final Map<String, Set<String>> platformSupertypesByClass = new HashMap<>();

    RobotTypeHierarchy(ClassPathRoot files) {
        this.files = files;
    }

    /** Returns the class file of {@code className}, or null if it is not one of the robot's classes. */
    byte @Nullable [] readRobotClass(String className) {
        return hasPlatformPrefix(className) ? null : files.readFile(className.replace('.', '/') + ".class");
    }

    boolean isRobotClass(String className) {
        return readRobotClass(className) != null;
    }

    /** Returns whether the client lacks {@code className}. Its JDK may differ from ours, so no platform class is missing. */
    boolean isMissing(String className) {
        boolean isInJdk = ClassFileInspector.findPlatformType(className)
                .filter(type -> type.getModule().isNamed())
                .isPresent();
        return !hasPlatformPrefix(className) && !isRobotClass(className) && !isInJdk;
    }

    /** Returns {@code className} if it is a platform type, or else the platform types that it inherits from through robot types. */
    Set<String> findNearestPlatformTypes(String className) {
        return platformSupertypesByClass.computeIfAbsent(className, this::collectPlatformTypes);
    }

    /** Returns the supertypes of the platform type {@code className} that declare a field or method called {@code memberName}. */
    static Stream<String> findDeclaringSupertypes(String className, String memberName) {
        return ClassFileInspector.findPlatformType(className).stream()
                .flatMap(RobotTypeHierarchy::streamSupertypes)
                .filter(type -> Stream.<Member[]>of(type.getDeclaredMethods(), type.getDeclaredFields())
                        .flatMap(Arrays::stream)
                        .anyMatch(member -> member.getName().equals(memberName)))
                .map(Class::getName);
    }

    private Set<String> collectPlatformTypes(String className) {
        Set<String> platformTypes = new TreeSet<>();
        Set<String> visitedNames = new HashSet<>(Set.of(className));
        Deque<String> pendingNames = new ArrayDeque<>(visitedNames);
        while (!pendingNames.isEmpty()) {
            String name = pendingNames.remove();
            byte[] classFile = readRobotClass(name);
            if (classFile == null) {
                platformTypes.add(name);
            } else {
                ClassFileInspector.readHeader(name, classFile).supertypes().stream()
                        .map(supertype -> supertype.replace('/', '.'))
                        .filter(visitedNames::add)
                        .forEach(pendingNames::add);
            }
        }
        return platformTypes;
    }

    private static Stream<Class<?>> streamSupertypes(Class<?> type) {
        return Stream.<Class<?>>concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                .flatMap(supertype -> Stream.concat(Stream.of(supertype), streamSupertypes(supertype)));
    }

    private static boolean hasPlatformPrefix(String className) {
        return PLATFORM_PREFIXES.stream().anyMatch(className::startsWith);
    }
}
