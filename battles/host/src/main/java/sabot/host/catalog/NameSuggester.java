package sabot.host.catalog;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.text.similarity.LevenshteinDistance;
import sabot.common.RobotName;

/** Suggests corrections for a mistyped robot name. */
public final class NameSuggester {
    private static final int MAX_EDIT_DISTANCE = 2;
    private static final int MAX_SUGGESTIONS = 3;
    private static final int NO_MATCH = Integer.MAX_VALUE;
    private static final LevenshteinDistance LEVENSHTEIN = new LevenshteinDistance(MAX_EDIT_DISTANCE);

    private NameSuggester() {}

    /**
     * Returns up to three of {@code names} with the smallest edit distance to {@code query}, compared also without
     * version and package.
     */
    public static List<String> findSimilarNames(Collection<String> names, String query) {
        String lowerCaseQuery = query.toLowerCase(Locale.ROOT);
        List<Map.Entry<String, Integer>> matches = names.stream()
                .distinct()
                .map(name -> Map.entry(name, computeNameDistance(lowerCaseQuery, name.toLowerCase(Locale.ROOT))))
                .filter(entry -> entry.getValue() < NO_MATCH)
                .sorted(Comparator.comparing(Map.Entry::getValue))
                .limit(MAX_SUGGESTIONS)
                .toList();
        return matches.stream()
                .filter(entry -> entry.getValue().equals(matches.getFirst().getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static int computeNameDistance(String query, String name) {
        String queryClassName = getClassName(query);
        String className = getClassName(name);
        int distance = Math.min(computeEditDistance(query, name), computeEditDistance(queryClassName, className));
        int simpleNameDistance = computeEditDistance(getSimpleName(queryClassName), getSimpleName(className));
        if (simpleNameDistance < NO_MATCH && getSimpleName(queryClassName).length() > 2 * simpleNameDistance) {
            distance = Math.min(distance, simpleNameDistance + 1);
        }
        return distance == NO_MATCH && query.length() > 2 && name.contains(query) ? MAX_EDIT_DISTANCE + 2 : distance;
    }

    private static int computeEditDistance(String a, String b) {
        int distance = LEVENSHTEIN.apply(a, b);
        return distance < 0 ? NO_MATCH : distance;
    }

    static String getClassName(String name) {
        return RobotName.parse(name).className();
    }

    private static String getSimpleName(String className) {
        return className.substring(className.lastIndexOf('.') + 1);
    }
}
