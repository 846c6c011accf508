package sabot.packager.release;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.InstructionAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Reads, creates and evaluates the instructions of constant expressions. */
public final class ConstantInstructions {
    private ConstantInstructions() {}

    /** Returns the constant that {@code instruction} pushes, or null if it pushes none or is null. */
    public static @Nullable Object getConstant(@Nullable AbstractInsnNode instruction) {
        int opcode = instruction == null ? Opcodes.NOP : instruction.getOpcode();
        if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5) {
            return opcode - Opcodes.ICONST_0;
        }
        if (opcode >= Opcodes.FCONST_0 && opcode <= Opcodes.FCONST_2) {
            return (float) (opcode - Opcodes.FCONST_0);
        }
        if (opcode == Opcodes.DCONST_0 || opcode == Opcodes.DCONST_1) {
            return (double) (opcode - Opcodes.DCONST_0);
        }
        if (instruction instanceof IntInsnNode push && opcode != Opcodes.NEWARRAY) {
            return push.operand;
        }
        return instruction instanceof LdcInsnNode load ? load.cst : null;
    }

    /** Returns the shortest instruction that pushes {@code value}. */
    static AbstractInsnNode createPush(Number value) {
        MethodNode method = new MethodNode();
        InstructionAdapter adapter = new InstructionAdapter(method);
        switch (value) {
            case Integer number -> adapter.iconst(number);
            case Long number -> adapter.lconst(number);
            case Float number -> adapter.fconst(number);
            default -> adapter.dconst(value.doubleValue());
        }
        AbstractInsnNode push = method.instructions.getFirst();
        method.instructions.remove(push);
        return push;
    }

    /** Returns the result of a negation or conversion, or null for any other {@code opcode}. */
    static @Nullable Number evaluate(int opcode, Number operand) {
        return switch (opcode) {
            case Opcodes.DNEG -> Double.valueOf(-operand.doubleValue());
            case Opcodes.INEG -> Integer.valueOf(-operand.intValue());
            case Opcodes.D2I -> Integer.valueOf(operand.intValue());
            case Opcodes.D2L, Opcodes.I2L -> Long.valueOf(operand.longValue());
            case Opcodes.D2F, Opcodes.I2F -> Float.valueOf(operand.floatValue());
            case Opcodes.I2D, Opcodes.F2D, Opcodes.L2D -> Double.valueOf(operand.doubleValue());
            default -> null;
        };
    }

    /** Returns the result of arithmetic on doubles or ints, or null for any other {@code opcode}, or if it would throw. */
    static @Nullable Number evaluate(int opcode, Number left, Number right) {
        return switch (opcode) {
            case Opcodes.DADD -> Double.valueOf(left.doubleValue() + right.doubleValue());
            case Opcodes.DSUB -> Double.valueOf(left.doubleValue() - right.doubleValue());
            case Opcodes.DMUL -> Double.valueOf(left.doubleValue() * right.doubleValue());
            case Opcodes.DDIV -> Double.valueOf(left.doubleValue() / right.doubleValue());
            case Opcodes.IADD -> Integer.valueOf(left.intValue() + right.intValue());
            case Opcodes.ISUB -> Integer.valueOf(left.intValue() - right.intValue());
            case Opcodes.IMUL -> Integer.valueOf(left.intValue() * right.intValue());
            case Opcodes.IDIV -> right.intValue() == 0 ? null : Integer.valueOf(left.intValue() / right.intValue());
            default -> null;
        };
    }
}
