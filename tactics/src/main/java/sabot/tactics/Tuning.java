package sabot.tactics;

/**
 * Declares the parameters that {@code sabot evolve} and {@code sabot tune} can change. Stateless.
 *
 * <pre>{@code private static final double RANGE = Tuning.number("range", 250, 100, 500);}</pre>
 */
public final class Tuning {
    /** The system property in which the tuner passes a candidate's values, as {@code name=value;name=value}. */
    public static final String PROPERTY = "sabot.tuning";

    private Tuning() {}

    /**
     * Returns the value of the parameter {@code name}: the tuner's candidate value, or else the tuned jar's, or else
     * {@code defaultValue}. The tuner finds these calls in the bytecode, so all four arguments must be compile-time
     * constants.
     *
     * @param min the lower bound, to which a candidate or tuned value is clamped
     * @param max the upper bound
     * @throws NumberFormatException if {@link #PROPERTY} gives {@code name} a value that is not a number
     */
    public static double number(String name, double defaultValue, double min, double max) {
        String values = ";" + System.getProperty(PROPERTY, TunedValues.text()) + ";";
        String key = ";" + name + "=";
        int keyIndex = values.indexOf(key);
        if (keyIndex < 0) {
            return defaultValue;
        }
        int start = keyIndex + key.length();
        return Math.max(min, Math.min(max, Double.parseDouble(values.substring(start, values.indexOf(';', start)))));
    }
}
