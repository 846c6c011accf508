package sabot.packager.release;

import static sabot.packager.release.ConstantInstructions.getConstant;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/**
 * Replaces each call of {@code Tuning.number} by its value, and then does what javac does with a literal: it evaluates
 * arithmetic on constants, and inlines {@code static final} fields.
 */
final class ConstantFoldingPass {
    private static final int TUNING_ARGUMENT_COUNT = 4;
    private static final String STATIC_INITIALIZER = "<clinit>";

    private final Map<String, String> tunedValues;
    private final Map<List<String>, Number> constantsByField = new HashMap<>();

    /** Creates the pass for the classes of one jar. A parameter that {@code tunedValues} lacks gets its default. */
    ConstantFoldingPass(Map<String, String> tunedValues) {
        this.tunedValues = tunedValues;
    }

    /** Makes one pass over {@code type}, and returns whether it changed. A change may enable more in any class. */
    boolean foldClass(ClassNode type) {
        boolean isChanged = false;
        for (MethodNode method : type.methods) {
            Set<LabelNode> boundaries = findBlockBoundaries(method);
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction.getOpcode() >= 0) {
                    isChanged |= foldInstruction(type, method, instruction, listOperands(instruction, boundaries));
                }
            }
        }
        if (isChanged) {
            type.methods.removeIf(method -> method.name.equals(STATIC_INITIALIZER)
                    && Stream.of(method.instructions.toArray())
                            .allMatch(node -> node.getOpcode() < 0 || node.getOpcode() == Opcodes.RETURN));
        }
        return isChanged;
    }

    /** Folds {@code instruction}, whose {@code operands} are the constant pushes before it, the last first. */
    private boolean foldInstruction(
            ClassNode type, MethodNode method, AbstractInsnNode instruction, List<AbstractInsnNode> operands) {
        if (instruction instanceof FieldInsnNode access && access.getOpcode() == Opcodes.GETSTATIC) {
            return replaceWithConstant(
                    method, instruction, List.of(), constantsByField.get(List.of(access.owner, access.name)));
        }
        if (operands.isEmpty() || !(getConstant(operands.getFirst()) instanceof Number lastOperand)) {
            return false;
        }
        if (instruction instanceof FieldInsnNode access && access.getOpcode() == Opcodes.PUTSTATIC) {
            return foldField(type, method, access, operands.getFirst(), lastOperand);
        }
        if (TunedClasses.isTuningCall(instruction)) {
            return operands.size() == TUNING_ARGUMENT_COUNT
                    && getConstant(operands.get(3)) instanceof String name
                    && getConstant(operands.get(2)) instanceof Double defaultValue
                    && getConstant(operands.get(1)) instanceof Double low
                    && replaceWithConstant(
                            method,
                            instruction,
                            operands,
                            getValue(name, defaultValue, low, lastOperand.doubleValue()));
        }
        int opcode = instruction.getOpcode();
        return replaceWithConstant(
                        method, instruction, operands.subList(0, 1), ConstantInstructions.evaluate(opcode, lastOperand))
                || (operands.size() > 1
                        && getConstant(operands.get(1)) instanceof Number left
                        && replaceWithConstant(
                                method,
                                instruction,
                                operands.subList(0, 2),
                                ConstantInstructions.evaluate(opcode, left, lastOperand)));
    }

    private double getValue(String name, double defaultValue, double low, double high) {
        String text = tunedValues.get(name);
        return text == null ? defaultValue : Math.max(low, Math.min(high, Double.parseDouble(text)));
    }

    /** Moves the only assignment of a {@code static final} field into its {@code ConstantValue} attribute. */
    private boolean foldField(
            ClassNode type, MethodNode method, FieldInsnNode assignment, AbstractInsnNode push, Number value) {
        FieldNode field = type.fields.stream()
                .filter(candidate -> candidate.name.equals(assignment.name) && type.name.equals(assignment.owner))
                .findFirst()
                .orElse(null);
        long assignmentCount = Stream.of(method.instructions.toArray())
                .filter(node -> node instanceof FieldInsnNode access
                        && access.getOpcode() == Opcodes.PUTSTATIC
                        && access.name.equals(assignment.name))
                .count();
        if (field == null
                || (field.access & Opcodes.ACC_FINAL) == 0
                || !method.name.equals(STATIC_INITIALIZER)
                || !method.tryCatchBlocks.isEmpty()
                || assignmentCount > 1) {
            return false;
        }
        field.value = value;
        constantsByField.put(List.of(type.name, field.name), value);
        method.instructions.remove(push);
        method.instructions.remove(assignment);
        return true;
    }

    private static boolean replaceWithConstant(
            MethodNode method, AbstractInsnNode instruction, List<AbstractInsnNode> operands, @Nullable Number result) {
        if (result != null) {
            operands.forEach(method.instructions::remove);
            method.instructions.set(instruction, ConstantInstructions.createPush(result));
        }
        return result != null;
    }

    private static List<AbstractInsnNode> listOperands(AbstractInsnNode instruction, Set<LabelNode> boundaries) {
        List<AbstractInsnNode> operands = new ArrayList<>();
        for (AbstractInsnNode node = instruction.getPrevious();
                node != null && operands.size() < TUNING_ARGUMENT_COUNT;
                node = node.getPrevious()) {
            if (getConstant(node) != null) {
                operands.add(node);
            } else if (node.getOpcode() >= 0
                    || node instanceof FrameNode
                    || (node instanceof LabelNode label && boundaries.contains(label))) {
                break;
            }
        }
        return operands;
    }

    /** Returns the labels that are jump targets or exception handlers, or delimit a try block. */
    private static Set<LabelNode> findBlockBoundaries(MethodNode method) {
        Set<LabelNode> labels = new HashSet<>();
        method.tryCatchBlocks.forEach(block -> labels.addAll(List.of(block.start, block.end, block.handler)));
        for (AbstractInsnNode node : method.instructions) {
            if (node instanceof JumpInsnNode jump) {
                labels.add(jump.label);
            } else if (node instanceof TableSwitchInsnNode table) {
                labels.add(table.dflt);
                labels.addAll(table.labels);
            } else if (node instanceof LookupSwitchInsnNode lookup) {
                labels.add(lookup.dflt);
                labels.addAll(lookup.labels);
            }
        }
        return labels;
    }
}
