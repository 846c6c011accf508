package sabot.common;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** The hash function of content hashes, store keys and battle digests. */
public final class Sha256 {
    private Sha256() {}

    public static MessageDigest createDigest() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("the Java platform requires SHA-256", e);
        }
    }
}
