package sabot.sandbox.instrumentation;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Applies the policy to each use of a library member in one method. A use that matches no overload of its rule's hook
 * is forbidden.
 */
final class GuardPass {
    private static final Type OBJECT = Type.getType(Object.class);

    private final RobotClasses classes;
    private final Policy policy;
    private final MethodNode method;

    private int pendingObjectAllocations;

    GuardPass(RobotClasses classes, Policy policy, MethodNode method) {
        this.classes = classes;
        this.policy = policy;
        this.method = method;
    }

    void run() {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof MethodInsnNode call && !(call instanceof Instructions.HookCall)) {
                guardCall(call);
            } else if (instruction instanceof FieldInsnNode field) {
                guardFieldAccess(field);
            } else if (instruction instanceof TypeInsnNode type && type.getOpcode() == Opcodes.NEW) {
                pendingObjectAllocations += type.desc.equals(OBJECT.getInternalName()) ? 1 : 0;
                type.desc = policy.getSubstitute(type.desc);
            }
        }
    }

    private void guardFieldAccess(FieldInsnNode access) {
        MemberRef field = new MemberRef(access.owner, access.name, access.desc);
        AllowListRule rule = classes.findRule(field, policy);
        if (rule.action() == AllowListRule.Action.REPLACE && access.getOpcode() == Opcodes.GETSTATIC) {
            method.instructions.set(
                    access, Instructions.callStatic(rule.hookClass(), rule.hookName(), "()" + access.desc));
        } else if (!rule.isAllowed()) {
            method.instructions.insertBefore(access, Instructions.throwViolation(field.toString()));
        }
    }

    private void guardCall(MethodInsnNode call) {
        MemberRef member = Instructions.toMemberRef(call);
        if (member.isConstructor() && call.owner.equals(OBJECT.getInternalName())) {
            // Every constructor chain ends in this call. The rule applies only to "new Object()".
            if (pendingObjectAllocations == 0) {
                return;
            }
            pendingObjectAllocations--;
        }
        AllowListRule rule = classes.findRule(member, policy);
        List<Type> operands = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
        if (call.getOpcode() != Opcodes.INVOKESTATIC && !member.isConstructor()) {
            operands.addFirst(Type.getObjectType(rule.owner().isEmpty() ? call.owner : rule.owner()));
        }
        boolean guarded = switch (rule.action()) {
            case ALLOW -> true;
            case DENY -> false;
            case REPLACE -> replaceCall(call, rule, operands);
            case FILTER, INSPECT -> passOperandToHook(call, rule, operands);
            case OPEN ->
                passOperandToHook(call, rule, operands)
                        && passResultToHook(call, rule.withHookName("registerReader"), operands);
            case SUPPLY -> appendArgument(call, rule);
            case AFTER -> passResultToHook(call, rule, operands);
        };
        if (!guarded) {
            method.instructions.insertBefore(call, Instructions.throwViolation(member.toString()));
        }
        if (member.isConstructor()) {
            call.owner = policy.getSubstitute(call.owner);
        }
    }

    private boolean replaceCall(MethodInsnNode call, AllowListRule rule, List<Type> operands) {
        MethodInsnNode hook = findHook(rule, operands);
        if (hook == null && operands.stream().allMatch(OBJECT::equals)) {
            hook = findHook(rule, List.of(Type.getType(Object[].class)));
            if (hook != null) {
                method.instructions.insertBefore(call, packInArray(operands));
            }
        }
        if (hook == null) {
            return false;
        }
        Type expectedType = Type.getReturnType(call.desc);
        if (!expectedType.equals(Type.getReturnType(hook.desc))) {
            method.instructions.insert(call, new TypeInsnNode(Opcodes.CHECKCAST, expectedType.getInternalName()));
        }
        method.instructions.set(call, hook);
        return true;
    }

    private boolean passOperandToHook(MethodInsnNode call, AllowListRule rule, List<Type> operands) {
        if (rule.operandIndex() >= operands.size()) {
            return false;
        }
        Type operand = operands.get(rule.operandIndex());
        boolean inspects = rule.action() == AllowListRule.Action.INSPECT;
        MethodInsnNode hook = findHook(rule, List.of(operand));
        if (hook == null && inspects && operand.getSort() >= Type.ARRAY) {
            hook = findHook(rule, List.of(OBJECT));
        }
        if (hook == null) {
            return false;
        }
        boolean hasReceiver = call.getOpcode() != Opcodes.INVOKESTATIC && !call.name.equals(MemberRef.CONSTRUCTOR);
        if (!inspects && !hasReceiver) {
            // The filter hook's result type selects the overload.
            Type[] parameters = Type.getArgumentTypes(call.desc);
            parameters[rule.operandIndex()] = Type.getReturnType(hook.desc);
            call.desc = Type.getMethodDescriptor(Type.getReturnType(call.desc), parameters);
        } else if (!inspects && rule.operandIndex() == 0) {
            // The filter hook returns a direct instance of the rule's class as the receiver.
            call.owner = rule.owner();
            call.itf = requireNonNull(SharedClasses.findClass(call.owner)).isInterface();
            call.setOpcode(call.itf ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL);
        }
        InsnList hookCode = inspects ? Instructions.of(new InsnNode(Opcodes.DUP), hook) : Instructions.of(hook);
        method.instructions.insertBefore(
                call,
                Instructions.wrapWithSpill(
                        method, operands.subList(rule.operandIndex() + 1, operands.size()), hookCode));
        return true;
    }

    private boolean appendArgument(MethodInsnNode call, AllowListRule rule) {
        MethodInsnNode hook = requireNonNull(findHook(rule, List.of()));
        method.instructions.insertBefore(call, hook);
        call.desc = call.desc.replace(")", Type.getReturnType(hook.desc) + ")");
        return true;
    }

    private boolean passResultToHook(MethodInsnNode call, AllowListRule rule, List<Type> operands) {
        MethodInsnNode hook = requireNonNull(findHook(rule, List.of(OBJECT)));
        if (call.name.equals(MemberRef.CONSTRUCTOR)) {
            method.instructions.insertBefore(
                    call, Instructions.wrapWithSpill(method, operands, Instructions.of(new InsnNode(Opcodes.DUP))));
            method.instructions.insert(call, hook);
        } else if (hook.desc.endsWith(")V")) {
            method.instructions.insert(call, Instructions.of(new InsnNode(Opcodes.DUP), hook));
        } else {
            method.instructions.insert(call, hook);
        }
        return true;
    }

    private static InsnList packInArray(List<Type> operands) {
        InsnList code = Instructions.of(
                Instructions.pushInt(operands.size()), new TypeInsnNode(Opcodes.ANEWARRAY, OBJECT.getInternalName()));
        for (int i = operands.size() - 1; i >= 0; i--) {
            code.add(Instructions.of(
                    new InsnNode(Opcodes.DUP_X1),
                    new InsnNode(Opcodes.SWAP),
                    Instructions.pushInt(i),
                    new InsnNode(Opcodes.SWAP),
                    new InsnNode(Opcodes.AASTORE)));
        }
        return code;
    }

    private static @Nullable MethodInsnNode findHook(AllowListRule rule, List<Type> parameters) {
        for (Method hook : requireNonNull(SharedClasses.findClass(rule.hookClass()), rule.hookClass())
                .getDeclaredMethods()) {
            if (Modifier.isPublic(hook.getModifiers())
                    && hook.getName().equals(rule.hookName())
                    && List.of(Type.getArgumentTypes(hook)).equals(parameters)) {
                return Instructions.callStatic(rule.hookClass(), hook.getName(), Type.getMethodDescriptor(hook));
            }
        }
        return null;
    }
}
