package sabot.packager.release;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import sabot.common.JarWriter;
import sabot.engine.BadInputException;
import sabot.sandbox.archive.ClassFileInspector;
import sabot.sandbox.archive.ExtractionLimit;
import sabot.sandbox.archive.JarReader;
import sabot.tactics.Tuning;

/**
 * Converts a jar between its two forms. In the tunable form, classes call {@code Tuning.number}. In the folded form,
 * which is released, they hold constants, and the tunable form is nested in the jar so that it can be tuned again.
 */
public final class TunedClasses {
    /** The nested jar with the tunable form. With another extension, the rumble would count its code. */
    public static final String TUNABLE_JAR = "META-INF/sabot/tunable.bin";

    /** The internal name of the class whose only string constant holds the tuned values. */
    public static final String VALUES_CLASS = "sabot/tactics/TunedValues";

    private static final String TUNING_CLASS = Type.getInternalName(Tuning.class);

    private TunedClasses() {}

    public static boolean isTuningCall(AbstractInsnNode instruction) {
        return instruction instanceof MethodInsnNode call
                && call.owner.equals(TUNING_CLASS)
                && call.name.equals("number");
    }

    /** Returns {@code files} in the tunable form, which they may be in already. */
    public static SortedMap<String, byte[]> unfold(Map<String, byte[]> files) {
        SortedMap<String, byte[]> tunableFiles = new TreeMap<>(files);
        byte[] nestedJar = tunableFiles.remove(TUNABLE_JAR);
        if (nestedJar != null) {
            JarReader.readNestedJar(TUNABLE_JAR, nestedJar, new ExtractionLimit(TUNABLE_JAR))
                    .forEach((path, content) -> {
                        if (path.endsWith(".class")) {
                            tunableFiles.put(path, content);
                        }
                    });
        }
        return tunableFiles;
    }

    /** Returns the tuned values in the tunable form of a jar, as text by name; none if it was never tuned. */
    public static Map<String, String> readTunedValues(Map<String, byte[]> files) {
        Map<String, String> values = new LinkedHashMap<>();
        byte[] classFile = files.get(VALUES_CLASS + ".class");
        if (classFile != null) {
            parseClass(VALUES_CLASS + ".class", classFile)
                    .methods
                    .forEach(method -> method.instructions.forEach(node -> {
                        if (ConstantInstructions.getConstant(node) instanceof String text) {
                            text.replace(';', '\n')
                                    .lines()
                                    .map(pair -> pair.split("=", 2))
                                    .filter(pair -> pair.length == 2)
                                    .forEach(pair -> values.put(pair[0], pair[1]));
                        }
                    }));
        }
        return values;
    }

    /** Converts {@code files} from the tunable form to the folded form. Does nothing if they do not use tuning. */
    static void fold(SortedMap<String, byte[]> files) {
        if (!files.containsKey(TUNING_CLASS + ".class")) {
            return;
        }
        SortedMap<String, byte[]> tunableFiles = new TreeMap<>(files);
        tunableFiles.keySet().removeIf(path -> path.endsWith(".java"));
        ConstantFoldingPass foldingPass = new ConstantFoldingPass(readTunedValues(files));
        Map<String, ClassNode> classes = new TreeMap<>();
        files.keySet().stream()
                .filter(TunedClasses::isRobotCode)
                .forEach(path -> classes.put(path, parseClass(path, Objects.requireNonNull(files.get(path)))));
        Set<String> changedPaths = new HashSet<>();
        for (boolean isChanged = true; isChanged; ) {
            isChanged = false;
            for (Map.Entry<String, ClassNode> entry : classes.entrySet()) {
                if (foldingPass.foldClass(entry.getValue())) {
                    changedPaths.add(entry.getKey());
                    isChanged = true;
                }
            }
        }
        classes.keySet().retainAll(changedPaths);
        classes.forEach((path, type) -> {
            ClassWriter writer = new ClassWriter(0);
            type.accept(writer);
            files.put(path, writer.toByteArray());
        });
        // A call whose arguments are not constants remains.
        if (files.entrySet().stream()
                .filter(file -> isRobotCode(file.getKey()))
                .noneMatch(file -> ClassFileInspector.findReferencedClasses(file.getValue())
                        .contains(TUNING_CLASS))) {
            files.remove(TUNING_CLASS + ".class");
            files.remove(VALUES_CLASS + ".class");
        }
        files.put(TUNABLE_JAR, JarWriter.toBytes(tunableFiles));
    }

    private static boolean isRobotCode(String path) {
        return path.endsWith(".class")
                && !path.contains(".data/")
                && !path.equals(TUNING_CLASS + ".class")
                && !path.equals(VALUES_CLASS + ".class");
    }

    private static ClassNode parseClass(String path, byte[] classFile) {
        ClassNode type = new ClassNode();
        try {
            new ClassReader(classFile).accept(type, 0);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new BadInputException(path + " is damaged", e);
        }
        return type;
    }
}
