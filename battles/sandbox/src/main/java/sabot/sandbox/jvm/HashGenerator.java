package sabot.sandbox.jvm;

import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import jdk.internal.misc.Unsafe;

/**
 * Controls HotSpot's generator of identity hashes for the current thread. While it is constant, every object that is
 * hashed for the first time gets {@link #CONSTANT_HASH}, even inside the JDK, where no hook can assign a seeded hash. A
 * seeded sequence would not be reproducible, because class initialization and linkage draw from it in a cold JVM only.
 */
public final class HashGenerator {
    /** HotSpot's xorshift generator stays at zero, and reports that as this value: see synchronizer.cpp. */
    public static final int CONSTANT_HASH = 0xBAD;

    private static final Unsafe UNSAFE = JdkInternals.getUnsafe();
    private static final long NATIVE_THREAD_OFFSET = UNSAFE.objectFieldOffset(Thread.class, "eetop");
    private static final long STATE_OFFSET = BattleThread.call(new StateLocator());

    private HashGenerator() {}

    /** Makes the generator constant or random, and returns whether it was constant. Ignores a virtual thread. */
    public static boolean setConstant(boolean constant) {
        long nativeThread = UNSAFE.getLong(Thread.currentThread(), NATIVE_THREAD_OFFSET);
        if (nativeThread == 0) {
            return false;
        }
        long address = nativeThread + STATE_OFFSET;
        boolean wasConstant = (UNSAFE.getLong(address) | UNSAFE.getLong(address + Long.BYTES)) == 0;
        long state = constant ? 0 : ThreadLocalRandom.current().nextLong() | 1;
        UNSAFE.putLong(address, state);
        UNSAFE.putLong(address + Long.BYTES, Long.reverse(state));
        return wasConstant;
    }

    /** Finds the generator's state, which is its last four results, in the native thread structure. */
    private static final class StateLocator implements Supplier<Long> {
        private static final int MAX_OFFSET = 1400;

        @Override
        public Long get() {
            Unsafe unsafe = JdkInternals.getUnsafe();
            long nativeThread = unsafe.getLong(Thread.currentThread(), unsafe.objectFieldOffset(Thread.class, "eetop"));
            int[] state = new int[4];
            // The fields are declared in the order W, X, Y, Z, and W is the latest result: see thread.hpp.
            for (int i = 1; i <= state.length; i++) {
                state[i % state.length] = System.identityHashCode(new Object());
            }
            for (long offset = 0; offset < MAX_OFFSET; offset += Integer.BYTES) {
                boolean matches = true;
                for (int i = 0; i < state.length; i++) {
                    long address = nativeThread + offset + (long) i * Integer.BYTES;
                    matches &= (unsafe.getInt(address) & Integer.MAX_VALUE) == state[i];
                }
                if (matches) {
                    return offset;
                }
            }
            throw new IllegalStateException("Sabot needs a HotSpot JVM with JDK 25's identity hash generator");
        }
    }
}
