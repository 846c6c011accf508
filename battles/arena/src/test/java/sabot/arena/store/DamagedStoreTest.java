package sabot.arena.store;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sabot.arena.FakeEngine;
import sabot.arena.IncidentCollector;
import sabot.arena.ranking.Ranking;
import sabot.engine.BattleSettings;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.SavedData;
import sabot.host.incident.Incident;

class DamagedStoreTest {
    private static final BattlePlan PLAN = BattlePlan.of(
                    BattleSettings.DEFAULT,
                    List.of(FakeEngine.createRobot("a.A", 600), FakeEngine.createRobot("b.B", 400)),
                    1)
            .withData(Map.of("a.A", new SavedData(Map.of("memory", new byte[] {1}))));

    private static final Map<String, Consumer<ResultStore>> READERS = Map.of(
            "reuse", store -> store.findOutcome(createKeyedPlan(store, 2)),
            "list", store -> store.findLatestBattles("", 10),
            "rank", store -> Ranking.of(store, store.getLeague(null, "v1")),
            "incidents", store -> IncidentCollector.of(store, store.getLeague(null, "v1")),
            "export", store -> store.export(_ -> {}, _ -> {}));

    private Path file;

    private static KeyedPlan createKeyedPlan(ResultStore store, int seed) {
        return store.createKeyedPlan(BattleRequest.of(PLAN.withSeed(seed), BattleRequest.Purpose.MEASUREMENT), "v1");
    }

    @BeforeEach
    void storeThreeBattles(@TempDir Path directory) {
        file = directory.resolve("results.db");
        List<Incident> incidents = List.of(new Incident(1, "b.B", Incident.Kind.CRASHED, "detail", 0, 1));
        BattleResult result =
                new BattleResult(FakeEngine.simulateBattle(PLAN).standings(), 1, 0, incidents, Map.of(), 0, false);
        try (ResultStore store = ResultStore.open(file)) {
            IntStream.rangeClosed(1, 3).forEach(seed -> store.addResult(createKeyedPlan(store, seed), result));
            READERS.values().forEach(reader -> reader.accept(store));
        }
    }

    private void assertCorruptionReported(String readerName) {
        String message = assertThrows(
                        StoreException.class,
                        () -> {
                            try (ResultStore store = ResultStore.open(file)) {
                                READERS.get(readerName).accept(store);
                            }
                        },
                        readerName)
                .getMessage();
        assertTrue(message.startsWith("the result store " + file + " is damaged: "), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            DELETE FROM sides WHERE battle = 2 AND position = 1 | reuse list rank incidents export
            DELETE FROM sides WHERE battle = 3 AND position = 0 | list rank incidents export
            DELETE FROM sides WHERE battle = 2                  | reuse rank incidents export
            DELETE FROM entrants WHERE id = 2                   | list rank incidents export
            DELETE FROM members                                 | list rank incidents
            DELETE FROM leagues                                 | list rank export
            DELETE FROM saved_files                             | list
            UPDATE leagues SET rounds = 0                       | list rank
            UPDATE incidents SET kind = 'OTHER'                 | reuse list incidents
            UPDATE incidents SET robot_index = 7                | reuse list incidents
            UPDATE sides SET tuned_values = 'x'                 | list
            DROP TABLE sides                                    | reuse list rank export
            """)
    void reportsMissingOrInvalidRows(String sql, String readerNames) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(sql);
        }
        Stream.of(readerNames.split(" ")).forEach(this::assertCorruptionReported);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void reportsOverwrittenOrTruncatedFile(boolean truncates) throws IOException {
        int intactByteCount = 8192;
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            if (truncates) {
                channel.truncate(intactByteCount);
            } else {
                channel.write(ByteBuffer.allocate((int) channel.size() - intactByteCount), intactByteCount);
            }
        }
        READERS.keySet().forEach(this::assertCorruptionReported);
    }
}
