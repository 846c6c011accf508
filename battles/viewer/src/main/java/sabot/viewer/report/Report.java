package sabot.viewer.report;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sabot.arena.Contestant;
import sabot.arena.IncidentCollector;
import sabot.arena.ranking.Ranking;
import sabot.arena.store.League;
import sabot.arena.store.ResultStore;
import sabot.arena.store.StoredComparison;
import sabot.arena.store.StoredLeague;
import sabot.engine.BadInputException;
import sabot.viewer.HtmlOutputFile;
import sabot.viewer.PageTemplate;
import sabot.viewer.report.ReportSectionBuilder.ReportSection;

/** A report that can be written as a page: of a whole store, or from a {@link ReportCollector}. Immutable. */
public final class Report {
    /**
     * The JSON that {@code report.js} reads.
     *
     * @param replayOptions the shell arguments that follow {@code sabot replay ID}
     * @param ranked whether the page ranks the robots by APS; if not, {@code results} are its only scores
     * @param exclusions one message for each entry that was left out
     */
    record ReportData(
            String title,
            String replayOptions,
            boolean ranked,
            List<ResultTable> results,
            List<String> exclusions,
            List<ReportSection> leagues,
            @Nullable TuningPlots tuning) {}

    /** A store's report shows this many of the latest comparisons. */
    private static final int MAX_COMPARISON_COUNT = 10;

    private final ReportData data;

    Report(ReportData data) {
        if (data.leagues().isEmpty()) {
            throw new BadInputException(
                    "there is nothing to report: no battle between two different robots has been stored");
        }
        this.data = data;
    }

    /**
     * Returns a report of all battles in the store {@code file}, with the largest league first.
     *
     * @throws BadInputException if {@code file} is no result store, or holds no battle between different robots
     */
    public static Report fromStore(Path file) {
        try (ResultStore store = ResultStore.openReadOnly(file)) {
            List<StoredComparison> comparisons = store.listComparisons().reversed().stream()
                    .limit(MAX_COMPARISON_COUNT)
                    .toList();
            List<ReportSection> leagues = store.listLeagues().stream()
                    .filter(storedLeague -> !storedLeague.league().tuning())
                    .flatMap(league -> readSection(store, league, comparisons).stream())
                    .toList();
            List<ResultTable> results =
                    comparisons.stream().map(ResultTable::ofStoredComparison).toList();
            return new Report(
                    new ReportData("Results", formatReplayOptions(file), true, results, List.of(), leagues, null));
        }
    }

    /**
     * Writes the page, replacing {@code file} atomically.
     *
     * @throws java.io.UncheckedIOException if the file cannot be written
     */
    public void writePage(HtmlOutputFile file) {
        file.writePage(PageTemplate.REPORT, data);
    }

    private static Optional<ReportSection> readSection(
            ResultStore store, StoredLeague storedLeague, List<StoredComparison> comparisons) {
        League league = storedLeague.league();
        ReportSectionBuilder builder = new ReportSectionBuilder(
                league.describe(), league.sideCount(), league.settings().rounds());
        Map<Long, Integer> indexesByEntrantId = new LinkedHashMap<>();
        store.visitSides(
                storedLeague,
                (entrant, score, firsts) -> builder.addSide(
                        indexesByEntrantId.computeIfAbsent(entrant, _ -> indexesByEntrantId.size()), score, firsts));
        // Reads the ids after the sides, so that a concurrently added battle leaves only an unused id.
        store.visitBattleIds(storedLeague, builder::addBattleId);
        Ranking ranking =
                builder.computeRanking(Contestant.listStored(store, List.copyOf(indexesByEntrantId.keySet())));
        return builder.buildSection(
                ranking, -1, IncidentRow.listAll(IncidentCollector.of(store, storedLeague)), comparisons);
    }

    static String formatReplayOptions(Path store) {
        if (store.equals(ResultStore.DEFAULT_FILE)) {
            return "";
        }
        String path = store.toString();
        return " --store " + (path.matches("[\\w./][\\w./-]*") ? path : "'" + path.replace("'", "'\\''") + "'");
    }
}
