package sabot.sandbox.hooks;

import java.security.SecureRandom;
import java.security.SecureRandomSpi;
import java.util.Arrays;
import java.util.Random;

/** Replaces {@code SecureRandom} with a generator that is seeded from the battle. */
public class RobotSecureRandom extends SecureRandom {
    public RobotSecureRandom() {
        super(new SeededEngine(), null);
    }

    @SuppressWarnings("this-escape")
    public RobotSecureRandom(byte[] seed) {
        this();
        super.setSeed(seed);
    }

    private static final class SeededEngine extends SecureRandomSpi {
        private final Random random = new Random(RandomHooks.nextSeed());

        @Override
        protected void engineSetSeed(byte[] seed) {
            random.setSeed(random.nextLong() + Arrays.hashCode(seed));
        }

        @Override
        protected void engineNextBytes(byte[] bytes) {
            random.nextBytes(bytes);
        }

        @Override
        protected byte[] engineGenerateSeed(int byteCount) {
            byte[] seed = new byte[byteCount];
            random.nextBytes(seed);
            return seed;
        }
    }
}
