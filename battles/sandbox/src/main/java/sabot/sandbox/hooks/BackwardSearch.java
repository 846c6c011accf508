package sabot.sandbox.hooks;

/**
 * Speeds up repeated {@code lastIndexOf} calls on one text. The JDK vectorizes only forward searches, so once the
 * searches have scanned as many characters as the text has, they run forwards on a reversed copy.
 */
final class BackwardSearch {
    final String text;
    private long scannedLength;
    private String reversed = "";

    BackwardSearch(String text) {
        this.text = text;
    }

    int lastIndexOf(String pattern, int fromIndex) {
        int lastStartIndex = text.length() - pattern.length();
        int startIndex = Math.min(fromIndex, lastStartIndex);
        if (startIndex < 0 || scannedLength < text.length()) {
            int foundIndex = text.lastIndexOf(pattern, fromIndex);
            scannedLength += Math.max(0, startIndex - foundIndex);
            return foundIndex;
        }
        reversed = reversed.isEmpty() ? reverse(text) : reversed;
        int mirroredIndex = reversed.indexOf(reverse(pattern), lastStartIndex - startIndex);
        return mirroredIndex < 0 ? -1 : lastStartIndex - mirroredIndex;
    }

    /** StringBuilder.reverse keeps surrogate pairs in order, but robots store arbitrary 16-bit values in strings. */
    private static String reverse(String text) {
        char[] characters = text.toCharArray();
        for (int left = 0, right = characters.length - 1; left < right; left++, right--) {
            char swapped = characters[left];
            characters[left] = characters[right];
            characters[right] = swapped;
        }
        return new String(characters);
    }
}
