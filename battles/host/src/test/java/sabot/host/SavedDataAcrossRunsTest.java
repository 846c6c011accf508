package sabot.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sabot.host.TestRobots.BattleRecord;
import sabot.host.recording.BattleExecutor;
import sabot.host.recording.BattleSeries;
import sabot.host.recording.CompositeRecordingSink;

class SavedDataAcrossRunsTest {
    @TempDir
    Path classDirectory;

    @TempDir
    Path dataDirectory;

    @Test
    void editOfAFileThatTheRobotOnlyReadsTakesEffect() throws IOException {
        CaseRobots robots = CaseRobots.compile("edited-data-file", classDirectory);
        for (String mode : List.of("calm", "angry")) {
            writeSourceFile("my/Moth.data/mode.txt", mode);
            assertEquals(List.of("mode " + mode), playAndStore(robots.createPlan(1, "my.Moth*", "sample.Target")));
        }
        assertEquals(
                Set.of("log.txt"),
                new RobotDataStore(dataDirectory).load("my.Moth").files().keySet());
    }

    @Test
    void fileThatTheRobotRewritesKeepsItsSavedContentUntilTheSourceIsEdited() throws IOException {
        TestRobots robots = new TestRobots(classDirectory, Map.of("Appender", """
                if (getRoundNum() > 0) return;
                out.println(new Scanner(getDataFile("notes")).next());
                try (var to = new RobocodeFileOutputStream(getDataFile("notes").getPath(), true)) { to.write('+'); }"""));
        List<String> printed = new ArrayList<>();
        for (String source : List.of("a", "a", "b", "b")) {
            writeSourceFile("t/Appender.data/notes", source);
            printed.addAll(playAndStore(robots.createPlan("Appender", "sample.Target")));
        }
        assertEquals(List.of("a", "a+", "b", "b+"), printed);
    }

    @Test
    void interleavedSeriesLoseNoUpdate() throws IOException {
        BattlePlan plan =
                CaseRobots.compile("shared-data-directory", classDirectory).createPlan(1, "Saver*", "sample.Walls");
        assertEquals(List.of(0, 1, 2), playInterleaved(plan, 3, plan));
        assertEquals(
                4,
                ByteBuffer.wrap(Files.readAllBytes(dataDirectory.resolve("Saver.data/f19")))
                        .getInt());
    }

    @Test
    void interleavedSeriesStayWithinTheQuota() throws IOException {
        CaseRobots robots = CaseRobots.compile("shared-data-directory", classDirectory);
        playInterleaved(
                robots.createPlan(1, "PerEnemy*", "sample.Walls"),
                1,
                robots.createPlan(1, "PerEnemy*", "sample.Crazy"));
        assertEquals(150_000, new RobotDataStore(dataDirectory).load("PerEnemy").getTotalBytes());
    }

    @Test
    void mergeOfBattlesThatCannotBeRepeatedStaysWithinTheQuota() {
        BattlePlan plan = new CaseRobots(classDirectory).createPlan(1, "sample.Walls");
        RobotDataStore store = new RobotDataStore(dataDirectory);
        store.store(plan, "sample.Walls", new SavedData(Map.of("first", new byte[150_000])));
        store.store(plan, "sample.Walls", new SavedData(Map.of("second", new byte[150_000])));
        assertEquals(Set.of("second"), store.load("sample.Walls").files().keySet());
    }

    @Test
    void dataOfTheFirstReleaseIsContinued() throws IOException {
        SavedData.read(Path.of("src/test/resources/released/data")).write(dataDirectory);
        playAndStore(new CaseRobots(classDirectory).createPlan(3, "sample.SittingDuck", "sample.Fire"));
        assertEquals(List.of("5", "2"), Files.readAllLines(dataDirectory.resolve("sample/SittingDuck.data/count.dat")));
    }

    /** Plays a series, during whose first battle {@code otherPlan} is played and stored. Returns the reported indexes. */
    private List<Integer> playInterleaved(BattlePlan plan, int battleCount, BattlePlan otherPlan) throws IOException {
        List<BattlePlan> pendingPlans = new ArrayList<>(List.of(otherPlan));
        BattleExecutor executor = (loadedPlan, _) -> {
            pendingPlans.forEach(this::playAndStore);
            pendingPlans.clear();
            return HostedBattle.play(loadedPlan);
        };
        List<Integer> indexes = new ArrayList<>();
        new BattleSeries(plan, battleCount, new RobotDataStore(dataDirectory))
                .play(executor, new CompositeRecordingSink(), battle -> indexes.add(battle.index()));
        return indexes;
    }

    private List<String> playAndStore(BattlePlan plan) {
        RobotDataStore store = new RobotDataStore(dataDirectory);
        BattlePlan loadedPlan = store.loadInto(plan);
        BattleRecord battle = TestRobots.play(loadedPlan);
        assertTrue(store.tryStore(loadedPlan, battle.result()));
        return battle.printedLines();
    }

    private void writeSourceFile(String path, String content) throws IOException {
        new SavedData(Map.of(path, content.getBytes(UTF_8))).write(classDirectory);
    }
}
