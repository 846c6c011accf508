package sabot.packager.compiler;

/**
 * An error or warning about a source or chart. No component contains control characters.
 *
 * @param file the file's path as messages show it
 * @param line from 1; 0 if the message concerns the whole file
 * @param code the text of that line, shortened to 200 characters
 */
public record SourceMessage(String file, long line, String text, String code) {
    public SourceMessage {
        file = removeControlCharacters(file);
        text = removeControlCharacters(text);
        code = removeControlCharacters(code.substring(0, Math.min(code.length(), 200)));
    }

    /** Returns {@code FILE:LINE: TEXT}. */
    @Override
    public String toString() {
        return file + (line > 0 ? ":" + line : "") + ": " + text;
    }

    private static String removeControlCharacters(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }
}
