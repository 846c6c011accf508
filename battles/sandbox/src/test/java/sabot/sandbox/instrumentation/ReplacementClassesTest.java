package sabot.sandbox.instrumentation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Checks {@code allow-list.txt} against the JDK, so that no allowed use fails to link or lacks its hook. */
class ReplacementClassesTest {
    private static final Policy POLICY = Policy.SANDBOXED;

    static Set<String> getRenamedClasses() {
        return POLICY.getRenames().keySet();
    }

    static Set<String> getSubstitutedClasses() {
        return POLICY.getSubstitutes().keySet();
    }

    @ParameterizedTest
    @MethodSource("getRenamedClasses")
    void renamedClassHasEveryMemberAndInterfaceOfTheOriginal(String name) {
        Class<?> original = SharedClasses.findClass(name);
        Class<?> replacement = SharedClasses.findClass(POLICY.getRenames().get(name));
        Set<String> missing = describeMembers(original);
        assertFalse(missing.isEmpty());
        missing.removeAll(describeMembers(replacement));
        assertEquals(Set.of(), missing);
        assertTrue(original.getSuperclass().isAssignableFrom(replacement));
        Arrays.stream(original.getInterfaces())
                .forEach(type -> assertTrue(type.isAssignableFrom(replacement), type::getName));
    }

    @ParameterizedTest
    @MethodSource("getSubstitutedClasses")
    void substituteExtendsTheOriginalWithEveryAllowedConstructorAndNoOtherMember(String name) {
        Class<?> original = SharedClasses.findClass(name);
        Class<?> substitute = SharedClasses.findClass(POLICY.getSubstitute(name));
        assertSame(original, substitute.getSuperclass());
        Set<String> members = describeMembers(substitute);
        List<String> missing = getMembers(original)
                .filter(member -> member.isConstructor()
                        && !POLICY.findRule(member).equals(AllowListRule.DENIED)
                        && POLICY.findRule(member).action() != AllowListRule.Action.DENY)
                .map(MemberRef::getSignature)
                .filter(signature -> !members.contains(signature))
                .toList();
        assertEquals(List.of(), missing);
        members.removeAll(describeMembers(original));
        assertEquals(Set.of(), members, "a robot's subclass could call these");
    }

    /** A use that matches a rule but no overload of its hook would disable the robot. */
    @Test
    void everyHookedMemberExistsAndHasAHookForEachOverload() {
        List<String> errorMessages = new ArrayList<>();
        POLICY.getRulesByMemberName()
                .forEach((name, rules) -> rules.forEach(rule -> {
                    Class<?> owner = SharedClasses.findClass(rule.owner());
                    assertNotNull(owner, rule.owner());
                    if (!rule.includesSubtypes()
                            && getMembers(owner)
                                    .noneMatch(member -> member.name().equals(name) && rule.matches(member))) {
                        errorMessages.add("no such member: " + rule.owner() + "." + name + rule.parameterPrefix());
                    }
                    if (!rule.isAllowed() && rule.action() != AllowListRule.Action.DENY) {
                        getExecutables(owner)
                                .filter(executable ->
                                        toMemberRef(owner, executable).name().equals(name)
                                                && POLICY.findRule(toMemberRef(owner, executable))
                                                        .equals(rule))
                                .filter(executable -> !linksAfterInstrumentation(owner, executable))
                                .forEach(executable -> errorMessages.add("no hook: " + executable));
                    }
                }));
        assertEquals("", String.join("\n", errorMessages));
    }

    private static boolean linksAfterInstrumentation(Class<?> owner, java.lang.reflect.Executable executable) {
        MemberRef member = toMemberRef(owner, executable);
        int opcode = Modifier.isStatic(executable.getModifiers()) ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL;
        MethodNode method = new MethodNode();
        method.instructions.add(new MethodInsnNode(opcode, member.owner(), member.name(), member.descriptor()));
        new GuardPass(new RobotClasses(_ -> null), POLICY, method).run();
        return Arrays.stream(method.instructions.toArray())
                .filter(MethodInsnNode.class::isInstance)
                .map(call -> Instructions.toMemberRef((MethodInsnNode) call))
                .allMatch(call -> !call.name().equals("throwViolation")
                        && getMembers(SharedClasses.findClass(call.owner())).anyMatch(call::equals));
    }

    /** Returns the signatures of the accessible members, with the renamed classes under their new names. */
    private static Set<String> describeMembers(Class<?> type) {
        org.objectweb.asm.commons.SimpleRemapper remapper =
                new org.objectweb.asm.commons.SimpleRemapper(Opcodes.ASM9, POLICY.getRenames());
        return getMembers(type)
                .map(member -> member.name()
                        + (member.isField() ? member.descriptor() : remapper.mapMethodDesc(member.descriptor())))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static Stream<MemberRef> getMembers(Class<?> type) {
        return Stream.concat(
                getExecutables(type).map(executable -> toMemberRef(type, executable)),
                Arrays.stream(type.getFields())
                        .map(field -> MemberRef.of(type, field.getName(), Type.getDescriptor(field.getType()))));
    }

    private static Stream<java.lang.reflect.Executable> getExecutables(Class<?> type) {
        Stream<java.lang.reflect.Executable[]> declaredMethods = Stream.<Class<?>>iterate(
                        type, Objects::nonNull, Class::getSuperclass)
                .map(Class::getDeclaredMethods);
        return Stream.concat(Stream.of(type.getDeclaredConstructors(), type.getMethods()), declaredMethods)
                .flatMap(Arrays::stream)
                .filter(executable -> (executable.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0);
    }

    private static MemberRef toMemberRef(Class<?> owner, java.lang.reflect.Executable executable) {
        return executable instanceof Method method
                ? MemberRef.of(owner, method.getName(), Type.getMethodDescriptor(method))
                : MemberRef.of(
                        owner, MemberRef.CONSTRUCTOR, Type.getConstructorDescriptor((Constructor<?>) executable));
    }
}
