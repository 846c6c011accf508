package sabot.viewer.report;

import java.util.List;
import sabot.arena.IncidentCollector;
import sabot.arena.IncidentSummary;

/**
 * One kind of incident of one entry.
 *
 * @param description the incident in the battle with {@code battleId}, without the entry's label
 * @param battleCount the number of battles in which it occurred
 */
record IncidentRow(String label, String description, int battleCount, String battleId) {
    static List<IncidentRow> listAll(IncidentCollector collector) {
        return collector.getSummaries().stream().map(IncidentRow::from).toList();
    }

    private static IncidentRow from(IncidentSummary summary) {
        String label = summary.example().robotName();
        String description =
                summary.example().describe().substring(label.length()).strip();
        return new IncidentRow(label, description, summary.battleCount(), summary.battleId());
    }
}
