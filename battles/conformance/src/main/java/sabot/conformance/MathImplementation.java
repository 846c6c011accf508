package sabot.conformance;

import java.util.List;
import sabot.host.EngineVersion;

/**
 * The implementation of {@code Math}'s transcendental functions. Implementations differ in the last bit, which changes
 * battles.
 */
public enum MathImplementation {
    /** The JVM's intrinsics for this processor, which are the default. */
    NATIVE,
    /** The {@code StrictMath} algorithms, which give the same results on every processor. */
    PORTABLE;

    /** Returns a string that is equal in JVMs whose {@code Math} functions give equal results. */
    static String getFingerprint() {
        return "arithmetic " + EngineVersion.computeMathFingerprint();
    }

    List<String> getJvmFlags() {
        // Only x86 JVMs recognize UseLibmIntrinsic.
        return this == NATIVE
                ? List.of()
                : List.of(
                        "-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UnlockDiagnosticVMOptions", "-XX:-UseLibmIntrinsic");
    }
}
