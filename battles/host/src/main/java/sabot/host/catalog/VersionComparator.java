package sabot.host.catalog;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Orders version strings as classic Robocode does. */
final class VersionComparator {
    private static final Pattern TOKEN = Pattern.compile("[0-9]{1,100}|[^0-9]+");
    private static final Pattern ROBOCODE_VERSION =
            Pattern.compile("(\\d{1,9}(?:\\.\\d{1,9}){1,3})(\\s?(?:[aA]lpha|[bB]eta)(?:\\s?\\d+)?)?");
    private static final int[] MIN_VERSION_CREATING_DATA_FILES = {1, 8, 2, 0};

    private VersionComparator() {}

    /** Compares two robot versions. The empty string, meaning no version, is the highest. */
    static int compare(String a, String b) {
        if (a.isEmpty() || b.isEmpty()) {
            return Boolean.compare(a.isEmpty(), b.isEmpty());
        }
        return a.contains(".") && b.contains(".")
                ? Arrays.compare(a.split("\\.+", -1), b.split("\\.+", -1), VersionComparator::compareAlphanumeric)
                : compareAlphanumeric(a, b);
    }

    /**
     * Returns whether {@code robocodeVersion} is 1.8.2.0 or later. Like classic, treats an unparsable version as later.
     */
    static boolean createsDataFiles(String robocodeVersion) {
        Matcher matcher = ROBOCODE_VERSION.matcher(robocodeVersion);
        if (!matcher.matches()) {
            return true;
        }
        int[] parts = Arrays.stream(matcher.group(1).split("\\.", -1))
                .mapToInt(Integer::parseInt)
                .toArray();
        int order = Arrays.compare(
                Arrays.copyOf(parts, MIN_VERSION_CREATING_DATA_FILES.length), MIN_VERSION_CREATING_DATA_FILES);
        return order > 0 || (order == 0 && matcher.group(2) == null);
    }

    /** If one token list is a prefix of the other, the shorter is higher: 1.2 is higher than 1.2b. */
    private static int compareAlphanumeric(String a, String b) {
        List<String> tokensOfA =
                TOKEN.matcher(a).results().map(MatchResult::group).toList();
        List<String> tokensOfB =
                TOKEN.matcher(b).results().map(MatchResult::group).toList();
        for (int i = 0; i < tokensOfA.size() && i < tokensOfB.size(); i++) {
            int order = compareTokens(tokensOfA.get(i), tokensOfB.get(i));
            if (order != 0) {
                return order;
            }
        }
        return tokensOfB.size() - tokensOfA.size();
    }

    private static int compareTokens(String a, String b) {
        if (isNumber(a) && isNumber(b)) {
            return new BigInteger(a).compareTo(new BigInteger(b));
        }
        if (isNumber(a) || isNumber(b)) {
            return isNumber(a) ? -1 : 1;
        }
        int order = a.compareToIgnoreCase(b);
        return order != 0 ? order : a.compareTo(b);
    }

    private static boolean isNumber(String token) {
        return token.charAt(0) >= '0' && token.charAt(0) <= '9';
    }
}
