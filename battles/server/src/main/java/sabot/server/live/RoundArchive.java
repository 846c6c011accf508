package sabot.server.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import sabot.viewer.PageJson;

/** Keeps a battle's finished rounds as compressed JSON, and evicts the oldest above a size limit. Not thread-safe. */
final class RoundArchive {
    private final long maxBytes;
    private final TreeMap<Integer, byte[]> roundsByIndex = new TreeMap<>();
    private long byteCount;

    RoundArchive(long maxBytes) {
        this.maxBytes = maxBytes;
    }

    /** Adds the next round. It is kept even if it alone exceeds {@code maxBytes}. */
    void addRound(int roundIndex, List<String> chunkJsons) {
        byte[] compressed = PageJson.compress(("[" + String.join(",", chunkJsons) + "]").getBytes(UTF_8));
        byteCount += compressed.length;
        while (byteCount > maxBytes && !roundsByIndex.isEmpty()) {
            byteCount -= roundsByIndex.pollFirstEntry().getValue().length;
        }
        roundsByIndex.put(roundIndex, compressed);
    }

    /** Returns the gzip-compressed JSON array of the round's chunks. */
    Optional<byte[]> findRound(int roundIndex) {
        return Optional.ofNullable(roundsByIndex.get(roundIndex));
    }

    /** Returns the index of the oldest round that has not been evicted. */
    int getFirstRoundIndex() {
        return roundsByIndex.isEmpty() ? 0 : roundsByIndex.firstKey();
    }
}
