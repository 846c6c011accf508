package sabot.sandbox.instrumentation;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** The facts about one robot class that are needed to instrument the classes that refer to it. */
public final class ClassSummary {
    /** How a class's static fields are restored to their initial state between battles. */
    public enum StaticResetMode {
        /** The class has no static state, or only constants that are equal in every battle. */
        CONSTANT,
        /** The fields are reset to their initial values. */
        RESET,
        /** The fields are reset, and the static initializer runs again at the class's first use. */
        REINITIALIZED,
        /** Only the JVM can initialize the class, so its class loader is discarded after a battle that uses it. */
        NOT_RESETTABLE
    }

    /** A method's instruction count and the methods that it calls. */
    record MethodSummary(MemberRef method, int access, int instructionCount, List<MemberRef> calls) {}

    private static final String COLOR = "java/awt/Color";
    private static final Set<String> SERIAL_FIELDS = Set.of("serialVersionUID", "serialPersistentFields");

    final String name;
    final String superName;
    final List<String> interfaces;
    final List<MethodSummary> methods = new ArrayList<>();
    /** The target methods of the class's lambdas and method references. */
    final Set<MemberRef> referencedMethods = new HashSet<>();
    /** The names of the static fields that are not compile-time constants. */
    final Set<String> mutableStaticFields = new HashSet<>();

    private final Set<String> signatures = new HashSet<>();
    private final boolean isInterface;
    private final StaticResetMode staticResetMode;

    ClassSummary(byte[] classFile) {
        ClassNode node = new ClassNode();
        new ClassReader(classFile).accept(node, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        name = node.name;
        superName = node.superName == null ? "" : node.superName;
        interfaces = node.interfaces;
        isInterface = (node.access & Opcodes.ACC_INTERFACE) != 0;

        Set<String> writtenFields = new HashSet<>();
        boolean hasInitializer = false;
        boolean isConstant = true;
        for (MethodNode method : node.methods) {
            signatures.add(method.name + method.desc);
            Set<String> fieldWrites = summarizeMethod(method);
            writtenFields.addAll(fieldWrites);
            boolean isInitializer = method.name.equals(MemberRef.STATIC_INITIALIZER);
            hasInitializer |= isInitializer;
            isConstant &= isInitializer ? computesConstants(method) : fieldWrites.isEmpty();
        }
        for (FieldNode field : node.fields) {
            signatures.add(field.name + field.desc);
            boolean isFinal = (field.access & Opcodes.ACC_FINAL) != 0;
            if ((field.access & Opcodes.ACC_STATIC) != 0 && (!isFinal || writtenFields.contains(field.name))) {
                mutableStaticFields.add(field.name);
                isConstant &= isFinal;
            }
        }
        if (isConstant) {
            staticResetMode = StaticResetMode.CONSTANT;
        } else if (isInterface || (hasInitializer && SERIAL_FIELDS.stream().anyMatch(writtenFields::contains))) {
            staticResetMode = StaticResetMode.NOT_RESETTABLE;
        } else {
            staticResetMode = hasInitializer ? StaticResetMode.REINITIALIZED : StaticResetMode.RESET;
        }
    }

    public StaticResetMode getStaticResetMode() {
        return staticResetMode;
    }

    public String getSuperName() {
        return superName;
    }

    boolean isInterface() {
        return isInterface;
    }

    boolean declares(MemberRef member) {
        return signatures.contains(member.getSignature());
    }

    /** Adds {@code method} to {@link #methods}, and returns the names of this class's static fields that it writes. */
    private Set<String> summarizeMethod(MethodNode method) {
        Set<String> fieldWrites = new HashSet<>();
        List<MemberRef> calls = new ArrayList<>();
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof MethodInsnNode call) {
                calls.add(Instructions.toMemberRef(call));
            } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
                for (Object argument : dynamic.bsmArgs) {
                    if (argument instanceof Handle handle) {
                        referencedMethods.add(Instructions.toMemberRef(handle));
                    }
                }
            } else if (instruction instanceof FieldInsnNode field
                    && field.getOpcode() == Opcodes.PUTSTATIC
                    && field.owner.equals(name)) {
                fieldWrites.add(field.name);
            }
        }
        methods.add(new MethodSummary(
                new MemberRef(name, method.name, method.desc), method.access, method.instructions.size(), calls));
        return fieldWrites;
    }

    /** Returns whether {@code initializer} has no loop and computes only numbers, strings and colours. */
    private boolean computesConstants(MethodNode initializer) {
        for (AbstractInsnNode instruction : initializer.instructions) {
            if (!isConstantExpression(instruction, initializer)) {
                return false;
            }
        }
        return initializer.tryCatchBlocks.isEmpty() && extendsOnlyLibrary();
    }

    /**
     * Returns whether {@code instruction} may occur in a constant initializer. Uses no pattern switch, whose bootstrap
     * would slow every worker's start-up.
     */
    private boolean isConstantExpression(AbstractInsnNode instruction, MethodNode initializer) {
        int opcode = instruction.getOpcode();
        if (instruction instanceof FieldInsnNode field) {
            return field.owner.equals(name) || (field.owner.equals(COLOR) && opcode == Opcodes.GETSTATIC);
        }
        if (instruction instanceof MethodInsnNode call) {
            return (call.owner.equals("java/lang/Math") && !call.name.equals("random") && !call.name.endsWith("Exact"))
                    || (call.owner.equals(COLOR) && call.name.equals(MemberRef.CONSTRUCTOR))
                    || (call.owner.equals("java/lang/Class") && call.name.equals("desiredAssertionStatus"));
        }
        if (instruction instanceof JumpInsnNode jump) {
            return initializer.instructions.indexOf(jump.label) > initializer.instructions.indexOf(jump);
        }
        if (instruction instanceof TypeInsnNode type) {
            return opcode == Opcodes.NEW && type.desc.equals(COLOR);
        }
        return opcode < Opcodes.IFEQ || opcode == Opcodes.RETURN;
    }

    /**
     * Returns whether all direct supertypes are library types. Otherwise a field that is referenced through this class
     * may be declared in a robot supertype.
     */
    private boolean extendsOnlyLibrary() {
        return (isInterface || SharedClasses.isReserved(superName))
                && interfaces.stream().allMatch(SharedClasses::isReserved);
    }
}
