package sabot.host.catalog;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import sabot.engine.BadInputException;
import sabot.host.catalog.PathIndexer.Purpose;
import sabot.packager.project.ScanProblem;

/** Looks up robots and teams by name, in the search paths and then among the built-in ones. It reads them on demand. */
final class NameIndex {
    private static final Pattern WHITESPACE = Pattern.compile("\\s+");

    private final List<Path> searchPaths;
    private final CatalogOptions options;
    private final RobotIndex index = new RobotIndex();
    private final Map<String, RobotDescriptor> descriptorsByName = new HashMap<>();
    private boolean areSearchPathsIndexed;
    private boolean isBundleIndexed;

    NameIndex(List<Path> searchPaths, CatalogOptions options) {
        this.searchPaths = List.copyOf(searchPaths);
        this.options = options;
    }

    Optional<RobotDescriptor> findRobot(String name) {
        indexSearchPaths();
        // Unpacking the bundled jars takes much of a short command's run time, and most commands do not need them.
        if (name.strip().startsWith(BuiltInRobots.BUNDLED_PACKAGE)) {
            indexAll();
        }
        return Optional.ofNullable(descriptorsByName.get(normalizeWhitespace(name)));
    }

    List<RobotDescriptor> listRobots() {
        indexAll();
        return index.descriptors().stream()
                .filter(descriptor -> descriptor.equals(descriptorsByName.get(
                        normalizeWhitespace(descriptor.getLookupNames().getFirst()))))
                .sorted(Comparator.comparing(RobotDescriptor::className, String.CASE_INSENSITIVE_ORDER)
                        .thenComparing(RobotDescriptor::version, VersionComparator::compare))
                .toList();
    }

    List<String> getProblems() {
        indexAll();
        return index.problems().stream().map(ScanProblem::getMessage).toList();
    }

    /** Returns a descriptor for each item of the team's member list. */
    List<RobotDescriptor> findMembers(RobotDescriptor team) {
        if (team.getMemberNames().isEmpty()) {
            throw new BadInputException("team " + team.getName() + " has no team.members");
        }
        return team.getMemberNames().stream()
                .map(member -> findMember(team, member))
                .toList();
    }

    /** Returns a message suffix that names the invalid file which may hold {@code name}, or else similar names. */
    String formatHint(String name) {
        String className = NameSuggester.getClassName(name);
        for (String problem : getProblems()) {
            if (className.contains(".") && problem.replace('/', '.').contains(className)) {
                return "; " + problem;
            }
        }
        List<String> suggestions = NameSuggester.findSimilarNames(
                listRobots().stream().map(RobotDescriptor::getName).toList(), name);
        return suggestions.isEmpty() ? "" : "; did you mean " + String.join(" or ", suggestions) + "?";
    }

    private RobotDescriptor findMember(RobotDescriptor team, String member) {
        List<RobotDescriptor> localRobots = team.localRobots().stream()
                .filter(robot -> robot.className().equals(NameSuggester.getClassName(member)))
                .toList();
        return findFirst(localRobots, robot -> robot.nesting().equals(team.nesting()))
                .or(() -> findFirst(localRobots, robot -> robot.getName().equals(member)))
                .or(() -> localRobots.stream()
                        .reduce(NameIndex::selectHigherVersion)
                        .filter(_ -> !member.contains(" ")))
                .or(() -> findRobot(member).filter(robot -> !robot.team()))
                .or(() -> localRobots.stream().findFirst())
                .orElseThrow(() -> new BadInputException(
                        "team " + team.getName() + " has a missing member, " + member + formatHint(member)));
    }

    private void indexSearchPaths() {
        if (!areSearchPathsIndexed) {
            searchPaths.forEach(path -> addAll(PathIndexer.indexPath(path, Purpose.SEARCH_PATH, options)));
            addAll(BuiltInRobots.indexSamples());
            areSearchPathsIndexed = true;
        }
    }

    private void indexAll() {
        indexSearchPaths();
        if (!isBundleIndexed) {
            addAll(BuiltInRobots.indexBundledRobots());
            isBundleIndexed = true;
        }
    }

    private void addAll(RobotIndex addition) {
        index.addAll(addition);
        for (RobotDescriptor descriptor : addition.descriptors()) {
            for (String name : descriptor.getLookupNames()) {
                descriptorsByName.merge(normalizeWhitespace(name), descriptor, NameIndex::selectHigherVersion);
            }
        }
    }

    private static Optional<RobotDescriptor> findFirst(
            List<RobotDescriptor> descriptors, Predicate<RobotDescriptor> predicate) {
        return descriptors.stream().filter(predicate).findFirst();
    }

    private static String normalizeWhitespace(String name) {
        return WHITESPACE.matcher(name.strip()).replaceAll(" ");
    }

    private static RobotDescriptor selectHigherVersion(RobotDescriptor first, RobotDescriptor second) {
        return VersionComparator.compare(second.version(), first.version()) > 0 ? second : first;
    }
}
