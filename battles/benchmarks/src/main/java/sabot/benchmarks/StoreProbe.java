package sabot.benchmarks;

import java.io.IOException;
import java.util.List;
import sabot.benchmarks.SabotWorkspace.SabotProcess;

/** Reads the result store {@code fileName} through {@code sabot results query}, and checks it after a crash. */
record StoreProbe(SabotWorkspace workspace, String fileName) {
    /** Returns one row per battle. A battle that was lost and run again has a different id and timestamp. */
    List<String> listBattleRows() throws IOException {
        SabotProcess query = startQuery("SELECT key, id, played_at FROM battles");
        // The query fails if the command that writes the store has not created it yet.
        return query.waitForExit() == 0 ? readRows(query) : List.of();
    }

    /** Throws unless this store is intact and has the same results as {@code expected}. */
    void requireSameResults(StoreProbe expected) throws IOException {
        String sql = "SELECT battle, position, name, seed, turns, score, firsts FROM results ORDER BY 1, 2";
        requireTrue(readRows(startQuery(sql)).equals(readRows(expected.startQuery(sql))), "the stored results differ");
        requireTrue(
                readRows(startQuery("SELECT * FROM pragma_integrity_check")).equals(List.of("ok")),
                "the store is damaged");
    }

    /** Throws unless every row of {@code previousRows} is unchanged. Returns the current rows. */
    List<String> requireRowsKept(List<String> previousRows) throws IOException {
        List<String> rows = listBattleRows();
        requireTrue(rows.containsAll(previousRows), "a stored battle was lost");
        return rows;
    }

    /** Throws an exception that names this store and {@code failure}, unless {@code condition} is true. */
    void requireTrue(boolean condition, String failureMessage) {
        if (!condition) {
            throw new IllegalStateException(fileName + ": " + failureMessage);
        }
    }

    private SabotProcess startQuery(String sql) throws IOException {
        return workspace.startCommand("results", "query", sql, "--format", "csv", "--store", fileName);
    }

    private static List<String> readRows(SabotProcess query) throws IOException {
        return query.waitForOutput().lines().skip(1).toList();
    }
}
