package sabot.arena.store;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sabot.host.Entrant;

/** Makes equal labels unique by appending a suffix in brackets. */
public final class LabelSuffixes {
    /** Matches the jar of a compiled source. Its name is a hash, so it is useless in a label. */
    private static final Pattern COMPILED_JAR = Pattern.compile("\\p{XDigit}{64}\\.jar$");

    private LabelSuffixes() {}

    /**
     * Returns {@code labels}, with a suffix on each that occurs more than once. The suffix is the shortest end of the
     * path in {@code files} that is unique, or else the build id, or else a number.
     */
    public static List<String> makeUnique(List<String> labels, List<Entrant> entrants, List<Path> files) {
        List<String> uniqueLabels = new ArrayList<>(labels);
        for (List<Integer> indexes : groupDuplicates(labels)) {
            List<String> suffixes = createSuffixes(indexes, entrants, files);
            for (int i = 0; i < indexes.size(); i++) {
                uniqueLabels.set(indexes.get(i), labels.get(indexes.get(i)) + " [" + suffixes.get(i) + "]");
            }
        }
        return List.copyOf(uniqueLabels);
    }

    /** Returns the jar or class directory of the first member of {@code entrant}. */
    public static Path getLocation(Entrant entrant) {
        return Path.of(entrant.members().getFirst().robot().location());
    }

    /** Returns the indexes of each label that occurs more than once. */
    static Collection<List<Integer>> groupDuplicates(List<String> labels) {
        return IntStream.range(0, labels.size()).boxed().collect(Collectors.groupingBy(labels::get)).values().stream()
                .filter(indexes -> indexes.size() > 1)
                .toList();
    }

    private static List<String> createSuffixes(List<Integer> indexes, List<Entrant> entrants, List<Path> files) {
        int maxDepth = indexes.stream()
                .mapToInt(i -> files.get(i).getNameCount())
                .max()
                .orElseThrow();
        List<Function<Integer, String>> suffixFunctions = new ArrayList<>();
        IntStream.rangeClosed(1, maxDepth)
                .forEach(depth -> suffixFunctions.add(i -> getPathSuffix(files.get(i), depth)));
        suffixFunctions.add(i -> "build " + StoreKeys.shorten(StoreKeys.ofEntrant(entrants.get(i))));
        return suffixFunctions.stream()
                .map(function -> indexes.stream().map(function).toList())
                .filter(suffixes -> suffixes.stream().distinct().count() == suffixes.size())
                .filter(suffixes -> suffixes.stream().noneMatch(COMPILED_JAR.asPredicate()))
                .findFirst()
                .orElseGet(() -> IntStream.rangeClosed(1, indexes.size())
                        .mapToObj(Integer::toString)
                        .toList());
    }

    private static String getPathSuffix(Path file, int depth) {
        int nameCount = file.getNameCount();
        return nameCount <= depth
                ? file.toString()
                : file.subpath(nameCount - depth, nameCount).toString();
    }
}
