package sabot.viewer.report;

import org.apache.commons.math3.util.Precision;
import org.jspecify.annotations.Nullable;
import sabot.arena.stats.ConfidenceInterval;

/** A {@link ConfidenceInterval} rounded as commands print it, with null for an unknown bound because JSON has no NaN. */
record DisplayInterval(
        double value, @Nullable Double low, @Nullable Double high) {
    static DisplayInterval of(ConfidenceInterval interval) {
        return interval.hasBounds()
                ? new DisplayInterval(round(interval.value()), round(interval.low()), round(interval.high()))
                : new DisplayInterval(round(interval.value()), null, null);
    }

    /** Rounds to two decimals, half up. JavaScript's {@code toFixed} would round some ties, such as 1.005, down. */
    static double round(double value) {
        return Precision.round(value, 2);
    }
}
