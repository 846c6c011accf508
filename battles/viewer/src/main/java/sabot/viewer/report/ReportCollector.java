package sabot.viewer.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sabot.arena.Contestant;
import sabot.arena.IncidentCollector;
import sabot.arena.ProgressListener;
import sabot.arena.challenge.Challenge;
import sabot.arena.challenge.Comparison;
import sabot.arena.ranking.Ranking;
import sabot.arena.store.BattleRequest;
import sabot.arena.store.League;
import sabot.arena.store.Outcome;
import sabot.arena.store.RoundedScore;
import sabot.engine.BattleSettings;
import sabot.host.BattlePlan;
import sabot.host.Entrant;
import sabot.tuning.TuningRun;
import sabot.viewer.report.Report.ReportData;
import sabot.viewer.report.ReportSectionBuilder.ReportSection;

/** Collects the battles of one command, both new and reused, so that its report covers exactly those. Pass it to the {@code Arena} that runs the command, and then create the report from the result. In each method, {@code store} is the file that the page's replay commands name. Not thread-safe. */
public final class ReportCollector implements ProgressListener {
    /** A battle without the robots' saved data, which can be large. */
    private record CollectedBattle(BattleRequest request, Outcome outcome) {}

    /** Indexed by battle key, which removes duplicates and makes the order independent of the workers. */
    private final SortedMap<String, CollectedBattle> battles = new TreeMap<>();

    private final List<String> exclusions = new ArrayList<>();

    @Override
    public void onBattleFinished(BattleRequest request, Outcome outcome, boolean reused) {
        if (request.purpose().isMeasured() || !outcome.incidents().isEmpty()) {
            BattlePlan plan = request.plan().withData(Map.of());
            BattleRequest requestWithoutData = new BattleRequest(plan, request.labels(), request.purpose());
            battles.put(outcome.key(), new CollectedBattle(requestWithoutData, outcome.withoutData()));
        }
    }

    /** Adds a message that names an excluded entry and the cause. */
    public void addExclusion(String message) {
        exclusions.add(message);
    }

    /** Returns a report that shows {@code ranking}, the result of a tournament. */
    public Report createTournamentReport(Ranking ranking, Path store) {
        List<Contestant> contestants = new ArrayList<>(ranking.contestants());
        List<ReportSection> sections = collectSections(List.of(), contestants).stream()
                .flatMap(builder -> builder.buildSection(ranking, -1, listIncidents(List.of()), List.of()).stream())
                .toList();
        String replayOptions = Report.formatReplayOptions(store);
        return new Report(
                new ReportData("Tournament", replayOptions, true, List.of(), List.copyOf(exclusions), sections, null));
    }

    /** Returns a report that shows the scores in {@code result}. */
    public Report createChallengeReport(Challenge challenge, Challenge.Result result, Path store) {
        ResultTable table = ResultTable.ofChallenge(challenge, result);
        return createReport(
                "Challenge of " + challenge.bot().label(), List.of(table), List.of(challenge.bot()), null, store);
    }

    /** Returns a report that shows the verdict and the differences of each of {@code comparisons}, which share a baseline. */
    public Report createComparisonReport(List<Comparison> comparisons, List<Comparison.Result> results, Path store) {
        List<ResultTable> tables = IntStream.range(0, results.size())
                .mapToObj(i -> ResultTable.ofComparison(comparisons.get(i), results.get(i)))
                .toList();
        List<Contestant> bots = Stream.concat(
                        comparisons.stream().map(Comparison::a),
                        Stream.of(comparisons.getFirst().b()))
                .toList();
        return createReport("Comparison", tables, bots, null, store);
    }

    /** Returns a report that shows the gains in {@code result}, and plots its generations. */
    public Report createTuningReport(TuningRun run, TuningRun.Result result, Path store) {
        List<Contestant> bots = List.of(Contestant.of(result.tuned()));
        String title = "Tuning of " + run.bot().entrant().name();
        return createReport(
                title, List.of(ResultTable.ofTuning(run, result)), bots, TuningPlots.of(run, result), store);
    }

    private Report createReport(
            String title, List<ResultTable> tables, List<Contestant> bots, @Nullable TuningPlots plots, Path store) {
        List<Contestant> contestants = new ArrayList<>(bots);
        List<ReportSection> sections = collectSections(bots, contestants).stream()
                .map(builder ->
                        builder.buildSection(builder.computeRanking(contestants), 0, listIncidents(bots), List.of()))
                .flatMap(Optional::stream)
                .toList();
        String replayOptions = Report.formatReplayOptions(store);
        return new Report(
                new ReportData(title, replayOptions, false, tables, List.copyOf(exclusions), sections, plots));
    }

    private List<IncidentRow> listIncidents(List<Contestant> bots) {
        IncidentCollector collector = new IncidentCollector(bots);
        battles.values().forEach(battle -> collector.onBattleFinished(battle.request(), battle.outcome(), true));
        return IncidentRow.listAll(collector);
    }

    /**
     * Returns the measured battles, grouped by their number of sides.
     *
     * @param bots the command's bots, which play as the first side and are stored under their names
     * @param contestants starts with {@code bots}; any entry that it lacks is appended
     */
    private Collection<ReportSectionBuilder> collectSections(List<Contestant> bots, List<Contestant> contestants) {
        List<Entrant> botEntrants = bots.stream().map(Contestant::entrant).toList();
        Map<String, Integer> indexesByEntryKey = new HashMap<>();
        for (int index = bots.size(); index < contestants.size(); index++) {
            indexesByEntryKey.put(contestants.get(index).getEntryKey(), index);
        }
        // Computing an entry key hashes the entry's members, so each distinct contestant is looked up only once.
        Map<Contestant, Integer> indexCache = new HashMap<>();
        Function<Contestant, Integer> findIndex =
                contestant -> indexesByEntryKey.computeIfAbsent(contestant.getEntryKey(), _ -> {
                    contestants.add(contestant);
                    return contestants.size() - 1;
                });
        Map<Integer, ReportSectionBuilder> buildersBySideCount = new TreeMap<>();
        for (CollectedBattle battle : battles.values()) {
            if (!battle.request().purpose().isMeasured()) {
                continue;
            }
            BattleSettings settings = battle.request().plan().settings();
            List<Contestant> sides = Contestant.listOf(battle.request());
            ReportSectionBuilder builder = buildersBySideCount.computeIfAbsent(
                    sides.size(),
                    count -> new ReportSectionBuilder(League.describe(count, settings), count, settings.rounds()));
            builder.addBattleId(battle.outcome().getId());
            for (int side = 0; side < sides.size(); side++) {
                int botIndex = side == 0 ? botEntrants.indexOf(sides.getFirst().entrant()) : -1;
                int index = botIndex >= 0 ? botIndex : indexCache.computeIfAbsent(sides.get(side), findIndex);
                RoundedScore score = battle.outcome().sides().get(side);
                builder.addSide(index, score.score(), score.firsts());
            }
        }
        return buildersBySideCount.values();
    }
}
