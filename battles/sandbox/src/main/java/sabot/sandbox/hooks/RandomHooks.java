package sabot.sandbox.hooks;

import java.security.SecureRandom;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;
import sabot.sandbox.runtime.Sandbox;

/**
 * Hooks for random numbers. As in classic, {@code Math.random} and {@code Utils.getRandom} use the battle's generator;
 * all other sources use the robot's private generator.
 */
@SuppressWarnings("UnusedVariable")
public final class RandomHooks {
    private RandomHooks() {}

    public static double random() {
        return Sandbox.getCurrent().battleRandom.nextDouble();
    }

    public static Random getRandom() {
        return Sandbox.getCurrent().sharedRandom;
    }

    public static double nextPrivateDouble() {
        return Sandbox.getCurrent().privateRandom.nextDouble();
    }

    public static long nextSeed() {
        return Sandbox.getCurrent().privateRandom.nextLong();
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, Sandbox.getCurrent().privateRandom);
    }

    public static UUID randomUUID() {
        return new UUID((nextSeed() & ~0xF000L) | 0x4000L, (nextSeed() >>> 2) | Long.MIN_VALUE);
    }

    public static SecureRandom createSecureRandom() {
        return new RobotSecureRandom();
    }

    public static SecureRandom createSecureRandom(String algorithm) {
        return createSecureRandom();
    }

    public static SecureRandom createSecureRandom(String algorithm, String provider) {
        return createSecureRandom();
    }

    public static byte[] getSeed(int byteCount) {
        return createSecureRandom().generateSeed(byteCount);
    }

    public static RandomGenerator createGenerator() {
        return RandomGeneratorFactory.getDefault().create(nextSeed());
    }

    public static RandomGenerator createGenerator(String algorithm) {
        return algorithm.equals("SecureRandom")
                ? createSecureRandom()
                : RandomGeneratorFactory.of(algorithm).create(nextSeed());
    }
}
