package sabot.host.recording;

/** Makes untrusted text safe to print on a terminal. */
public final class TerminalSanitizer {
    private TerminalSanitizer() {}

    /** Replaces whitespace with spaces, and other control and format characters with {@code ?}. */
    public static String sanitizeLine(String text) {
        StringBuilder sanitized = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            sanitized.append(Character.isWhitespace(c) ? ' ' : isControl(c) ? '?' : c);
        }
        return sanitized.toString();
    }

    /** Like {@link #sanitizeLine}, but keeps tabs, which indent stack traces. */
    public static String sanitizeIndentedLine(String text) {
        String[] parts = text.split("\t", -1);
        for (int i = 0; i < parts.length; i++) {
            parts[i] = sanitizeLine(parts[i]);
        }
        return String.join("\t", parts);
    }

    private static boolean isControl(char c) {
        return Character.isISOControl(c) || Character.getType(c) == Character.FORMAT;
    }
}
