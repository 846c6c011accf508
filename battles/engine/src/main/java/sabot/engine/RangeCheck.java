package sabot.engine;

/** Validates a number that a user supplied. */
public final class RangeCheck {
    private RangeCheck() {}

    /**
     * Checks that {@code value} is from {@code min} to {@code max}, both inclusive.
     *
     * @param description the subject of the error message, such as {@code "the number of jobs"}
     * @throws BadInputException if it is not
     */
    public static void requireRange(String description, long value, long min, long max) {
        if (value < min || value > max) {
            throw new BadInputException(description + " must be from " + min + " to " + max + ", not " + value);
        }
    }
}
