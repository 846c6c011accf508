package sabot.sandbox.instrumentation;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Surrounds each call to a JDK object that may synchronize on itself, such as a {@code Vector}, with hooks that make
 * the call respect the robot's own {@code synchronized} blocks. Runs only for a robot that can start threads.
 */
final class LibraryMonitorPass {
    private static final Set<String> THREAD_STARTERS = Set.of(
            "java/util/concurrent/Executors",
            "java/util/concurrent/CompletableFuture",
            "kotlin/concurrent/ThreadsKt",
            "kotlin/concurrent/TimersKt",
            Policy.HOOK_PACKAGE + "RobotTimer");
    private static final List<String> RECEIVER_TYPES =
            List.of("java/lang/Iterable", "java/util/Map", "java/util/Dictionary", "java/lang/StringBuffer");

    private LibraryMonitorPass() {}

    static boolean canStartThreads(ClassSummary summary) {
        return Stream.concat(
                        summary.referencedMethods.stream(),
                        summary.methods.stream().flatMap(method -> method.calls().stream()))
                .anyMatch(call -> call.owner().equals("java/lang/Thread")
                        ? call.isConstructor() || call.name().equals("startVirtualThread")
                        : THREAD_STARTERS.contains(call.owner()));
    }

    static void run(RobotClasses classes, MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof MethodInsnNode call
                    && call.getOpcode() != Opcodes.INVOKESTATIC
                    && !call.name.equals(MemberRef.CONSTRUCTOR)
                    && classes.isSubtypeOfAny(call.owner, RECEIVER_TYPES)) {
                InsnList hookCode = Instructions.of(
                        new InsnNode(Opcodes.DUP),
                        Instructions.callStatic(
                                Instructions.METER_HOOKS, "beforeSynchronizedLibraryCall", "(Ljava/lang/Object;)V"));
                List<Type> arguments = List.of(Type.getArgumentTypes(call.desc));
                method.instructions.insertBefore(call, Instructions.wrapWithSpill(method, arguments, hookCode));
                method.instructions.insert(
                        call, Instructions.callStatic(Instructions.METER_HOOKS, "afterSynchronizedLibraryCall", "()V"));
            }
        }
    }
}
