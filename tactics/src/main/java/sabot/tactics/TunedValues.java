package sabot.tactics;

/**
 * Holds the parameter values of a tuned jar, in which this class is replaced. A data file is unsuitable: all versions
 * of a robot share one data directory, so the values would leak to the other versions.
 */
final class TunedValues {
    private TunedValues() {}

    static String text() {
        return "";
    }
}
