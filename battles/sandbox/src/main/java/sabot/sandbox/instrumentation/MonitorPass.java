package sabot.sandbox.instrumentation;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Replaces a method's monitor instructions and {@code synchronized} modifier with hooks. All of a robot's threads run
 * on the battle thread, where a JVM monitor could only deadlock.
 */
final class MonitorPass {
    private final RobotClasses classes;
    private final ClassNode owner;
    private final MethodNode method;

    MonitorPass(RobotClasses classes, ClassNode owner, MethodNode method) {
        this.classes = classes;
        this.owner = owner;
        this.method = method;
    }

    void run() {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction.getOpcode() == Opcodes.MONITORENTER) {
                method.instructions.set(instruction, createEnterCall());
            } else if (instruction.getOpcode() == Opcodes.MONITOREXIT) {
                method.instructions.insert(instruction, createExitCall());
                method.instructions.set(instruction, new InsnNode(Opcodes.POP));
            }
        }
        if ((method.access & Opcodes.ACC_SYNCHRONIZED) != 0) {
            replaceMethodMonitor();
        }
    }

    private void replaceMethodMonitor() {
        method.access &= ~Opcodes.ACC_SYNCHRONIZED;
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (Instructions.isReturn(instruction)) {
                method.instructions.insertBefore(instruction, createExitCall());
            }
        }
        LabelNode start = new LabelNode();
        LabelNode handler = new LabelNode();
        method.instructions.insert(start);
        method.instructions.insert(createMethodEntry());
        method.instructions.add(handler);
        if (getClassVersion() >= Opcodes.V1_6) {
            method.instructions.add(new FrameNode(Opcodes.F_NEW, 0, null, 1, new Object[] {"java/lang/Throwable"}));
        }
        method.instructions.add(Instructions.of(createExitCall(), new InsnNode(Opcodes.ATHROW)));
        method.tryCatchBlocks.add(new TryCatchBlockNode(start, handler, handler, null));
    }

    private InsnList createMethodEntry() {
        if ((method.access & Opcodes.ACC_STATIC) == 0) {
            return Instructions.of(new VarInsnNode(Opcodes.ALOAD, 0), createEnterCall());
        }
        return getClassVersion() >= Opcodes.V1_5
                ? Instructions.of(new LdcInsnNode(Type.getObjectType(owner.name)), createEnterCall())
                : Instructions.callMeterHook("enterClassMonitor", classes.getClassId(owner.name));
    }

    private int getClassVersion() {
        return owner.version & 0xFFFF;
    }

    private static MethodInsnNode createEnterCall() {
        return Instructions.callStatic(Instructions.METER_HOOKS, "enterMonitor", "(Ljava/lang/Object;)V");
    }

    private static MethodInsnNode createExitCall() {
        return Instructions.callStatic(Instructions.METER_HOOKS, "exitMonitor", "()V");
    }
}
