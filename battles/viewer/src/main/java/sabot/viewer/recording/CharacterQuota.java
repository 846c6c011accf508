package sabot.viewer.recording;

/** Limits the characters of one kind of output that a robot adds to a round's recording, which bounds the page size. */
final class CharacterQuota {
    private final Runnable onExhausted;
    private long remainingCount;

    CharacterQuota(long characterCount, Runnable onExhausted) {
        this.remainingCount = characterCount;
        this.onExhausted = onExhausted;
    }

    /** Consumes up to {@code characterCount} characters, and returns the number granted. */
    int consume(int characterCount) {
        if (remainingCount < 0) {
            return 0;
        }
        int grantedCount = (int) Math.min(characterCount, remainingCount);
        remainingCount -= characterCount;
        if (remainingCount < 0) {
            onExhausted.run();
        }
        return grantedCount;
    }

    boolean tryConsume(int characterCount) {
        return consume(characterCount) == characterCount;
    }
}
