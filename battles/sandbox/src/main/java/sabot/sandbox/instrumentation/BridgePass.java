package sabot.sandbox.instrumentation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Generates bridge methods for calls that have no invoke instruction, so that later passes can instrument them: method
 * references, and library methods that a class inherits as its implementation of an interface. Forbids all other
 * dynamic linkage.
 */
final class BridgePass {
    private static final String LAMBDA_METAFACTORY = "java/lang/invoke/LambdaMetafactory";
    private static final String SWITCH_BOOTSTRAPS = "java/lang/runtime/SwitchBootstraps";
    private static final Set<String> ALLOWED_BOOTSTRAPS = Set.of(
            LAMBDA_METAFACTORY,
            SWITCH_BOOTSTRAPS,
            "java/lang/invoke/StringConcatFactory",
            "java/lang/runtime/ObjectMethods");
    /** The classes whose factory methods javac uses for an enum label in a pattern switch. */
    private static final Set<String> ENUM_LABEL_FACTORIES =
            Set.of("java/lang/constant/ClassDesc", "java/lang/Enum$EnumDesc");

    private final RobotClasses classes;
    private final Policy policy;
    private final ClassNode node;
    private final Predicate<MemberRef> needsInitialization;

    BridgePass(RobotClasses classes, Policy policy, ClassNode node, Predicate<MemberRef> needsInitialization) {
        this.classes = classes;
        this.policy = policy;
        this.node = node;
        this.needsInitialization = needsInitialization;
    }

    void run() {
        for (MethodNode method : List.copyOf(node.methods)) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof InvokeDynamicInsnNode dynamic) {
                    checkInvokeDynamic(method, dynamic);
                } else if (instruction instanceof LdcInsnNode load && !isAllowedConstant(load.cst)) {
                    method.instructions.insertBefore(load, Instructions.throwViolation("a method handle"));
                }
            }
        }
        if ((node.access & Opcodes.ACC_INTERFACE) == 0 && !policy.isTrusted()) {
            bridgeInheritedMethods();
        }
    }

    private void checkInvokeDynamic(MethodNode method, InvokeDynamicInsnNode dynamic) {
        String bootstrap = dynamic.bsm.getOwner();
        boolean allowed = ALLOWED_BOOTSTRAPS.contains(bootstrap) || policy.isTrusted();
        for (int i = 0; i < dynamic.bsmArgs.length; i++) {
            if (bootstrap.equals(LAMBDA_METAFACTORY)
                    && dynamic.bsmArgs[i] instanceof Handle target
                    && isMethodHandle(target)) {
                dynamic.bsmArgs[i] = bridgeMethodReference(target, dynamic);
            } else {
                allowed &= isAllowedConstant(dynamic.bsmArgs[i]);
            }
        }
        if (!allowed) {
            method.instructions.insertBefore(
                    dynamic, Instructions.throwViolation("invokedynamic through " + bootstrap.replace('/', '.')));
        } else if (bootstrap.equals(SWITCH_BOOTSTRAPS) && !policy.isTrusted() && switchesOnEnum(dynamic)) {
            // The call site caches the enum constants of its first execution, so they cannot be recreated.
            method.instructions.insertBefore(
                    dynamic, Instructions.callStatic(Instructions.METER_HOOKS, "markNotReusable", "()V"));
        }
    }

    private static boolean switchesOnEnum(InvokeDynamicInsnNode dynamic) {
        return dynamic.bsm.getName().equals("enumSwitch")
                || List.of(dynamic.bsmArgs).stream().anyMatch(ConstantDynamic.class::isInstance);
    }

    private boolean isAllowedConstant(Object constant) {
        if (policy.isTrusted()) {
            return true;
        }
        if (constant instanceof Handle handle) {
            return handle.getTag() == Opcodes.H_GETFIELD
                    ? handle.getOwner().equals(node.name)
                            && classes.findDeclaringClass(Instructions.toMemberRef(handle)) != null
                    : ENUM_LABEL_FACTORIES.contains(handle.getOwner())
                            && handle.getName().equals("of");
        }
        if (constant instanceof ConstantDynamic dynamic) {
            Handle bootstrap = dynamic.getBootstrapMethod();
            boolean allowed = bootstrap.getOwner().equals("java/lang/invoke/ConstantBootstraps")
                    && bootstrap.getName().equals("invoke");
            for (int i = 0; i < dynamic.getBootstrapMethodArgumentCount(); i++) {
                allowed &= isAllowedConstant(dynamic.getBootstrapMethodArgument(i));
            }
            return allowed;
        }
        return true;
    }

    private static boolean isMethodHandle(Handle handle) {
        return handle.getTag() >= Opcodes.H_INVOKEVIRTUAL;
    }

    private Handle bridgeMethodReference(Handle target, InvokeDynamicInsnNode dynamic) {
        MemberRef member = Instructions.toMemberRef(target);
        boolean triggersInitialization = target.getTag() == Opcodes.H_INVOKESTATIC || member.isConstructor();
        if (classes.findRule(member, policy).isAllowed()
                && policy.getSubstitute(member.owner()).equals(member.owner())
                && !(triggersInitialization && needsInitialization.test(member))) {
            return target;
        }
        List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(member.descriptor())));
        Type owner = Type.getObjectType(member.owner());
        if (!triggersInitialization) {
            // LambdaMetafactory requires the captured receiver's type to equal the bridge's parameter type.
            Type[] captured = Type.getArgumentTypes(dynamic.desc);
            parameters.addFirst(captured.length > 0 ? captured[0] : owner);
        }
        Type returnType = member.isConstructor() ? owner : Type.getReturnType(member.descriptor());
        MethodNode bridge = new MethodNode(
                Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC,
                MemberRef.SYNTHETIC_PREFIX + "call" + node.methods.size(),
                Type.getMethodDescriptor(returnType, parameters.toArray(Type[]::new)),
                null,
                null);
        if (member.isConstructor()) {
            bridge.instructions.add(
                    Instructions.of(new TypeInsnNode(Opcodes.NEW, member.owner()), new InsnNode(Opcodes.DUP)));
        }
        int opcode = switch (target.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
            case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
            default -> Opcodes.INVOKESPECIAL;
        };
        addForwardingMethod(
                bridge,
                parameters,
                new MethodInsnNode(opcode, member.owner(), member.name(), member.descriptor(), target.isInterface()));
        return new Handle(
                Opcodes.H_INVOKESTATIC,
                node.name,
                bridge.name,
                bridge.desc,
                (node.access & Opcodes.ACC_INTERFACE) != 0);
    }

    private void bridgeInheritedMethods() {
        Set<String> supertypes = classes.getLibrarySuperclassAndInterfaces(node.name);
        boolean extendsRestricted = !policy.allowsType(supertypes.iterator().next());
        List<MemberRef> candidates = new ArrayList<>();
        for (String type : supertypes.stream().skip(1).toList()) {
            ClassSummary summary = classes.getSummary(type);
            if (summary != null) {
                summary.methods.forEach(body -> candidates.add(body.method()));
            } else if (extendsRestricted) {
                candidates.addAll(SharedClasses.getMethods(type));
            }
        }
        candidates.sort(Comparator.comparing(MemberRef::getSignature));
        Set<String> bridgedSignatures = new HashSet<>();
        for (MemberRef candidate : candidates) {
            MemberRef method = candidate.withOwner(node.name);
            if (!isOverridden(method)
                    && !classes.findInheritedRule(method, policy).isAllowed()
                    && bridgedSignatures.add(method.getSignature())) {
                List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(method.descriptor())));
                parameters.addFirst(Type.getObjectType(node.name));
                addForwardingMethod(
                        new MethodNode(
                                Opcodes.ACC_PUBLIC | Opcodes.ACC_SYNTHETIC,
                                method.name(),
                                method.descriptor(),
                                null,
                                null),
                        parameters,
                        new MethodInsnNode(
                                Opcodes.INVOKESPECIAL, node.superName, method.name(), method.descriptor(), false));
            }
        }
    }

    /** Ignores private and static methods with the same signature, which do not override. */
    private boolean isOverridden(MemberRef method) {
        return classes.getSuperclassChain(node.name).stream()
                .flatMap(summary -> summary.methods.stream())
                .anyMatch(body -> body.method().getSignature().equals(method.getSignature())
                        && (body.access() & (Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC)) == Opcodes.ACC_PUBLIC);
    }

    private void addForwardingMethod(MethodNode bridge, List<Type> parameters, MethodInsnNode call) {
        for (Type parameter : parameters) {
            bridge.instructions.add(new VarInsnNode(parameter.getOpcode(Opcodes.ILOAD), bridge.maxLocals));
            bridge.maxLocals += parameter.getSize();
        }
        bridge.instructions.add(call);
        bridge.instructions.add(new InsnNode(Type.getReturnType(bridge.desc).getOpcode(Opcodes.IRETURN)));
        node.methods.add(bridge);
    }
}
