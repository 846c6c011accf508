package sabot.tuning;

import static sabot.packager.release.ConstantInstructions.getConstant;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import sabot.engine.BadInputException;
import sabot.host.ParameterValues;
import sabot.packager.release.TunedClasses;
import sabot.tactics.Tuning;

/**
 * Reads a bot's tunable parameters from its class files without executing them, and generates the class that holds
 * tuned values.
 */
final class TuningBytecode {
    static final String VALUES_FILE = TunedClasses.VALUES_CLASS + ".class";

    private TuningBytecode() {}

    /** Returns the parameters in file order, and in call order within each file. */
    static List<TunableParameter> findParameters(SortedMap<String, byte[]> files) {
        Map<String, TunableParameter> parametersByName = new LinkedHashMap<>();
        files.forEach((path, bytes) -> {
            for (AbstractInsnNode instruction : readInstructions(path, bytes)) {
                if (instruction instanceof MethodInsnNode call && TunedClasses.isTuningCall(call)) {
                    TunableParameter parameter = parseArguments(call, path);
                    if (!parametersByName
                            .computeIfAbsent(parameter.name(), _ -> parameter)
                            .equals(parameter)) {
                        throw new BadInputException(path + " declares the tunable parameter " + parameter.name()
                                + " again, with other values");
                    }
                }
            }
        });
        return List.copyOf(parametersByName.values());
    }

    /** Formats {@code values} in the syntax of {@link Tuning#PROPERTY}. */
    static String formatValues(Map<String, Double> values) {
        return new ParameterValues(values).format();
    }

    static byte[] generateValuesClass(Map<String, Double> values) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(
                Opcodes.V1_8,
                Opcodes.ACC_FINAL | Opcodes.ACC_SUPER,
                TunedClasses.VALUES_CLASS,
                null,
                "java/lang/Object",
                null);
        MethodVisitor method = writer.visitMethod(Opcodes.ACC_STATIC, "text", "()Ljava/lang/String;", null, null);
        method.visitLdcInsn(formatValues(values));
        method.visitInsn(Opcodes.ARETURN);
        method.visitMaxs(0, 0);
        return writer.toByteArray();
    }

    private static List<AbstractInsnNode> readInstructions(String path, byte[] file) {
        if (!path.endsWith(".class")) {
            return List.of();
        }
        ClassNode classNode = new ClassNode();
        try {
            new ClassReader(file).accept(classNode, ClassReader.SKIP_DEBUG);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new BadInputException(path + " is damaged", e);
        }
        List<AbstractInsnNode> instructions = new ArrayList<>();
        classNode.methods.forEach(method -> method.instructions.forEach(instructions::add));
        return instructions;
    }

    private static TunableParameter parseArguments(MethodInsnNode call, String path) {
        List<Object> constants = new ArrayList<>();
        AbstractInsnNode previous = call.getPrevious();
        for (; constants.size() < 4 && getConstant(previous) != null; previous = previous.getPrevious()) {
            constants.addFirst(Objects.requireNonNull(getConstant(previous)));
        }
        if (constants.size() == 4
                && constants.get(0) instanceof String name
                && constants.get(1) instanceof Double defaultValue
                && constants.get(2) instanceof Double low
                && constants.get(3) instanceof Double high) {
            return new TunableParameter(name, defaultValue, low, high);
        }
        throw new BadInputException(path + " calls Tuning.number with an argument that is not a constant");
    }
}
