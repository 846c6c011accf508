package sabot.arena.store;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import sabot.common.Sha256;

/**
 * Hashes a sequence of values with SHA-256, identically on every machine. Variable-length values are length-prefixed,
 * so different sequences have different encodings.
 */
public final class KeyHasher {
    private static final int KEY_LENGTH = 32;

    private final MessageDigest digest = Sha256.createDigest();

    public KeyHasher add(long number) {
        digest.update(ByteBuffer.allocate(Long.BYTES).putLong(number).array());
        return this;
    }

    public KeyHasher add(boolean flag) {
        return add(flag ? 1 : 0);
    }

    public KeyHasher add(byte[] bytes) {
        add(bytes.length);
        digest.update(bytes);
        return this;
    }

    public KeyHasher add(String text) {
        return add(text.getBytes(StandardCharsets.UTF_8));
    }

    /**
     * Returns 128 bits of the hash encoded with the letters k to z, so that spreadsheets never parse a key as a number.
     */
    public String toKey() {
        byte[] hash = digest.digest();
        char[] letters = new char[KEY_LENGTH];
        for (int i = 0; i < KEY_LENGTH; i++) {
            letters[i] = (char) ('k' + ((hash[i / 2] >> (i % 2 * 4)) & 0xF));
        }
        return new String(letters);
    }

    /**
     * Returns 48 bits of the hash. That is the seed size of {@code java.util.Random}, and JSON and spreadsheets
     * represent it exactly.
     */
    public long toSeed() {
        return ByteBuffer.wrap(digest.digest()).getLong() >>> 16;
    }
}
