package sabot.control;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Random;
import robocode.control.RandomFactory;
import sabot.engine.BadInputException;
import sabot.engine.BattleRandom;

/**
 * Makes battles continue the stream of {@code RandomFactory}'s generator: reads its state before a battle, and writes
 * the advanced state back.
 */
final class RandomFactoryAdapter {
    /** The constant that {@code new Random(seed)} XORs with the seed to get its initial state. */
    private static final long SEED_MULTIPLIER = 0x5DEECE66DL;

    private RandomFactoryAdapter() {}

    static long getBattleSeed() {
        return BattleRandom.toBattleSeed(getStreamSeed());
    }

    /**
     * {@code RANDOMSEED} reseeds every battle. A subclass of {@code Random} has no readable state, so it only supplies
     * a seed.
     */
    private static long getStreamSeed() {
        String seedProperty = System.getProperty("RANDOMSEED", "none");
        if (!seedProperty.equals("none")) {
            try {
                return Long.parseLong(seedProperty.strip());
            } catch (NumberFormatException e) {
                throw new BadInputException("RANDOMSEED must be an integer, not " + seedProperty, e);
            }
        }
        Random generator = RandomFactory.getRandom();
        return generator.getClass() == Random.class ? readState(generator) ^ SEED_MULTIPLIER : generator.nextLong();
    }

    static void reseedGenerator(long nextSeed) {
        Random generator = RandomFactory.getRandom();
        if (generator.getClass() == Random.class) {
            generator.setSeed(nextSeed);
        }
    }

    /** In the documented serialized form, the state is the last field, followed by one end-of-block byte. */
    private static long readState(Random generator) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(generator);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return ByteBuffer.wrap(bytes.toByteArray()).getLong(bytes.size() - Long.BYTES - 1);
    }
}
