package sabot.arena.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import sabot.arena.stats.ConfidenceInterval;
import sabot.arena.stats.SequentialTest.Verdict;

/** Reads and writes the {@code comparisons} table. */
final class ComparisonTable {
    private final Database database;

    ComparisonTable(Database database) {
        this.database = database;
    }

    void put(String key, long entrantIdA, long entrantIdB, StoredComparison comparison) {
        database.update(
                "INSERT OR REPLACE INTO comparisons VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                key,
                entrantIdA,
                entrantIdB,
                comparison.labelA(),
                comparison.labelB(),
                comparison.description(),
                comparison.scoreA(),
                comparison.scoreB(),
                comparison.difference().value(),
                comparison.difference().low(),
                comparison.difference().high(),
                comparison.battleCount(),
                comparison.margin(),
                comparison.verdict().name());
    }

    List<StoredComparison> listAll() {
        return database.queryList("SELECT * FROM comparisons ORDER BY id", ComparisonTable::readComparison);
    }

    /** Returns the label of an entrant in the latest comparison that it took part in. */
    Optional<String> findLatestLabel(long entrantId) {
        return database.queryList("""
                SELECT iif(entrant_a = ?1, label_a, label_b) FROM comparisons WHERE ?1 IN (entrant_a, entrant_b)
                ORDER BY id DESC LIMIT 1
                """, row -> row.getString(1), entrantId).stream()
                .findFirst();
    }

    private static StoredComparison readComparison(ResultSet row) throws SQLException {
        return new StoredComparison(
                row.getString("label_a"),
                row.getString("label_b"),
                row.getString("description"),
                row.getDouble("score_a"),
                row.getDouble("score_b"),
                new ConfidenceInterval(row.getDouble("difference"), row.getDouble("low"), row.getDouble("high")),
                row.getInt("battles"),
                row.getDouble("margin"),
                Verdict.valueOf(row.getString("verdict")));
    }
}
