package sabot.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sabot.arena.store.ResultStore;
import sabot.arena.store.StoredBattle;
import sabot.host.EngineVersion;

/** Opens a store that version 0.1.0 wrote, with schema version 2 and behaviour revision 1. */
class ReleasedStoreTest {
    private static final Path RELEASED_DIRECTORY = Path.of("src/test/resources/released");

    @TempDir
    Path directory;

    private Path storeCopy;

    @BeforeEach
    void copyStore() throws IOException {
        storeCopy = Files.copy(RELEASED_DIRECTORY.resolve("results.db"), directory.resolve("results.db"));
    }

    private List<String> runResultsCommand(String... arguments) {
        Object[] allArguments = Stream.of(
                        List.of("results"), List.of(arguments), List.of("--format", "csv", "--store", storeCopy))
                .flatMap(List::stream)
                .toArray();
        return CommandResult.of(allArguments).assertSucceeded().out().lines().toList();
    }

    private void executeSql(String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + storeCopy);
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(sql);
        }
    }

    private static List<Object> readSchema(Path storeFile) {
        List<Object> cells = new ArrayList<>();
        try (ResultStore store = ResultStore.open(storeFile)) {
            store.query(
                    "SELECT t.name, c.* FROM sqlite_schema t LEFT JOIN pragma_table_info(t.name) c ORDER BY 1, 2",
                    _ -> {},
                    cells::addAll);
        }
        return cells;
    }

    @Test
    void exportsEveryRowBeforeAndAfterMigration() throws IOException {
        List<String> expectedRows = Files.readAllLines(RELEASED_DIRECTORY.resolve("results-export.csv"));
        assertEquals(expectedRows, runResultsCommand("export"));
        assertEquals(-1, Files.mismatch(RELEASED_DIRECTORY.resolve("results.db"), storeCopy));

        assertEquals(readSchema(directory.resolve("new.db")), readSchema(storeCopy));
        assertNotEquals(-1, Files.mismatch(RELEASED_DIRECTORY.resolve("results.db"), storeCopy));
        assertEquals(expectedRows, runResultsCommand("export"));
    }

    @Test
    void listsRanksAndReportsBattlesOfAnEarlierEngine() {
        assertEquals(1 + 70, runResultsCommand("list", "--limit", "100").size());
        assertEquals(runResultsCommand("rank", "--league", "5"), runResultsCommand("rank"));
        Path page = directory.resolve("report.html");
        CommandResult.of("report", "--store", storeCopy, "--out", page).assertSucceeded();
        assertTrue(Files.exists(page));
    }

    @Test
    void migratesTunedValuesOutOfTheSavedData() {
        try (ResultStore store = ResultStore.open(storeCopy)) {
            List<StoredBattle> battles = store.findLatestBattles("(candidates)", 100);
            assertEquals(32, battles.size());
            for (StoredBattle battle : battles) {
                assertEquals(Map.of(), battle.getPlan().data());
                assertTrue(battle.getPlan()
                        .getRobots()
                        .getFirst()
                        .tunedValues()
                        .valuesByName()
                        .containsKey("type"));
            }
            assertEquals(
                    1,
                    store.findLatestBattles("SittingDuck", 1)
                            .getFirst()
                            .getPlan()
                            .data()
                            .size());
        }
    }

    @Test
    void movesBattlesWithSavedDataOutOfTheTuningLeague() throws SQLException {
        // Version 0.1.0 assigns a battle to the tuning league if the Java API starts it with saved data.
        executeSql("UPDATE battles SET league = 4 WHERE league = 3 AND data_before IS NOT NULL");
        try (ResultStore store = ResultStore.open(storeCopy)) {
            assertFalse(store.findLatestBattles("SittingDuck", 1)
                    .getFirst()
                    .league()
                    .tuning());
            assertEquals(21, store.getLeague(5L, EngineVersion.getVersion()).battleCount());
            assertEquals(32, store.getLeague(4L, EngineVersion.getVersion()).battleCount());
        }
    }
}
