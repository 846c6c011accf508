package sabot.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sabot.arena.store.ResultStore;

class LargeStoreTest {
    @Test
    void bulkInsertMatchesTheCurrentSchema(@TempDir Path directory) throws SQLException {
        Path file = directory.resolve("large.db");
        LargeStore.writeStore(file, 10, 60);
        try (ResultStore store = ResultStore.open(file)) {
            assertEquals(60, store.listLeagues().getFirst().battleCount());
        }
    }
}
