package sabot.sandbox.hooks;

import sabot.engine.Angles;

/** Faster equivalents of the library methods in which rumble robots spend the most time. */
public final class FastPathHooks {
    /** Below this length, scanning the text is faster than a cache lookup. */
    private static final int MIN_CACHED_TEXT_LENGTH = 256;

    private FastPathHooks() {}

    public static double normalAbsoluteAngle(double radians) {
        return Angles.normalizeAbsolute(radians);
    }

    public static double normalRelativeAngle(double radians) {
        return Angles.normalizeRelative(radians);
    }

    public static int indexOf(String text, String pattern, int fromIndex) {
        if (text.length() < MIN_CACHED_TEXT_LENGTH || pattern.isEmpty()) {
            return text.indexOf(pattern, fromIndex);
        }
        HookState state = HookState.getCurrent();
        LongestPrefix cachedPrefix = state.longestPrefix;
        if (cachedPrefix == null || !cachedPrefix.coversSearch(text, pattern, fromIndex)) {
            cachedPrefix = LongestPrefix.find(text, pattern, fromIndex);
            state.longestPrefix = cachedPrefix;
        }
        return cachedPrefix.indexOf(pattern);
    }

    public static int lastIndexOf(String text, String pattern, int fromIndex) {
        if (text.length() < MIN_CACHED_TEXT_LENGTH) {
            return text.lastIndexOf(pattern, fromIndex);
        }
        HookState state = HookState.getCurrent();
        BackwardSearch search = state.backwardSearch;
        if (search == null || !search.text.equals(text)) {
            search = new BackwardSearch(text);
            state.backwardSearch = search;
        }
        return search.lastIndexOf(pattern, fromIndex);
    }

    public static int lastIndexOf(String text, String pattern) {
        return lastIndexOf(text, pattern, text.length());
    }

    /** {@code StringBuffer.toString} is cheap here, because the buffer caches its result until it is modified. */
    public static int lastIndexOf(StringBuffer text, String pattern, int fromIndex) {
        return lastIndexOf(text.toString(), pattern, fromIndex);
    }
}
