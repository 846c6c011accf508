package sabot.host.sandboxing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sabot.host.BattlePlan;
import sabot.host.SavedData;
import sabot.host.TestRobots;
import sabot.host.TestRobots.BattleRecord;
import sabot.host.incident.Incident;

class DataFilesTest {
    @TempDir
    static Path directory;

    private static TestRobots robots;

    @BeforeAll
    static void compileRobots() throws IOException {
        Files.writeString(
                Files.createDirectories(directory.resolve("t/PackagedData.data"))
                        .resolve("table"),
                "packed");
        robots = new TestRobots(
                directory,
                Map.of(
                        "Saver", """
                File file = getDataFile("memory"); Memory memory = new Memory();
                if (file.length() > 0) try (var in = new ObjectInputStream(new FileInputStream(file))) { memory = (Memory) in.readObject(); }
                out.println(memory.rounds++);
                try (var to = new ObjectOutputStream(new RobocodeFileOutputStream(file))) { to.writeObject(memory); }
                --- static class Memory implements Serializable { static final int[] TABLE = {1}; int rounds; List<Double> list = new ArrayList<>(); }""",
                        "ExceedsQuota", """
                try (var to = new RobocodeFileOutputStream(getDataFile("big"))) {
                    to.write(new byte[150_000]); out.println(getDataQuotaAvailable()); to.write(new byte[60_000]);
                } catch (IOException e) { out.println("refused at " + getDataFile("big").length()); }""",
                        "OpensWriters", """
                for (int i = 1; i <= 6; i++) try { new RobocodeFileOutputStream(getDataFile("f" + i)); } catch (SecurityException e) { out.println(i); break; }""",
                        "OpensReaders", """
                File file = getDataFile("empty"); List<InputStream> open = new ArrayList<>();
                for (int i = 0; i < 150; i++) open.add(new FileInputStream(file));
                int usable = 0;
                for (InputStream in : open) try { in.read(); usable++; } catch (IOException e) { }
                out.println(usable);""",
                        "BackslashPath", """
                try (var to = new RobocodeFileOutputStream(getDataDirectory() + "\\\\notes", true)) { to.write(1); }
                out.println(getDataFile("notes").length());""",
                        "ReaderSubclass",
                                "new FileReader(getDataFile(\"empty\")) { public void close() { while (true); } };",
                        "PackagedData", """
                out.println(new BufferedReader(new FileReader(getDataFile("table"))).readLine() + " " + getDataQuotaAvailable());
                out.println(getDataDirectory() + " " + Arrays.toString(getDataDirectory().list()));""",
                        "PrintsText",
                                "System.out.println(\"one\"); System.err.println(\"two\"); new Error(\"three\").printStackTrace(); out.print(\"x\".repeat(60_000));"));
    }

    @Test
    void resultContainsSavedDataForTheNextBattle() {
        BattlePlan plan = robots.createPlan("Saver", "sample.Walls");
        BattleRecord first = TestRobots.play(plan);
        assertEquals(List.of("0", "1"), first.printedLines());
        assertEquals(
                List.of("2", "3"),
                TestRobots.play(plan.withData(first.result().data())).printedLines());
        assertEquals(List.of("0", "1"), TestRobots.play(plan).printedLines());
        assertFalse(Files.exists(directory.resolve("t/Saver.data")));
    }

    @Test
    void rewrittenClassesReadWhatTheOriginalsSaved() throws IOException, ReflectiveOperationException {
        try (URLClassLoader originalLoader =
                new URLClassLoader(new URL[] {directory.toUri().toURL()})) {
            Class<?> memoryClass = originalLoader.loadClass("t.Saver$Memory");
            Constructor<?> constructor = memoryClass.getDeclaredConstructor();
            Field rounds = memoryClass.getDeclaredField("rounds");
            AccessibleObject.setAccessible(new AccessibleObject[] {constructor, rounds}, true);
            Object memory = constructor.newInstance();
            rounds.setInt(memory, 40);
            SavedData saved = new SavedData(Map.of("memory", serialize(memory)));

            BattleRecord battle =
                    TestRobots.play(robots.createPlan("Saver", "sample.Walls").withData(Map.of("t.Saver", saved)));

            assertEquals(List.of("40", "41"), battle.printedLines());
            rounds.setInt(memory, 42);
            assertArrayEquals(
                    serialize(memory),
                    battle.result().data().get("t.Saver").files().get("memory"));
        }
    }

    private static byte[] serialize(Object object) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(object);
        }
        return bytes.toByteArray();
    }

    @Test
    void writeOverQuotaIsDiscardedAndTruncationFreesQuota() {
        assertEquals(
                List.of("50000", "refused at 150000", "50000", "refused at 150000"),
                robots.playAgainstWalls("ExceedsQuota").printedLines());
    }

    @Test
    void trustedRobotHasNoQuota() {
        BattleRecord battleRecord =
                TestRobots.play(TestRobots.trustFirstEntrant(robots.createPlan("ExceedsQuota", "sample.Walls")));
        assertEquals(
                210_000,
                battleRecord.result().data().get("t.ExceedsQuota").files().get("big").length);
    }

    @Test
    void rejectsSixthOpenOutputStream() {
        assertEquals("6", robots.playAgainstWalls("OpensWriters").printedLines().getFirst());
    }

    @Test
    void packagedDataIsReadableUnderVirtualPath() {
        BattleRecord battleRecord = robots.playAgainstWalls("PackagedData");
        assertEquals(
                List.of("packed 199994", Path.of("/robots/.data/t/PackagedData.data") + " [table]"),
                battleRecord.printedLines().subList(0, 2));
        assertEquals(Map.of(), battleRecord.result().data());
    }

    @Test
    void standardStreamsWriteToRobotConsoleUpToOutputLimit() {
        BattleRecord battleRecord = robots.playAgainstWalls("PrintsText");
        assertEquals(
                List.of("one", "two", "java.lang.Error: three"),
                battleRecord.printedLines().subList(0, 3));
        assertTrue(battleRecord.console().contains("too much output"));
        assertTrue(battleRecord.console().getBytes(UTF_8).length < 101_000);
    }

    @Test
    void onlyTheNewestHundredReadersStayOpen() {
        assertEquals(
                List.of("100", "100"), robots.playAgainstWalls("OpensReaders").printedLines());
    }

    @Test
    void forbidsRobotSubclassOfFileReader() {
        BattleRecord battleRecord = robots.playAgainstWalls("ReaderSubclass");
        assertEquals(List.of(Incident.Kind.FORBIDDEN), battleRecord.getIncidentKinds());
        assertEquals(2, battleRecord.getFirstPlaceCount(1));
    }

    @Test
    void resolvesBackslashSeparatorAfterDataDirectory() {
        assertEquals(List.of("1", "2"), robots.playAgainstWalls("BackslashPath").printedLines());
    }
}
