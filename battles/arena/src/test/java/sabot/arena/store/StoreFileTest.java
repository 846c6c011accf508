package sabot.arena.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sabot.arena.FakeEngine;
import sabot.engine.BattleSettings;
import sabot.host.BattlePlan;

/**
 * Reads stores without write access. File permissions do not restrict root, so a test that runs as root changes the
 * file's owner.
 */
@DisabledOnOs(OS.WINDOWS)
class StoreFileTest {
    private static final int OTHER_USER_ID = 65_534;
    private static final BattlePlan PLAN = BattlePlan.of(
            BattleSettings.DEFAULT, List.of(FakeEngine.createRobot("a.A", 600), FakeEngine.createRobot("b.B", 400)), 1);

    @TempDir
    Path directory;

    private Path file;

    @BeforeEach
    void storeOneBattle() {
        file = directory.resolve("results.db");
        try (ResultStore store = ResultStore.open(file)) {
            addBattle(store, 1);
        }
    }

    private static void addBattle(ResultStore store, int seed) {
        BattleRequest request = BattleRequest.of(PLAN.withSeed(seed), BattleRequest.Purpose.MEASUREMENT);
        store.addResult(store.createKeyedPlan(request, "v1"), FakeEngine.simulateBattle(PLAN));
    }

    private static void removeWriteAccess(Path path) throws IOException {
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("r-xr-xr-x"));
        if (Files.isWritable(path)) {
            Files.setAttribute(path, "unix:uid", OTHER_USER_ID);
        }
    }

    private List<String> listFileNames() throws IOException {
        try (Stream<Path> files = Files.list(directory)) {
            return files.map(path -> path.getFileName().toString()).sorted().toList();
        }
    }

    private static long countBattles(Path storeFile) {
        try (ResultStore store = ResultStore.openReadOnly(storeFile)) {
            return store.listLeagues().getFirst().battleCount();
        }
    }

    @Test
    void ownerLeavesNoLogFilesAfterReading() throws IOException {
        assertEquals(1, countBattles(file));
        assertEquals(List.of("results.db"), listFileNames());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void readerWithoutWriteAccessCreatesNoLogFiles(boolean isDirectoryReadOnly) throws IOException {
        removeWriteAccess(file);
        if (isDirectoryReadOnly) {
            removeWriteAccess(directory);
        }
        try (ResultStore store = ResultStore.openReadOnly(file)) {
            assertEquals(1, store.listLeagues().getFirst().battleCount());
            assertEquals(List.of("results.db"), listFileNames());
        }
    }

    @Test
    void readerWithoutWriteAccessSeesBattlesThatAreOnlyInTheLog(@TempDir Path backup) throws IOException {
        Path copy = backup.resolve("copy.db");
        try (ResultStore writer = ResultStore.open(file)) {
            addBattle(writer, 2);
            removeWriteAccess(file);
            assertEquals(2, countBattles(file));
            addBattle(writer, 3);
            Files.copy(file, copy);
            Files.copy(directory.resolve("results.db-wal"), backup.resolve("copy.db-wal"));
        }
        removeWriteAccess(copy);
        assertEquals(3, countBattles(copy));
        assertFalse(Files.exists(backup.resolve("copy.db-shm")));
    }

    @Test
    void writerReplacesUnwritableLogFilesOfAnotherReader() throws IOException {
        for (String name : List.of("results.db-wal", "results.db-shm")) {
            removeWriteAccess(Files.createFile(directory.resolve(name)));
        }
        assumeFalse(Files.isWritable(directory.resolve("results.db-shm")), "root can write every file");
        try (ResultStore store = ResultStore.open(file)) {
            addBattle(store, 2);
        }
        assertEquals(2, countBattles(file));
    }
}
