package sabot.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sabot.engine.BadInputException;
import sabot.engine.BattleSettings;
import sabot.host.catalog.Catalog;

class RobotDataStoreTest {
    private static final String SITTING_DUCK = "sample.SittingDuck";

    @TempDir
    Path root;

    @Test
    void newDataReplacesTheOldInClassicsLayout() throws IOException {
        storeFiles("a", "b");
        storeFiles("b", "c");
        assertEquals(Set.of("b", "c"), loadFileNames());
        assertEquals("c", Files.readString(root.resolve("sample/SittingDuck.data/c")));
    }

    @Test
    void aWriteThatFailsKeepsTheOldData() {
        storeFiles("a");
        assertThrows(UncheckedIOException.class, () -> storeFiles("b", "n".repeat(1000)));
        assertEquals(Set.of("a"), loadFileNames());
        storeFiles("c");
        assertEquals(Set.of("c"), loadFileNames());
    }

    @Test
    void aCrashBetweenTheTwoRenamesKeepsTheOldData() throws IOException {
        storeFiles("a");
        Files.move(root.resolve("sample/SittingDuck.data"), root.resolve("sample/SittingDuck.data.old"));
        assertEquals(Set.of("a"), loadFileNames());
    }

    @Test
    void concurrentRunsKeepEachOthersFiles() {
        BattlePlan stalePlan = loadPlan();
        storeFiles("a");
        storeFiles(stalePlan, "b");
        assertEquals(Set.of("a", "b"), loadFileNames());
    }

    private void storeFiles(String... names) {
        storeFiles(loadPlan(), names);
    }

    private void storeFiles(BattlePlan plan, String... names) {
        SavedData data = new SavedData(
                Arrays.stream(names).collect(Collectors.toMap(name -> name, name -> name.getBytes(UTF_8))));
        new RobotDataStore(root).store(plan, SITTING_DUCK, data);
    }

    private Set<String> loadFileNames() {
        return loadPlan().data().get(SITTING_DUCK).files().keySet();
    }

    private BattlePlan loadPlan() {
        return new RobotDataStore(root)
                .loadInto(BattlePlan.of(
                        BattleSettings.DEFAULT, List.of(Catalog.of().resolve(SITTING_DUCK)), 1));
    }

    @Test
    void rejectsOversizedDirectoryWithoutReadingIt(@TempDir Path directory) throws IOException {
        try (RandomAccessFile sparse =
                new RandomAccessFile(directory.resolve("weights").toFile(), "rw")) {
            sparse.setLength(3L << 30);
        }
        assertThrows(BadInputException.class, () -> SavedData.read(directory));
    }
}
