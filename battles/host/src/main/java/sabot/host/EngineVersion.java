package sabot.host;

import java.util.HexFormat;
import java.util.Random;

/**
 * The behaviour version, which identifies everything outside a {@link BattlePlan} that affects a battle. Results are
 * comparable only if their versions are equal.
 */
public final class EngineVersion {
    /** Incremented for any change to the rules, peers, allow-list or instruction costs that can change a battle. */
    private static final int REVISION = 2;

    private static final int SAMPLE_COUNT = 2000;

    private EngineVersion() {}

    public static String getVersion() {
        return REVISION + "-" + computeMathFingerprint();
    }

    /** Returns a hash of the {@link Math} functions whose last bit depends on the processor. */
    public static String computeMathFingerprint() {
        Random inputs = new Random(0);
        long fingerprint = 0;
        for (int i = 0; i < SAMPLE_COUNT; i++) {
            double x = inputs.nextDouble(-8, 8);
            double y = inputs.nextDouble(0.001, 1000);
            double[] results = {
                Math.sin(x), Math.cos(x), Math.tan(x), Math.asin(x / 8), Math.acos(x / 8), Math.atan2(x, y),
                        Math.hypot(x, y),
                Math.exp(x), Math.log(y), Math.log10(y), Math.pow(y, x), Math.sinh(x), Math.tanh(x), Math.cbrt(y)
            };
            for (double result : results) {
                fingerprint = Long.rotateLeft(fingerprint * 0x9E3779B97F4A7C15L, 23) ^ Double.doubleToLongBits(result);
            }
        }
        return HexFormat.of().toHexDigits(fingerprint);
    }
}
