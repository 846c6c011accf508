package sabot.sandbox.hooks;

/**
 * The longest prefix of a pattern that occurs in a text. Pattern-matching guns search their history for successively
 * shorter prefixes of one pattern, and one scan answers all of those searches.
 *
 * @param index the first occurrence of the prefix at or after {@code fromIndex}
 */
record LongestPrefix(String text, String pattern, int fromIndex, int length, int index) {
    static LongestPrefix find(String text, String pattern, int fromIndex) {
        int length = 0;
        int index = -1;
        while (length < pattern.length()) {
            int matchIndex = text.indexOf(pattern.substring(0, length + 1), Math.max(fromIndex, index + 1));
            if (matchIndex < 0) {
                break;
            }
            index = matchIndex;
            int maxLength = Math.min(pattern.length(), text.length() - index);
            do {
                length++;
            } while (length < maxLength && text.charAt(index + length) == pattern.charAt(length));
        }
        return new LongestPrefix(text, pattern, fromIndex, length, index);
    }

    /**
     * Returns whether this result also answers a search for {@code prefix}. A prefix shorter than {@code length} may
     * occur before {@code index}, so it needs a separate search.
     */
    boolean coversSearch(String otherText, String prefix, int otherFromIndex) {
        return fromIndex == otherFromIndex
                && prefix.length() >= length
                && pattern.startsWith(prefix)
                && text.equals(otherText);
    }

    /** Requires a non-empty {@code prefix} for which {@link #coversSearch} is true. */
    int indexOf(String prefix) {
        return prefix.length() == length ? index : -1;
    }
}
