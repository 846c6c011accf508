package sabot.arena.store;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static sabot.arena.FakeEngine.createRobot;
import static sabot.arena.FakeEngine.simulateBattle;
import static sabot.arena.store.BattleRequest.Purpose.MEASUREMENT;
import static sabot.arena.store.BattleRequest.Purpose.MEASUREMENT_WITH_KEPT_DATA;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sabot.arena.store.BattleRequest.Purpose;
import sabot.engine.BadInputException;
import sabot.engine.BattleSettings;
import sabot.engine.StartPosition;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.Entrant;
import sabot.host.ParameterValues;
import sabot.host.RobotConfig;
import sabot.host.SavedData;
import sabot.host.incident.Incident;
import sabot.sandbox.archive.RobotRef;

class ResultStoreTest {
    private static final Entrant GNAT = createRobot("ab.Gnat 1", 600);
    private static final Entrant MOTH = createRobot("my.Moth 1", 400);
    private static final BattlePlan DUEL = BattlePlan.of(BattleSettings.DEFAULT, List.of(GNAT, MOTH), 7);

    private static final ParameterValues VALUES = new ParameterValues(Map.of("radius", 2.5));

    @TempDir
    Path directory;

    private Path getStoreFile() {
        return directory.resolve("a directory?x=1#%/results.db");
    }

    private static KeyedPlan createKeyedPlan(
            ResultStore store, BattlePlan plan, Purpose purpose, String behaviourVersion) {
        return store.createKeyedPlan(BattleRequest.of(plan, purpose), behaviourVersion);
    }

    private static Outcome addBattle(ResultStore store, BattlePlan plan) {
        return store.addResult(createKeyedPlan(store, plan, MEASUREMENT, "v1"), simulateBattle(plan));
    }

    private static List<List<Object>> queryRows(ResultStore store, String sql) {
        List<List<Object>> rows = new ArrayList<>();
        store.query(sql, columns -> {}, rows::add);
        return rows;
    }

    @Test
    void returnsPlanAndOutcomeByShortId() {
        RobotRef nested = new RobotRef("t.Droid 2", "t.Droid", "/t.jar", List.of("lib/a.jar", "b.jar"), "500", false);
        Entrant team = new Entrant(
                "t.Swarm 2",
                true,
                List.of(
                        RobotConfig.of(nested),
                        RobotConfig.of(nested).withDataKey("own").withTunedValues(VALUES)));
        BattlePlan plan = BattlePlan.of(new BattleSettings(900, 700, 3, 0.3, 99, 60, true), List.of(team, MOTH), -5)
                .withPositions(List.of(new StartPosition(1.5, null, 0.1)))
                .withBudget(12_345);
        Incident incident = new Incident(2, "my.Moth 1", Incident.Kind.CRASHED, "'); DROP TABLE battles; --", 1, 2);
        Outcome outcome;
        try (ResultStore store = ResultStore.open(getStoreFile())) {
            outcome = store.addResult(
                    createKeyedPlan(store, plan, MEASUREMENT, "v1"),
                    new BattleResult(simulateBattle(plan).standings(), 42, 0, List.of(incident), Map.of(), 0, false));
        }
        try (ResultStore store = ResultStore.openReadOnly(getStoreFile())) {
            StoredBattle stored = store.getBattle(outcome.getId().toUpperCase(Locale.ROOT));
            assertEquals(plan, stored.getPlan());
            assertEquals(outcome, stored.outcome());
            assertEquals("v1", stored.league().behaviourVersion());
            assertThrows(BadInputException.class, () -> store.getBattle("abc"));
        }
        assertTrue(Files.isRegularFile(getStoreFile()));
    }

    @Test
    void everyPlanComponentChangesKey() {
        BattleSettings defaults = BattleSettings.DEFAULT;
        try (ResultStore store = ResultStore.open(getStoreFile())) {
            List<String> keys = new ArrayList<>(Stream.of(
                            DUEL,
                            DUEL.withSeed(8),
                            BattlePlan.of(
                                    defaults,
                                    List.of(GNAT.mapMembers(member -> member.withTunedValues(VALUES)), MOTH),
                                    7),
                            DUEL.withBudget(5_000),
                            DUEL.withPositions(List.of(new StartPosition(1.0, 1.0, null))),
                            DUEL.withData(Map.of("ab.Gnat", new SavedData(Map.of("f", new byte[] {1})))),
                            DUEL.withData(Map.of("ab.Gnat", new SavedData(Map.of("f", new byte[] {2})))),
                            BattlePlan.of(defaults, List.of(MOTH, GNAT), 7),
                            BattlePlan.of(defaults, List.of(createRobot("ab.Gnat 1", 601), MOTH), 7),
                            BattlePlan.of(defaults.withRounds(11), DUEL.entrants(), 7),
                            BattlePlan.of(defaults.withField(801, 600), DUEL.entrants(), 7),
                            BattlePlan.of(defaults.withField(800, 601), DUEL.entrants(), 7),
                            BattlePlan.of(new BattleSettings(800, 600, 10, 0.2, 450, 100, false), DUEL.entrants(), 7),
                            BattlePlan.of(new BattleSettings(800, 600, 10, 0.1, 451, 100, false), DUEL.entrants(), 7),
                            BattlePlan.of(new BattleSettings(800, 600, 10, 0.1, 450, 101, false), DUEL.entrants(), 7),
                            BattlePlan.of(new BattleSettings(800, 600, 10, 0.1, 450, 100, true), DUEL.entrants(), 7))
                    .map(plan -> createKeyedPlan(store, plan, MEASUREMENT, "v1").key())
                    .toList());
            keys.add(createKeyedPlan(store, DUEL, MEASUREMENT, "v2").key());
            keys.add(createKeyedPlan(store, DUEL, MEASUREMENT_WITH_KEPT_DATA, "v1")
                    .key());
            keys.add(store.createKeyedPlan(BattleRequest.of(DUEL, MEASUREMENT).withLabel(0, "other"), "v1")
                    .key());
            assertEquals(keys, keys.stream().distinct().toList());
        }
    }

    @Test
    void movedJarKeepsResultsAndUpdatesLocation() {
        Entrant movedEntrant =
                Entrant.of(new RobotRef("ab.Gnat 1", "ab.Gnat", "/elsewhere.jar", List.of(), "600", true));
        try (ResultStore store = ResultStore.open(getStoreFile())) {
            Outcome outcome = addBattle(store, DUEL);
            KeyedPlan movedPlan = createKeyedPlan(
                    store, BattlePlan.of(BattleSettings.DEFAULT, List.of(movedEntrant, MOTH), 7), MEASUREMENT, "v1");
            assertEquals(outcome, store.findOutcome(movedPlan).orElseThrow());
            assertEquals(movedPlan.getPlan(), store.getBattle(outcome.getId()).getPlan());
        }
    }

    @Test
    void trustedBattlesAreMarkedAndNeverReused() {
        BattlePlan plan = BattlePlan.of(BattleSettings.DEFAULT, List.of(GNAT.trusted(), MOTH), 7);
        try (ResultStore store = ResultStore.open(getStoreFile())) {
            StoredBattle stored = store.getBattle(addBattle(store, plan).getId());
            assertTrue(stored.league().trusted());
            assertEquals(plan, stored.getPlan());
            assertTrue(store.findOutcome(createKeyedPlan(store, plan, MEASUREMENT, "v1"))
                    .isEmpty());
            assertTrue(store.findOutcome(createKeyedPlan(store, DUEL, MEASUREMENT, "v1"))
                    .isEmpty());
        }
    }

    @Test
    void replacesBattleThatCrashedItsWorker() {
        Incident workerCrash = new Incident(0, "ab.Gnat 1", Incident.Kind.BROKE_WORKER, "out of memory", 0, 1);
        try (ResultStore store = ResultStore.open(getStoreFile())) {
            KeyedPlan keyedPlan = createKeyedPlan(store, DUEL, MEASUREMENT, "v1");
            store.addResult(
                    keyedPlan,
                    new BattleResult(simulateBattle(DUEL).standings(), 1, 0, List.of(workerCrash), Map.of(), 0, false));
            assertTrue(store.findOutcome(keyedPlan).isEmpty());
            assertEquals(addBattle(store, DUEL), store.findOutcome(keyedPlan).orElseThrow());
            assertEquals(1, store.listLeagues().getFirst().battleCount());
        }
    }

    @Test
    void storesSavedDataIncludingEmptyFiles() {
        BattlePlan plan = DUEL.withData(Map.of("my.Moth", new SavedData(Map.of("empty", new byte[0]))));
        Map<String, SavedData> saved = Map.of("ab.Gnat", new SavedData(Map.of("memory", new byte[] {1, 2})));
        try (ResultStore store = ResultStore.open(getStoreFile())) {
            KeyedPlan keyedPlan = createKeyedPlan(store, plan, MEASUREMENT_WITH_KEPT_DATA, "v1");
            store.addResult(
                    keyedPlan, new BattleResult(simulateBattle(plan).standings(), 1, 0, List.of(), saved, 0, false));
            Map<String, SavedData> dataAfterBattle =
                    store.findOutcome(keyedPlan).orElseThrow().data();
            assertArrayEquals(
                    new byte[] {1, 2}, dataAfterBattle.get("ab.Gnat").files().get("memory"));
            assertArrayEquals(
                    new byte[0], dataAfterBattle.get("my.Moth").files().get("empty"));
            assertEquals(
                    keyedPlan.key(),
                    createKeyedPlan(store, store.getBattle(keyedPlan.key()).getPlan(), MEASUREMENT_WITH_KEPT_DATA, "v1")
                            .key());
        }
    }

    @Test
    void concurrentWritersStoreEachBattleOnce() {
        List<CompletableFuture<Void>> writers = IntStream.range(0, 4)
                .mapToObj(writer -> CompletableFuture.runAsync(
                        () -> {
                            try (ResultStore store = ResultStore.open(getStoreFile())) {
                                IntStream.range(0, 50).forEach(seed -> addBattle(store, DUEL.withSeed(seed)));
                            }
                        },
                        task -> new Thread(task).start()))
                .toList();
        writers.forEach(CompletableFuture::join);
        try (ResultStore store = ResultStore.openReadOnly(getStoreFile())) {
            assertEquals(
                    List.of(List.of(100, 50)),
                    queryRows(store, "SELECT count(*), count(DISTINCT battle) FROM results"));
            assertEquals(50, store.listLeagues().getFirst().battleCount());
            assertEquals(3, store.findLatestBattles("GNAT", 3).size());
            assertEquals(List.of(), store.findLatestBattles("wasp", 3));
        }
    }

    @Test
    void fullDiskRollsBackTransactionAndReportsCause() {
        try (Database database = StoreFile.openForWriting(getStoreFile())) {
            database.queryLong("PRAGMA max_page_count = " + database.queryLong("PRAGMA page_count"));
            String insertSql = "INSERT INTO saved_files VALUES ('s', 'k', ?, ?)";
            StoreException exception = assertThrows(
                    StoreException.class,
                    () -> database.runInTransaction(() -> {
                        database.update(insertSql, "small", new byte[1]);
                        database.update(insertSql, "large", new byte[100_000]);
                    }));
            assertTrue(exception.getMessage().contains("the disk is full"), exception.getMessage());
            assertEquals(0, database.queryLong("SELECT count(*) FROM saved_files"));
            assertEquals(1, database.update(insertSql, "small", new byte[1]));
        }
    }

    @Test
    void rejectsForeignFilesAndUnknownSchemaVersions() throws IOException {
        Path notes =
                Files.writeString(directory.resolve("notes.txt"), "not a database, but long enough to have a header");
        assertEquals(
                notes + " is not a Sabot result store",
                assertThrows(BadInputException.class, () -> ResultStore.open(notes))
                        .getMessage());
        assertEquals("not a database, but long enough to have a header", Files.readString(notes));

        try (Database database = StoreFile.openForWriting(getStoreFile())) {
            database.update("PRAGMA user_version = 99");
        }
        assertTrue(assertThrows(BadInputException.class, () -> ResultStore.open(getStoreFile()))
                .getMessage()
                .contains("schema version 99"));
    }

    @Test
    void queryCannotModifyStore() {
        try (ResultStore store = ResultStore.open(getStoreFile())) {
            addBattle(store, DUEL);
        }
        try (ResultStore store = ResultStore.openReadOnly(getStoreFile())) {
            for (String sql : List.of(
                    "DELETE FROM sides",
                    "WITH x AS (SELECT 1) DELETE FROM sides RETURNING *",
                    "",
                    "SELECT nonsense",
                    "SELECT 1; SELECT 2")) {
                assertThrows(BadInputException.class, () -> queryRows(store, sql), sql);
            }
            assertEquals(List.of(List.of(2)), queryRows(store, "-- all\nselect count(*) from sides;"));
            List<String> columns = new ArrayList<>();
            store.query("SELECT b.id, l.id FROM battles b, leagues l -- both", columns::addAll, row -> {});
            assertEquals(List.of("id", "id:1"), columns);
        }
    }
}
