package sabot.sandbox.hooks;

import sabot.sandbox.runtime.Sandbox;

/** The hook that precedes each use of a member that the allow-list denies. */
public final class ViolationHook {
    private ViolationHook() {}

    @SuppressWarnings("DoNotCallSuggester")
    public static void throwViolation(String description) {
        throw Sandbox.getCurrent().reportViolation(description);
    }
}
