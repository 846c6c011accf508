package sabot.host.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import robocode.BattleResults;
import sabot.common.Sha256;

/** Hashes every bit of a battle's trace and results. Equal battles have equal digests on Sabot and on classic. */
public final class BattleDigest {
    private static final int DIGEST_LENGTH_BYTES = 8;

    private final MessageDigest hash = Sha256.createDigest();
    private final ByteBuffer rowBuffer = ByteBuffer.allocate(TraceRows.COLUMNS.size() * Double.BYTES);

    public void addRow(double[] row) {
        for (double value : row) {
            rowBuffer.putLong(Double.doubleToLongBits(value));
        }
        hash.update(rowBuffer.flip());
        rowBuffer.clear();
    }

    /** Adds {@code results}, which are in entry order, and returns the digest as 16 hexadecimal digits. */
    public String finish(List<BattleResults> results) {
        results.forEach(result -> hash.update(ResultRows.of(result).toString().getBytes(UTF_8)));
        return HexFormat.of().formatHex(hash.digest(), 0, DIGEST_LENGTH_BYTES);
    }
}
