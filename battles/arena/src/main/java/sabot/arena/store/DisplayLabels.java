package sabot.arena.store;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sabot.host.Entrant;

/**
 * Computes the labels that tables and pages show for stored entries. Several builds can have the same stored label,
 * and those that occur in one league get a suffix. An instance caches its results, so it serves a single request.
 */
final class DisplayLabels {
    private final Database database;
    private final EntrantTable entrants;
    private final Set<String> duplicateLabels;
    private final Map<Long, Map<Long, String>> labelsByLeague = new HashMap<>();

    DisplayLabels(Database database, EntrantTable entrants) {
        this.database = database;
        this.entrants = entrants;
        duplicateLabels = Set.copyOf(database.queryList(
                "SELECT label FROM entrants GROUP BY label HAVING count(*) > 1", row -> row.getString(1)));
    }

    String getLabel(long leagueId, long entrantId) {
        String label = entrants.getLabel(entrantId);
        // Listing a league's entrants reads all its battles, which a unique label does not need.
        return duplicateLabels.contains(label)
                ? labelsByLeague
                        .computeIfAbsent(leagueId, this::computeLeagueLabels)
                        .getOrDefault(entrantId, label)
                : label;
    }

    /** Returns one unique label for each of the distinct {@code entrantIds}. */
    List<String> getLabels(List<Long> entrantIds) {
        List<String> labels =
                new ArrayList<>(entrantIds.stream().map(entrants::getLabel).toList());
        ComparisonTable comparisons = new ComparisonTable(database);
        LabelSuffixes.groupDuplicates(labels).stream()
                .flatMap(List::stream)
                .forEach(i -> comparisons.findLatestLabel(entrantIds.get(i)).ifPresent(label -> labels.set(i, label)));
        List<Entrant> builds = entrantIds.stream().map(entrants::get).toList();
        return LabelSuffixes.makeUnique(
                labels, builds, builds.stream().map(LabelSuffixes::getLocation).toList());
    }

    private Map<Long, String> computeLeagueLabels(long leagueId) {
        List<Long> ids = database.queryList(
                "SELECT DISTINCT s.entrant FROM battles b JOIN sides s ON s.battle = b.id WHERE b.league = ?",
                row -> row.getLong(1),
                leagueId);
        List<String> labels = getLabels(ids);
        Map<Long, String> labelsById = new HashMap<>();
        for (int i = 0; i < ids.size(); i++) {
            labelsById.put(ids.get(i), labels.get(i));
        }
        return labelsById;
    }
}
