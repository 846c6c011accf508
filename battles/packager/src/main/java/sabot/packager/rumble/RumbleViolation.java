package sabot.packager.rumble;

/**
 * One reason why the rumble client rejects a robot. The names come from class files, so they are untrusted text.
 *
 * @param className the binary name of the robot's class that has the reference
 * @param line the source line of the reference; 0 if it is not in a method, or the class has no line numbers
 * @param kind how the class uses {@code reference}
 * @param reference a class, or a member such as {@code java.util.Scanner.<init>(File)}
 * @param advice how to avoid the reference; may be empty
 */
public record RumbleViolation(String className, int line, Kind kind, String reference, String advice) {
    /** The rule that a reference breaks. */
    public enum Kind {
        DENIED_USE("may not use"),
        DENIED_SUPERTYPE("may not extend or implement"),
        MISSING_CLASS("refers to the missing class");

        private final String phrase;

        Kind(String phrase) {
            this.phrase = phrase;
        }
    }

    /** Returns one line, such as {@code my.Moth, line 12: may not use java.lang.System.exit(int); throw ...}. */
    public String describe() {
        return className + (line > 0 ? ", line " + line : "") + ": " + kind.phrase + " " + reference
                + (advice.isEmpty() ? "" : "; " + advice);
    }
}
