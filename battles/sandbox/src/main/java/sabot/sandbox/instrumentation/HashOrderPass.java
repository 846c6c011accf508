package sabot.sandbox.instrumentation;

import java.util.List;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Inserts the hooks that hide the identity hashes of JVM-wide objects, such as the JDK's classes and enum constants:
 * after each insertion into a hash table, and after each computation of a hash code.
 */
final class HashOrderPass {
    private static final String TABLE_HOOKS = Policy.HOOK_PACKAGE + "HashOrderHooks";
    private static final String HASH_HOOKS = Policy.HOOK_PACKAGE + "IdentityHashHooks";
    private static final List<String> TABLE_TYPES = List.of("java/util/Map", "java/util/Set", "java/util/Dictionary");
    private static final Set<String> INSERTIONS =
            Set.of("add", "put", "putIfAbsent", "compute", "computeIfAbsent", "merge");
    private static final Set<String> BULK_INSERTIONS = Set.of("addAll", "putAll");

    private final RobotClasses classes;
    private final MethodNode method;

    HashOrderPass(RobotClasses classes, MethodNode method) {
        this.classes = classes;
        this.method = method;
    }

    void run() {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof MethodInsnNode call && call.getOpcode() != Opcodes.INVOKESTATIC) {
                instrumentCall(call);
            } else if (instruction instanceof InvokeDynamicInsnNode dynamic && isRecordHashCode(dynamic)) {
                method.instructions.insertBefore(dynamic, createRecordHashCode(dynamic));
                method.instructions.remove(dynamic);
            }
        }
    }

    private void instrumentCall(MethodInsnNode call) {
        List<Type> arguments = List.of(Type.getArgumentTypes(call.desc));
        boolean takesObject = !arguments.isEmpty() && arguments.getFirst().getSort() == Type.OBJECT;
        if (call.name.equals("hashCode") && call.desc.equals("()I")) {
            if (classes.getSummary(call.owner) == null && !call.owner.equals("java/lang/String")) {
                method.instructions.insertBefore(call, new InsnNode(Opcodes.DUP));
                method.instructions.insert(
                        call, Instructions.callStatic(HASH_HOOKS, "stabilizeHash", "(Ljava/lang/Object;I)I"));
            }
        } else if (INSERTIONS.contains(call.name) && takesObject && mayBeHashTable(call.owner)) {
            instrumentInsertion(call, arguments, "prepareInsertion");
        } else if (BULK_INSERTIONS.contains(call.name) && takesObject && mayBeHashTable(call.owner)) {
            instrumentInsertion(call, arguments, "prepareBulkInsertion");
        } else if (call.name.equals(MemberRef.CONSTRUCTOR) && takesObject && mayBeHashTable(call.owner)) {
            InsnList duplicate = Instructions.of(new InsnNode(Opcodes.DUP));
            method.instructions.insertBefore(call, Instructions.wrapWithSpill(method, arguments, duplicate));
            method.instructions.insert(call, callTableHook("stabilizeOrder"));
        } else if (call.name.equals("clone")
                && call.desc.equals("()Ljava/lang/Object;")
                && mayBeHashTable(call.owner)) {
            method.instructions.insert(
                    call, Instructions.of(new InsnNode(Opcodes.DUP), callTableHook("stabilizeOrder")));
        }
    }

    private boolean mayBeHashTable(String type) {
        return type.equals("java/util/Collection") || classes.isSubtypeOfAny(type, TABLE_TYPES);
    }

    /**
     * Surrounds {@code call} with {@code prepareHook} and {@code finishInsertion}. The result of {@code prepareHook}
     * stays on the operand stack, below the receiver, until the call returns.
     */
    private void instrumentInsertion(MethodInsnNode call, List<Type> arguments, String prepareHook) {
        int resultSize = Type.getReturnType(call.desc).getSize();
        if (resultSize > 1) {
            return;
        }
        InsnList prepareCode = Instructions.of(
                new InsnNode(Opcodes.DUP2),
                Instructions.callStatic(
                        TABLE_HOOKS, prepareHook, "(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;"),
                new InsnNode(Opcodes.DUP_X2),
                new InsnNode(Opcodes.POP));
        method.instructions.insertBefore(
                call, Instructions.wrapWithSpill(method, arguments.subList(1, arguments.size()), prepareCode));
        method.instructions.insert(call, callTableHook("finishInsertion"));
        if (resultSize == 1) {
            method.instructions.insert(call, new InsnNode(Opcodes.SWAP));
        }
    }

    private static MethodInsnNode callTableHook(String name) {
        return Instructions.callStatic(TABLE_HOOKS, name, "(Ljava/lang/Object;)V");
    }

    private static boolean isRecordHashCode(InvokeDynamicInsnNode dynamic) {
        return dynamic.bsm.getOwner().equals("java/lang/runtime/ObjectMethods") && dynamic.name.equals("hashCode");
    }

    /** Computes the JDK's function of the components, {@code 31 * hash + componentHash}, outside the JDK. */
    private static InsnList createRecordHashCode(InvokeDynamicInsnNode dynamic) {
        InsnList code = Instructions.of(new InsnNode(Opcodes.ICONST_0));
        for (Object argument : dynamic.bsmArgs) {
            if (argument instanceof Handle getter) {
                code.add(Instructions.of(
                        Instructions.pushInt(31),
                        new InsnNode(Opcodes.IMUL),
                        new InsnNode(Opcodes.SWAP),
                        new InsnNode(Opcodes.DUP_X1),
                        new FieldInsnNode(Opcodes.GETFIELD, getter.getOwner(), getter.getName(), getter.getDesc()),
                        callHashFunction(Type.getType(getter.getDesc())),
                        new InsnNode(Opcodes.IADD)));
            }
        }
        code.add(Instructions.of(new InsnNode(Opcodes.SWAP), new InsnNode(Opcodes.POP)));
        return code;
    }

    private static MethodInsnNode callHashFunction(Type type) {
        return switch (type.getSort()) {
            case Type.OBJECT, Type.ARRAY -> Instructions.callStatic(HASH_HOOKS, "computeHash", "(Ljava/lang/Object;)I");
            case Type.BOOLEAN -> Instructions.callStatic("java/lang/Boolean", "hashCode", "(Z)I");
            case Type.LONG -> Instructions.callStatic("java/lang/Long", "hashCode", "(J)I");
            case Type.FLOAT -> Instructions.callStatic("java/lang/Float", "hashCode", "(F)I");
            case Type.DOUBLE -> Instructions.callStatic("java/lang/Double", "hashCode", "(D)I");
            default -> Instructions.callStatic("java/lang/Integer", "hashCode", "(I)I");
        };
    }
}
