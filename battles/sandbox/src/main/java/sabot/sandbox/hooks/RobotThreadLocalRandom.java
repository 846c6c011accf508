package sabot.sandbox.hooks;

import java.util.Random;

/** Replaces {@code ThreadLocalRandom} with one seeded generator per robot. */
public final class RobotThreadLocalRandom extends Random {
    private RobotThreadLocalRandom() {
        super(RandomHooks.nextSeed());
    }

    public static RobotThreadLocalRandom current() {
        HookState state = HookState.getCurrent();
        if (state.threadLocalRandom == null) {
            state.threadLocalRandom = new RobotThreadLocalRandom();
        }
        return state.threadLocalRandom;
    }
}
