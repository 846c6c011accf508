package sabot.sandbox.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import robocode.robotinterfaces.IBasicRobot;
import robocode.robotinterfaces.ITeamRobot;
import sabot.engine.BadInputException;

/** Reads class file headers and constant pools without loading the classes. */
public final class ClassFileInspector {
    public enum RobotKind {
        OTHER,
        ROBOT,
        TEAM_ROBOT
    }

    public record ClassHeader(String name, boolean concrete, List<String> supertypes) {}

    private static final int UTF8_TAG = 1;
    private static final Pattern CLASS_IN_DESCRIPTOR = Pattern.compile("L([^;()\\[<]{1,300}+)[;<]");
    private static final Pattern CLASS_NAME = Pattern.compile("[\\p{javaJavaIdentifierPart}/]{1,300}");

    private ClassFileInspector() {}

    public static ClassHeader readHeader(String source, byte[] bytes) {
        try {
            ClassReader reader = new ClassReader(bytes);
            Deque<String> supertypes = new ArrayDeque<>(List.of(reader.getInterfaces()));
            if (reader.getSuperName() != null) {
                supertypes.add(reader.getSuperName());
            }
            return new ClassHeader(
                    requireNonNull(reader.getClassName()),
                    (reader.getAccess() & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_INTERFACE)) == 0,
                    List.copyOf(supertypes));
        } catch (RuntimeException e) {
            throw new BadInputException(source + " is a damaged class file, or one for a later Java", e);
        }
    }

    /** Classifies the class {@code internalName}, such as {@code my/Bot}, by its supertypes in {@code root}. */
    public static RobotKind getRobotKind(String internalName, ClassPathRoot root, String source) {
        RobotKind kind = RobotKind.OTHER;
        Deque<String> pendingTypes = new ArrayDeque<>(List.of(internalName));
        Set<String> visitedTypes = new HashSet<>();
        while (!pendingTypes.isEmpty()) {
            String type = pendingTypes.remove();
            if (type.startsWith("robocode/")) {
                RobotKind inherited = getApiTypeKind(type);
                kind = inherited.compareTo(kind) > 0 ? inherited : kind;
                continue;
            }
            byte[] bytes = !type.startsWith("java/") && visitedTypes.add(type) ? root.readFile(type + ".class") : null;
            if (bytes != null) {
                ClassHeader header = readHeader(source + ": " + type + ".class", bytes);
                if (type.equals(internalName)
                        && !(header.concrete() && header.name().equals(internalName))) {
                    return RobotKind.OTHER;
                }
                pendingTypes.addAll(header.supertypes());
            }
        }
        return kind;
    }

    /**
     * Returns each class name that the constant pool may refer to, in descriptors and strings too; none if the file is
     * damaged.
     */
    public static Set<String> findReferencedClasses(byte[] bytes) {
        Set<String> names = new HashSet<>();
        try {
            ClassReader reader = new ClassReader(bytes);
            for (int item = 1; item < reader.getItemCount(); item++) {
                int offset = reader.getItem(item);
                if (offset > 0 && bytes[offset - 1] == UTF8_TAG) {
                    String text = new String(bytes, offset + 2, reader.readUnsignedShort(offset), UTF_8);
                    names.add(text.replace('.', '/'));
                    for (Matcher matcher = CLASS_IN_DESCRIPTOR.matcher(text); matcher.find(); ) {
                        names.add(matcher.group(1));
                    }
                }
            }
        } catch (RuntimeException e) {
            return Set.of();
        }
        names.removeIf(name -> !CLASS_NAME.matcher(name).matches() || name.startsWith("/") || name.contains("//"));
        return names;
    }

    /**
     * Returns {@code classFiles} and every class file that they refer to, directly or not, by path.
     *
     * @param classPath returns the contents of a path such as {@code my/Gun.class}, or null
     */
    public static SortedMap<String, byte[]> collectReferencedClasses(
            Map<String, byte[]> classFiles, Function<String, byte @Nullable []> classPath) {
        SortedMap<String, byte[]> closure = new TreeMap<>(classFiles);
        Set<String> visitedPaths = new HashSet<>(classFiles.keySet());
        Deque<byte[]> pendingClasses = new ArrayDeque<>(classFiles.values());
        while (!pendingClasses.isEmpty()) {
            for (String name : findReferencedClasses(pendingClasses.remove())) {
                byte[] bytes = visitedPaths.add(name + ".class") ? classPath.apply(name + ".class") : null;
                if (bytes != null) {
                    closure.put(name + ".class", bytes);
                    pendingClasses.add(bytes);
                }
            }
        }
        return closure;
    }

    /** Finds a type of the JDK or the Robocode API by its internal name, without initializing it. */
    public static Optional<Class<?>> findPlatformType(String internalName) {
        try {
            return Optional.of(
                    Class.forName(internalName.replace('/', '.'), false, IBasicRobot.class.getClassLoader()));
        } catch (ClassNotFoundException | LinkageError _) {
            return Optional.empty();
        }
    }

    private static RobotKind getApiTypeKind(String internalName) {
        Class<?> type = findPlatformType(internalName).orElse(Object.class);
        if (ITeamRobot.class.isAssignableFrom(type)) {
            return RobotKind.TEAM_ROBOT;
        }
        return IBasicRobot.class.isAssignableFrom(type) ? RobotKind.ROBOT : RobotKind.OTHER;
    }
}
