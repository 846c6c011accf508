package sabot.testkit;

import java.lang.reflect.Field;
import java.util.Random;
import robocode.control.RandomFactory;
import sabot.sandbox.hooks.RandomHooks;
import sabot.sandbox.runtime.Sandbox;

/**
 * The generator that {@code Utils.getRandom()} returns to uninstrumented robots. It delegates to the running battle's
 * generator, so such a robot draws the same numbers as its jar would.
 */
final class DelegatingRandom extends Random {
    private static final DelegatingRandom INSTANCE = new DelegatingRandom();

    private DelegatingRandom() {}

    /** Installs the generator, and seeds {@code Math.random()}, which cannot be redirected. */
    static void install(long seed) {
        RandomFactory.setRandom(INSTANCE);
        try {
            Field generator = Class.forName("java.lang.Math$RandomNumberGeneratorHolder")
                    .getDeclaredField("randomNumberGenerator");
            generator.setAccessible(true);
            ((Random) generator.get(null)).setSeed(~seed);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot seed Math.random() on this JDK", e);
        }
    }

    @Override
    protected int next(int bits) {
        return Sandbox.getCurrentOrNull() == null
                ? super.next(bits)
                : RandomHooks.getRandom().nextInt() >>> (Integer.SIZE - bits);
    }

    @Override
    public synchronized double nextGaussian() {
        return Sandbox.getCurrentOrNull() == null
                ? super.nextGaussian()
                : RandomHooks.getRandom().nextGaussian();
    }
}
