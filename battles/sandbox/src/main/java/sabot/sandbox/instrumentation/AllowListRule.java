package sabot.sandbox.instrumentation;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.objectweb.asm.Type;

/**
 * One rule of {@code allow-list.txt}: the action to apply to a use of a library member. That file defines the actions.
 *
 * @param includesSubtypes whether the rule also matches members that are referenced through a subtype of {@code owner}
 * @param parameterPrefix the start of the parameter lists that match, as in {@code (File,}; empty matches every
 *     overload
 * @param hookClass the internal name of the class whose static method the action calls
 * @param operandIndex the index of the operand that is passed to a filter or inspect hook; the receiver has index 0
 */
record AllowListRule(
        Action action,
        String owner,
        boolean includesSubtypes,
        String parameterPrefix,
        String hookClass,
        String hookName,
        int operandIndex) {
    enum Action {
        ALLOW,
        DENY,
        REPLACE,
        FILTER,
        OPEN,
        INSPECT,
        SUPPLY,
        AFTER
    }

    static final AllowListRule ALLOWED = new AllowListRule(Action.ALLOW, "", false, "", "", "", 0);
    static final AllowListRule DENIED = new AllowListRule(Action.DENY, "", false, "", "", "", 0);

    boolean isAllowed() {
        return action == Action.ALLOW;
    }

    AllowListRule withHookName(String name) {
        return new AllowListRule(action, owner, includesSubtypes, parameterPrefix, hookClass, name, operandIndex);
    }

    boolean matches(MemberRef member) {
        if (!parameterPrefix.isEmpty()
                && (member.isField() || !formatParameters(member).startsWith(parameterPrefix))) {
            return false;
        }
        return owner.equals(member.owner()) || (includesSubtypes && SharedClasses.isSubtype(member.owner(), owner));
    }

    private static String formatParameters(MemberRef method) {
        return Arrays.stream(Type.getArgumentTypes(method.descriptor()))
                .map(Type::getClassName)
                .map(name -> name.substring(name.lastIndexOf('.') + 1))
                .collect(Collectors.joining(",", "(", ")"));
    }
}
