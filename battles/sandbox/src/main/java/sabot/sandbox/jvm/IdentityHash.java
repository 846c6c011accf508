package sabot.sandbox.jvm;

import jdk.internal.misc.Unsafe;

/**
 * Sets an object's identity hash before the JVM generates one. The hash is written to the object header, so it also
 * applies to arrays and enums, and inside the JDK's collections.
 */
public final class IdentityHash {
    // HotSpot's 64-bit header: see markWord.hpp.
    private static final int HASH_SHIFT = 11;
    private static final long HASH_MASK = 0x7FFF_FFFFL << HASH_SHIFT;
    private static final long MONITOR_BIT = 0b10;

    private static final Unsafe UNSAFE = JdkInternals.getUnsafe();

    // Not final, so that the JIT treats the header access as an ordinary memory access.
    @SuppressWarnings("FieldCanBeFinal")
    private static long headerOffset = 0;

    static {
        Object probe = new Object();
        int hash = System.identityHashCode(probe);
        if ((UNSAFE.getLong(probe, headerOffset) & HASH_MASK) >>> HASH_SHIFT != hash) {
            throw new IllegalStateException("Sabot needs a 64-bit HotSpot JVM with JDK 25's object headers");
        }
    }

    private IdentityHash() {}

    public static boolean isUnset(Object object) {
        return (UNSAFE.getLong(object, headerOffset) & (HASH_MASK | MONITOR_BIT)) == 0;
    }

    public static void setIfUnset(Object object, int hash) {
        // Zero means "no hash yet".
        long bits = Math.max(1L, hash & Integer.MAX_VALUE) << HASH_SHIFT;
        long header;
        do {
            header = UNSAFE.getLongVolatile(object, headerOffset);
        } while ((header & (HASH_MASK | MONITOR_BIT)) == 0
                && !UNSAFE.compareAndSetLong(object, headerOffset, header, header | bits));
    }
}
