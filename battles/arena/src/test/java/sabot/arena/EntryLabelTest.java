package sabot.arena;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sabot.arena.challenge.Challenge;
import sabot.arena.challenge.Comparison;
import sabot.arena.challenge.Opposition;
import sabot.arena.ranking.Ranking;
import sabot.arena.store.BattleRequest;
import sabot.arena.store.Outcome;
import sabot.arena.store.ResultStore;
import sabot.arena.store.StoredComparison;
import sabot.arena.store.StoredLeague;
import sabot.arena.tournament.Tournament;
import sabot.arena.tournament.TournamentLimits;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.incident.Incident;

/** Checks that entries with equal names, with or without equal code, stay apart in the store. */
class EntryLabelTest {
    private static final Terms TERMS = Terms.of(Game.DUEL.settings());
    private static final Opposition OPPOSITION =
            Opposition.of(List.of(Contestant.of(FakeEngine.createRobot("o.Other", 1000))));

    @TempDir
    Path directory;

    private final FakeEngine fakeEngine = new FakeEngine();

    private static Contestant createEntry(String file, int strength) {
        return new Contestant("MyBot", FakeEngine.createRobot("MyBot", strength), Path.of(file));
    }

    private static Map<String, Double> getApsByLabel(Ranking ranking) {
        return ranking.entries().stream()
                .collect(Collectors.toMap(
                        entry -> entry.contestant().label(),
                        entry -> entry.aps().value()));
    }

    private static BattleResult simulateCrashOfFirstRobot(BattlePlan plan) {
        List<Incident> incidents = List.of(new Incident(0, "MyBot (1)", Incident.Kind.CRASHED, "detail", 0, 1));
        return new BattleResult(FakeEngine.simulateBattle(plan).standings(), 1, 0, incidents, Map.of(), 0, false);
    }

    private static List<String> listIncidentCounts(IncidentCollector collector) {
        return collector.getSummaries().stream()
                .map(summary -> summary.example().robotName() + " " + summary.battleCount())
                .toList();
    }

    @Test
    void storeRanksIdenticalEntriesAndTheirIncidentsSeparately() {
        List<Contestant> entries = Contestant.disambiguate(
                List.of(createEntry("ann", 500), createEntry("bob", 500), createEntry("cy", 900)));
        try (Arena arena =
                fakeEngine.openArena(directory.resolve("db"), 1, EntryLabelTest::simulateCrashOfFirstRobot)) {
            Ranking ranking = new Tournament(entries, Game.DUEL, TERMS, TournamentLimits.ofSeasons(1)).run(arena);
            ResultStore store = arena.getStore();
            StoredLeague league = store.getLeague(null, "test");
            assertEquals(getApsByLabel(ranking), getApsByLabel(Ranking.of(store, league)));
            assertEquals(
                    List.of("MyBot [ann] 2", "MyBot [bob] 1"), listIncidentCounts(IncidentCollector.of(store, league)));
            assertEquals(2, store.findLatestBattles("BOB", 10).size());
        }
    }

    @Test
    void comparisonReusesChallengeBattlesAndStoresItsLabelsAndResult() {
        Contestant newBuild = createEntry("new", 3000);
        Contestant oldBuild = createEntry("old", 1000);
        try (Arena arena = fakeEngine.openArena(directory.resolve("db"), 1)) {
            new Challenge(oldBuild.entrant(), OPPOSITION, TERMS, 5).run(arena);
            new Comparison(newBuild, oldBuild, OPPOSITION, TERMS, 0.5, 10, 1).run(arena);
            Comparison.Result result = new Comparison(newBuild, oldBuild, OPPOSITION, TERMS, 0.5, 40, 1).run(arena);
            assertEquals(40, fakeEngine.playedCount.get());

            ResultStore store = arena.getStore();
            assertEquals(
                    List.of(new StoredComparison(
                            "MyBot [new]",
                            "MyBot [old]",
                            TERMS.describe() + "; " + OPPOSITION.scoring().describe(),
                            result.overall().scoreA(),
                            result.overall().scoreB(),
                            result.overall().difference(),
                            40,
                            0.5,
                            result.verdict())),
                    store.listComparisons());
            assertEquals(
                    Set.of("MyBot [new]", "MyBot [old]", "o.Other"),
                    getApsByLabel(Ranking.of(store, store.getLeague(null, "test")))
                            .keySet());
            assertEquals(
                    List.of("MyBot [new]", "o.Other"),
                    store.findLatestBattles("", 100).stream()
                            .map(battle -> battle.request().labels())
                            .min(Comparator.comparing(List::getFirst))
                            .orElseThrow());
        }
    }

    @Test
    void collectorReportsComparedBuildsUnderTheirLabels() {
        List<Contestant> bots = Contestant.disambiguate(List.of(createEntry("new", 3000), createEntry("old", 1000)));
        IncidentCollector collector = new IncidentCollector(bots);
        List<Incident> incidents = List.of(new Incident(0, "MyBot", Incident.Kind.CRASHED, "detail", 0, 1));
        for (Contestant bot : bots) {
            BattlePlan plan = BattlePlan.of(TERMS.settings(), List.of(bot.entrant()), 1);
            Outcome outcome = new Outcome("k".repeat(32), List.of(), 1, 0, incidents, Map.of());
            collector.onBattleFinished(BattleRequest.of(plan, BattleRequest.Purpose.MEASUREMENT), outcome, false);
        }
        assertEquals(List.of("MyBot [new] 1", "MyBot [old] 1"), listIncidentCounts(collector));
    }
}
