package sabot.sandbox.runtime;

import java.util.Random;
import sabot.engine.BattleRandom;

/** A robot's view of the battle's generator, which forbids reseeding. */
final class SharedRandom extends Random {
    private final transient BattleRandom battleRandom;

    SharedRandom(BattleRandom battleRandom) {
        super(0);
        this.battleRandom = battleRandom;
    }

    @Override
    protected int next(int bits) {
        return battleRandom.next(bits);
    }

    @Override
    @SuppressWarnings("UnsynchronizedOverridesSynchronized")
    public double nextGaussian() {
        return battleRandom.nextGaussian();
    }

    @Override
    @SuppressWarnings("UnsynchronizedOverridesSynchronized")
    public void setSeed(long seed) {
        // Random's constructor calls this before the field is set.
        if (battleRandom != null) {
            throw Sandbox.getCurrent().reportViolation("setSeed on the battle's generator");
        }
    }

    /** Serializes as an independent generator, so that the battle generator's state is not exposed. */
    private Object writeReplace() {
        return new Random(Sandbox.getCurrent().privateRandom.nextLong());
    }
}
