package sabot.sandbox.runtime;

import java.io.IOException;

/**
 * One robot's use of its data quota. As in classic, every byte written is charged, truncating a file
 * refunds its length, and deleting one refunds nothing. The growth of a file is charged too if it is larger, which
 * happens when a stream writes beyond the end of a file that another stream has truncated.
 */
final class DataQuota {
    private final long limitBytes;
    private final TemporaryDataDirectory directory;
    private final RobotOutputStream console;
    /** Bytes charged minus bytes refunded. */
    private long chargedBytes;

    private boolean hasReportedQuotaExceeded;

    DataQuota(long limitBytes, TemporaryDataDirectory directory, RobotOutputStream console) {
        this.limitBytes = limitBytes;
        this.directory = directory;
        this.console = console;
    }

    /** Several instances of one robot share the directory, so its actual size limits each of them as well. */
    long getAvailableBytes() {
        return limitBytes - Math.max(directory.getInitialSize() + chargedBytes, directory.getSize());
    }

    /** Throws, and charges nothing, if {@code byteCount} exceeds the available bytes. */
    void charge(long byteCount) throws IOException {
        if (byteCount > getAvailableBytes()) {
            String message = "the data directory is at its quota of " + limitBytes + " bytes";
            if (!hasReportedQuotaExceeded) {
                console.printSystemMessage("SYSTEM: " + message);
                hasReportedQuotaExceeded = true;
            }
            throw new IOException(message);
        }
        chargedBytes += byteCount;
    }

    void refund(long byteCount) {
        chargedBytes -= byteCount;
    }
}
