package sabot.sandbox.instrumentation;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Makes a class's static state resettable, so that the class and its compiled code can be reused across battles. The
 * static initializer becomes an ordinary method, which runs where the JVM would run it: before the class's first use.
 */
public final class StaticsPass {
    public static final String INITIALIZE_METHOD = MemberRef.SYNTHETIC_PREFIX + "initialize";
    public static final String RESET_METHOD = MemberRef.SYNTHETIC_PREFIX + "reset";

    private static final int SYNTHETIC_ACCESS = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;

    private final RobotClasses classes;
    private final ClassNode node;
    private final ClassSummary summary;
    private final Set<String> alreadyInitialized = new HashSet<>();

    StaticsPass(RobotClasses classes, ClassNode node, ClassSummary summary) {
        this.classes = classes;
        this.node = node;
        this.summary = summary;
        classes.getSuperclassChain(node.name).forEach(ancestor -> alreadyInitialized.add(ancestor.name));
    }

    /** Returns the class whose initialization must be checked before a static use of {@code member}, or null. */
    @Nullable
    String findClassToInitialize(MemberRef member) {
        ClassSummary declaringClass = classes.findDeclaringClass(member);
        return declaringClass == null ? null : findClassToInitialize(declaringClass.name);
    }

    void addInitializationChecks(MethodNode method) {
        Set<LabelNode> mergePoints = new HashSet<>();
        method.instructions.forEach(instruction -> mergePoints.addAll(Instructions.getJumpTargets(instruction)));
        method.tryCatchBlocks.forEach(block -> mergePoints.add(block.handler));
        Set<String> checkedClasses = new HashSet<>();
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof LabelNode label && mergePoints.contains(label)) {
                checkedClasses.clear();
            }
            String usedClass = findClassToInitialize(instruction);
            if (usedClass != null && checkedClasses.add(usedClass)) {
                // Stack maps identify an uninitialized object by the label of its NEW, so the check goes after it.
                if (instruction.getOpcode() == Opcodes.NEW) {
                    method.instructions.insert(instruction, createInitializationCheck(usedClass));
                } else {
                    method.instructions.insertBefore(instruction, createInitializationCheck(usedClass));
                }
            }
        }
        // The JDK calls values() by reflection, where no caller has an initialization check.
        if ((node.access & Opcodes.ACC_ENUM) != 0
                && method.name.equals("values")
                && classes.needsInitialization(node.name)) {
            method.instructions.insert(createInitializationCheck(node.name));
        }
    }

    void makeResettable() {
        MethodNode initializer = node.methods.stream()
                .filter(method -> method.name.equals(MemberRef.STATIC_INITIALIZER))
                .findFirst()
                .orElse(null);
        switch (summary.getStaticResetMode()) {
            case CONSTANT -> {}
            case NOT_RESETTABLE -> {
                if (initializer != null) {
                    initializer.instructions.insert(createInitializationCheck(summary.superName));
                    initializer.instructions.insert(
                            Instructions.callStatic(Instructions.METER_HOOKS, "markNotReusable", "()V"));
                }
            }
            case RESET, REINITIALIZED -> {
                if (initializer != null) {
                    initializer.name = INITIALIZE_METHOD;
                    initializer.access = SYNTHETIC_ACCESS;
                }
                addMethod(SYNTHETIC_ACCESS, RESET_METHOD, createFieldResets());
                addMethod(
                        Opcodes.ACC_STATIC,
                        MemberRef.STATIC_INITIALIZER,
                        Instructions.callMeterHook("registerStaticState", classes.getClassId(node.name)));
            }
        }
    }

    private @Nullable String findClassToInitialize(AbstractInsnNode instruction) {
        return switch (instruction.getOpcode()) {
            case Opcodes.NEW -> findClassToInitialize(((TypeInsnNode) instruction).desc);
            case Opcodes.INVOKESTATIC -> findClassToInitialize(Instructions.toMemberRef((MethodInsnNode) instruction));
            case Opcodes.GETSTATIC, Opcodes.PUTSTATIC -> {
                FieldInsnNode field = (FieldInsnNode) instruction;
                yield findClassToInitialize(new MemberRef(field.owner, field.name, field.desc));
            }
            default -> null;
        };
    }

    private @Nullable String findClassToInitialize(String name) {
        return !alreadyInitialized.contains(name) && classes.needsInitialization(name) ? name : null;
    }

    private InsnList createInitializationCheck(String name) {
        return Instructions.callMeterHook("ensureInitialized", classes.getClassId(name));
    }

    private InsnList createFieldResets() {
        InsnList code = new InsnList();
        for (FieldNode field : node.fields) {
            if ((field.access & Opcodes.ACC_STATIC) != 0 && summary.mutableStaticFields.contains(field.name)) {
                field.access &= ~Opcodes.ACC_FINAL;
                code.add(
                        field.value == null
                                ? new InsnNode(getDefaultValueOpcode(Type.getType(field.desc)))
                                : new LdcInsnNode(field.value));
                code.add(new FieldInsnNode(Opcodes.PUTSTATIC, node.name, field.name, field.desc));
            }
        }
        return code;
    }

    private static int getDefaultValueOpcode(Type type) {
        return switch (type.getSort()) {
            case Type.OBJECT, Type.ARRAY -> Opcodes.ACONST_NULL;
            case Type.LONG -> Opcodes.LCONST_0;
            case Type.FLOAT -> Opcodes.FCONST_0;
            case Type.DOUBLE -> Opcodes.DCONST_0;
            default -> Opcodes.ICONST_0;
        };
    }

    private void addMethod(int access, String name, InsnList code) {
        MethodNode method = new MethodNode(access, name, "()V", null, null);
        method.instructions.add(code);
        method.instructions.add(new InsnNode(Opcodes.RETURN));
        node.methods.add(method);
    }
}
