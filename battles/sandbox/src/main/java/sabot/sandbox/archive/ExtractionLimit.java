package sabot.sandbox.archive;

import java.io.IOException;
import java.io.InputStream;
import sabot.engine.BadInputException;

/**
 * Limits the entries and bytes read from one jar or directory. It counts actual bytes, since the sizes in zip headers
 * are untrusted.
 */
public final class ExtractionLimit {
    private final String source;
    private int remainingBytes = RobotArchive.MAX_BYTES;
    private int remainingEntries = RobotArchive.MAX_ENTRIES;

    public ExtractionLimit(String source) {
        this.source = source;
    }

    public void countEntries(int count) {
        remainingEntries -= count;
        if (remainingEntries < 0) {
            throw new BadInputException(source + " holds more than " + RobotArchive.MAX_ENTRIES + " files");
        }
    }

    public byte[] readBytes(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(Math.max(0, remainingBytes) + 1);
        remainingBytes -= bytes.length;
        if (remainingBytes < 0) {
            throw new BadInputException(source + " unpacks to more than " + (RobotArchive.MAX_BYTES >> 20) + " MB");
        }
        return bytes;
    }
}
