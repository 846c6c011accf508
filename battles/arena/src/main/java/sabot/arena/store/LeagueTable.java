package sabot.arena.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sabot.engine.BattleSettings;
import sabot.engine.StartPosition;

/** Reads and writes the {@code leagues} table. */
final class LeagueTable {
    private final Database database;
    private final Map<League, Long> idsByLeague = new HashMap<>();
    private final Map<Long, League> leaguesById = new HashMap<>();

    LeagueTable(Database database) {
        this.database = database;
    }

    /** Caches the id, so a caller whose transaction rolls back must discard this table. */
    long getOrInsertId(League league) {
        return idsByLeague.computeIfAbsent(league, this::insert);
    }

    private long insert(League league) {
        String identity = StoreKeys.ofLeague(league);
        BattleSettings settings = league.settings();
        database.update(
                "INSERT INTO leagues VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                identity,
                league.sideCount(),
                settings.width(),
                settings.height(),
                settings.rounds(),
                settings.gunCoolingRate(),
                settings.inactivityTurns(),
                settings.sentryBorder(),
                settings.hideEnemyNames(),
                formatPositions(league.positions()),
                league.budget(),
                league.keepsData(),
                league.tuning(),
                league.trusted(),
                league.behaviourVersion());
        return database.queryLong("SELECT id FROM leagues WHERE identity = ?", identity);
    }

    League get(long id) {
        return leaguesById.computeIfAbsent(
                id,
                _ -> database.queryRow(
                        "league " + id, "SELECT * FROM leagues WHERE id = ?", LeagueTable::readLeague, id));
    }

    List<StoredLeague> listWithBattles() {
        if (database.queryLong(
                        "SELECT count(*) FROM (SELECT DISTINCT league FROM battles) WHERE league NOT IN (SELECT id FROM leagues)")
                > 0) {
            throw database.createCorruptionError("the league of some battles is missing");
        }
        return database.queryList(
                """
                SELECT *, (SELECT count(*) FROM battles WHERE league = leagues.id) AS played
                FROM leagues WHERE played > 0 AND sides > 1 ORDER BY played DESC, id
                """, row -> new StoredLeague(row.getLong("id"), readLeague(row), row.getLong("played")));
    }

    private static League readLeague(ResultSet row) throws SQLException {
        BattleSettings settings = new BattleSettings(
                row.getInt("width"),
                row.getInt("height"),
                row.getInt("rounds"),
                row.getDouble("gun_cooling_rate"),
                row.getLong("inactivity_turns"),
                row.getInt("sentry_border"),
                row.getBoolean("hide_enemy_names"));
        return new League(
                row.getInt("sides"),
                settings,
                row.getString("positions")
                        .lines()
                        .map(LeagueTable::parsePosition)
                        .toList(),
                row.getLong("budget"),
                row.getBoolean("keeps_data"),
                row.getBoolean("tuning"),
                row.getBoolean("trusted"),
                row.getString("behaviour"));
    }

    static String formatPositions(List<StartPosition> positions) {
        return positions.stream()
                .map(position -> position.x() + " " + position.y() + " " + position.headingRadians())
                .collect(Collectors.joining("\n"));
    }

    private static StartPosition parsePosition(String line) {
        List<String> parts = Arrays.asList(line.split(" ", -1));
        return new StartPosition(parseNullable(parts.get(0)), parseNullable(parts.get(1)), parseNullable(parts.get(2)));
    }

    private static @Nullable Double parseNullable(String text) {
        return text.equals("null") ? null : Double.valueOf(text);
    }
}
