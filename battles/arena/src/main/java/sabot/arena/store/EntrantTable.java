package sabot.arena.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sabot.host.Entrant;
import sabot.host.RobotConfig;
import sabot.sandbox.archive.RobotRef;

/** Reads and writes the {@code entrants} and {@code members} tables. */
final class EntrantTable {
    /** This separator cannot occur in the zip entry name of a nested jar. */
    private static final String NESTING_SEPARATOR = "//";

    private record EntrantRow(Entrant entrant, String label) {}

    private final Database database;
    private final Map<List<Object>, Long> idsByCacheKey = new HashMap<>();
    private final Map<Long, EntrantRow> rowsById = new HashMap<>();

    EntrantTable(Database database) {
        this.database = database;
    }

    /** Inserts the entrant if it is new, and updates the locations of its files. Runs its own transaction. */
    long getOrInsertId(Entrant entrant, String label) {
        // All candidates of a tuning run share a row, so the cache key excludes their tuned values.
        Entrant build = entrant.mapMembers(member -> RobotConfig.of(member.robot()));
        return idsByCacheKey.computeIfAbsent(List.of(build, label, entrant.hasTunedValues()), _ -> {
            String identity = StoreKeys.ofEntrant(entrant);
            database.runInTransaction(() -> insert(entrant, identity, label));
            return findId(identity, label);
        });
    }

    private long findId(String identity, String label) {
        return database.queryLong("SELECT id FROM entrants WHERE identity = ? AND label = ?", identity, label);
    }

    private void insert(Entrant entrant, String identity, String label) {
        database.update(
                "INSERT INTO entrants VALUES (NULL, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                identity,
                entrant.name(),
                entrant.team(),
                label);
        long id = findId(identity, label);
        rowsById.remove(id);
        for (int position = 0; position < entrant.members().size(); position++) {
            RobotRef robot = entrant.members().get(position).robot();
            database.update(
                    """
                    INSERT INTO members VALUES (?, ?, ?, ?, ?, ?, ?, ?)
                    ON CONFLICT DO UPDATE SET location = excluded.location WHERE location <> excluded.location
                    """,
                    id,
                    position,
                    robot.name(),
                    robot.className(),
                    robot.contentHash(),
                    robot.createsDataFiles(),
                    robot.location(),
                    String.join(NESTING_SEPARATOR, robot.nesting()));
        }
    }

    /** Returns the entrant untrusted and with its default data keys. */
    Entrant get(long id) {
        return rowsById.computeIfAbsent(id, this::readRow).entrant();
    }

    String getLabel(long id) {
        return rowsById.computeIfAbsent(id, this::readRow).label();
    }

    private EntrantRow readRow(long id) {
        List<RobotConfig> members = database.queryList(
                "SELECT * FROM members WHERE entrant = ? ORDER BY position", EntrantTable::readMember, id);
        if (members.isEmpty()) {
            throw database.createCorruptionError("entrant " + id + " has no members");
        }
        return database.queryRow(
                "entrant " + id,
                "SELECT name, team, label FROM entrants WHERE id = ?",
                row -> new EntrantRow(
                        new Entrant(row.getString("name"), row.getBoolean("team"), members), row.getString("label")),
                id);
    }

    private static RobotConfig readMember(ResultSet row) throws SQLException {
        String nesting = row.getString("nesting");
        return RobotConfig.of(new RobotRef(
                row.getString("name"),
                row.getString("class_name"),
                row.getString("location"),
                nesting.isEmpty() ? List.of() : List.of(nesting.split(NESTING_SEPARATOR, -1)),
                row.getString("content_hash"),
                row.getBoolean("creates_data_files")));
    }
}
