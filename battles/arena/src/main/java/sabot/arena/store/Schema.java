package sabot.arena.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import sabot.engine.BadInputException;

/** Creates, checks and migrates the tables of a store. */
final class Schema {
    static final int VERSION = 3;

    private static final int OLDEST_VERSION = 2;
    /** The ASCII codes of "SABO", which distinguish a store from other SQLite files. */
    private static final int APPLICATION_ID = 0x5341424F;

    private Schema() {}

    /** Creates the tables in an empty database, or migrates those of an older version, in one transaction. */
    static void createOrMigrate(Database database) {
        database.runInTransaction(() -> {
            if (database.queryLong("SELECT count(*) FROM sqlite_schema") == 0) {
                createMissingTables(database);
                database.executeScript("PRAGMA application_id = " + APPLICATION_ID);
            } else if (isCurrent(database)) {
                return;
            } else {
                migrateFromVersion2(database);
            }
            database.executeScript("PRAGMA user_version = " + VERSION);
        });
    }

    /**
     * Returns true if the schema has the current version, and false if it needs a migration.
     *
     * @throws BadInputException if the database is not a store, or has an unsupported version
     */
    static boolean isCurrent(Database database) {
        if (database.queryLong("PRAGMA application_id") != APPLICATION_ID) {
            throw database.createNotAStoreError();
        }
        long version = database.queryLong("PRAGMA user_version");
        if (version < OLDEST_VERSION || version > VERSION) {
            throw new BadInputException(database.getFile() + " has schema version " + version
                    + ", and this Sabot reads versions " + OLDEST_VERSION + " to " + VERSION);
        }
        return version == VERSION;
    }

    private static void createMissingTables(Database database) {
        try (InputStream script = Objects.requireNonNull(Schema.class.getResourceAsStream("schema.sql"))) {
            database.executeScript(new String(script.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void migrateFromVersion2(Database database) {
        // SQLite cannot alter a UNIQUE constraint, so the entrants table is recreated.
        database.executeScript("""
                DROP VIEW results;
                CREATE TEMP TABLE unlabelled_entrants AS SELECT * FROM entrants;
                DROP TABLE entrants;
                ALTER TABLE battles ADD COLUMN instructions INTEGER NOT NULL DEFAULT 0;
                ALTER TABLE sides ADD COLUMN tuned_values TEXT
                """);
        createMissingTables(database);
        // Version 2 holds the tuned values of the first side in a saved file named sabot.tuning.
        database.executeScript("""
                INSERT INTO entrants SELECT id, identity, name, team, name FROM unlabelled_entrants;
                DROP TABLE unlabelled_entrants;
                CREATE TEMP TABLE value_snapshots AS
                SELECT snapshot FROM saved_files GROUP BY snapshot HAVING min(path = 'sabot.tuning');
                UPDATE sides SET tuned_values = (
                    SELECT group_concat(coalesce(CAST(f.content AS TEXT), ''), char(10) ORDER BY m.position)
                    FROM battles b JOIN members m ON m.entrant = sides.entrant
                    LEFT JOIN saved_files f ON f.snapshot = b.data_before AND f.data_key = m.class_name
                    WHERE b.id = sides.battle)
                WHERE position = 0 AND battle IN (
                    SELECT b.id FROM battles b JOIN leagues l ON l.id = b.league
                    WHERE l.tuning AND b.data_before IN value_snapshots);
                UPDATE battles SET data_before = NULL
                WHERE id IN (SELECT battle FROM sides WHERE tuned_values IS NOT NULL);
                DELETE FROM saved_files WHERE snapshot IN value_snapshots AND snapshot NOT IN (
                    SELECT data_before FROM battles WHERE data_before IS NOT NULL
                    UNION SELECT data_after FROM battles WHERE data_after IS NOT NULL);
                DROP TABLE value_snapshots
                """);
        moveUntunedBattlesOutOfTuningLeagues(database);
    }

    /** Version 2 puts every battle that started with saved data in a tuning league, unless it kept its data. */
    private static void moveUntunedBattlesOutOfTuningLeagues(Database database) {
        LeagueTable leagues = new LeagueTable(database);
        String sql = "SELECT DISTINCT l.id FROM leagues l JOIN battles b ON b.league = l.id"
                + " WHERE l.tuning AND b.data_before IS NOT NULL";
        for (long id : database.queryList(sql, row -> row.getLong(1))) {
            long targetId = leagues.getOrInsertId(leagues.get(id).withoutTuning());
            database.update("UPDATE battles SET league = ? WHERE league = ? AND data_before IS NOT NULL", targetId, id);
        }
    }
}
