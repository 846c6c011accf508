package sabot.engine;

/** Caches the unit vector of a heading, and recomputes it only when the heading changes. */
final class HeadingVectorCache {
    private long headingBits;
    double east;
    double north = 1;

    HeadingVectorCache update(double headingRadians) {
        long bits = Double.doubleToRawLongBits(headingRadians);
        if (bits != headingBits) {
            headingBits = bits;
            east = Math.sin(headingRadians);
            north = Math.cos(headingRadians);
        }
        return this;
    }
}
