package sabot.benchmarks;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import sabot.arena.Game;
import sabot.arena.store.BattleRequest;
import sabot.arena.store.ResultStore;
import sabot.benchmarks.statistics.SyntheticEntrants;
import sabot.engine.ContestantScore;
import sabot.engine.Score;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;

/** Writes a result store of the size of a full rumble, with synthetic scores. */
final class LargeStore {
    static final int ENTRANT_COUNT = 1214;
    static final int BATTLE_COUNT = 1_000_000;

    /**
     * Every pair meets once or twice, and an entrant's mean score grows with its id. The rows are inserted in bulk,
     * because one transaction per battle would take minutes.
     */
    @SuppressWarnings("InlineFormatString")
    private static final String INSERT_SQL = """
            PRAGMA cache_size = -500000;
            CREATE TEMP TABLE pairs AS
            SELECT %1$d + row_number() OVER () AS battle, a.id AS first_entrant, b.id AS second_entrant
            FROM (VALUES (1), (2)) CROSS JOIN entrants a JOIN entrants b ON a.id < b.id LIMIT %2$d;
            INSERT INTO battles (id, key, league, seed, turns)
            SELECT battle, lower(hex(randomblob(16))), 1, battle, 30000 FROM pairs;
            INSERT INTO sides
            SELECT battle, column1, iif(column1, second_entrant, first_entrant),
                   200 + 4 * iif(column1, second_entrant, first_entrant) + abs(random() %% 400),
                   900, 180, 1500, 200, 20, 0, 17 + column1, 18 - column1, 0, 0, 0, NULL, NULL
            FROM pairs CROSS JOIN (VALUES (0), (1));
            """;

    private LargeStore() {}

    /** Writes {@code battleCount} duels among {@code entrantCount} entrants, which must be even. */
    static void writeStore(Path file, int entrantCount, int battleCount) throws SQLException {
        ContestantScore score = new ContestantScore("", new Score(1, 0, 0, 0, 0, 0, 0, 0, 0, 0));
        BattleResult result = new BattleResult(List.of(score, score), 1, 0, List.of(), Map.of(), 0, false);
        try (ResultStore store = ResultStore.open(file)) {
            for (int i = 0; i < entrantCount; i += 2) {
                BattlePlan plan = BattlePlan.of(
                        Game.DUEL.settings(),
                        List.of(SyntheticEntrants.createEntrant(i), SyntheticEntrants.createEntrant(i + 1)),
                        i);
                store.addResult(
                        store.createKeyedPlan(BattleRequest.of(plan, BattleRequest.Purpose.MEASUREMENT), "synthetic"),
                        result);
            }
        }
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(INSERT_SQL.formatted(entrantCount / 2, battleCount - entrantCount / 2));
        }
    }
}
