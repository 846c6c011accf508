package sabot.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs challenges, comparisons and tournaments with real robots in worker processes. */
class MeasuringCommandsTest {
    private static final String GUNNER_SOURCE = "public void run() { while (true) { turnGunRight(10); } }"
            + " public void onScannedRobot(robocode.ScannedRobotEvent e) { fire(Aim.POWER); }";

    private static final Path CASES = Path.of("src/test/resources/defaults");

    @TempDir
    Path directory;

    private CommandResult runSabot(Object... arguments) {
        List<Object> allArguments = new ArrayList<>(List.of(arguments));
        allArguments.addAll(List.of("--store", directory.resolve("results.db")));
        return CommandResult.of(allArguments.toArray());
    }

    private static List<String> getColumn(CommandResult csv, int index) {
        return csv.out().lines().skip(1).map(line -> line.split(",", -1)[index]).toList();
    }

    private Path writeFile(String path, String text) throws IOException {
        Files.createDirectories(directory.resolve(path).getParent());
        return Files.writeString(directory.resolve(path), text);
    }

    @Test
    void playsChallengeFileOnceAndListsItsBattles() throws IOException {
        Path file = writeFile(
                "bed.rrc", "Bed\nPERCENT_SCORE\n3 rounds\nEasy {\nsample.SittingDuck\n}\nsample.Walls, sample.Crazy\n");
        Object[] challenge = {"challenge", "sample.Fire", "--against", file, "--seasons", 2, "--format", "csv"};
        CommandResult firstRun = runSabot(challenge).assertSucceeded();
        assertTrue(firstRun.out().startsWith("name,score,low,high,battles,"), firstRun.out());
        assertEquals(List.of("\"sample.Walls", "sample.SittingDuck", "overall"), getColumn(firstRun, 0));
        assertTrue(firstRun.out().contains("RoboRunner"));

        CommandResult secondRun = runSabot(challenge).assertSucceeded();
        assertEquals(firstRun.out(), secondRun.out());
        assertTrue(secondRun.err().contains("played 0 battles"), secondRun.err());

        assertEquals(
                2,
                getColumn(runSabot("results", "list", "duck", "--format", "csv").assertSucceeded(), 0)
                        .size());
        assertEquals(
                10,
                getColumn(runSabot("results", "export").assertSucceeded(), 0).size());
        // League ids are assigned in the order in which their first battles end, which varies.
        List<String> firstRankedNames =
                getColumn(runSabot("results", "leagues", "--format", "csv").assertSucceeded(), 0).stream()
                        .map(league -> runSabot("results", "rank", "--league", league, "--format", "csv")
                                .assertSucceeded())
                        .map(ranking -> getColumn(ranking, 0).getFirst())
                        .sorted()
                        .toList();
        assertEquals(List.of("sample.Fire", "sample.Walls"), firstRankedNames);
        assertEquals(
                List.of("'=1+1"), getColumn(runSabot("results", "query", "SELECT '=1+1' AS x", "--format", "csv"), 0));
    }

    @Test
    void failIfWeakerSetsExitStatus() {
        CommandResult weakerResult = runSabot(
                "compare",
                "sample.SittingDuck",
                "sample.Walls",
                "--against",
                "sample.Fire",
                "--rounds",
                2,
                "--fail-if-weaker");
        assertEquals(1, weakerResult.status(), weakerResult.err());
        assertTrue(weakerResult.out().endsWith("A is weaker than B." + System.lineSeparator()), weakerResult.out());
        assertTrue(runSabot(
                        "compare",
                        "sample.Walls",
                        "sample.SittingDuck",
                        "--against",
                        "sample.Fire",
                        "--rounds",
                        2,
                        "--fail-if-weaker",
                        "--format",
                        "json")
                .assertSucceeded()
                .out()
                .contains("\"stronger\""));
    }

    @Test
    void ranksDirectoryAndExcludesInvalidEntries() throws IOException {
        writeFile("class/ann/MyBot.java", "public class MyBot extends robocode.Robot { " + GUNNER_SOURCE + " }");
        writeFile("class/ann/Aim.java", "class Aim { static int POWER = 3; }");
        writeFile("class/=bo/MyBot.java", "public class MyBot extends robocode.Robot {}");
        writeFile("class/cy/MyBot.java", "public class MyBot extends robocode.Robot { oops }");
        writeFile(
                "class/di/Shy.java", "public class Shy extends robocode.Robot { public Shy() { throw new Error(); } }");
        writeFile("class/ed.jar", "<html>Not found</html>");

        CommandResult rankingResult = runSabot(
                        "tournament", directory.resolve("class"), "--rounds", 2, "--format", "csv")
                .assertSucceeded();
        assertEquals(
                List.of("MyBot 1.0* [ann/MyBot.java]", "MyBot 1.0* [=bo/MyBot.java]"), getColumn(rankingResult, 0));
        // An empty class has a constructor of three instructions, which take five bytes.
        assertEquals("5", getColumn(rankingResult, 10).getLast());
        assertEquals(List.of("nano", "nano"), getColumn(rankingResult, 11));
        List<String> exclusions = rankingResult
                .err()
                .lines()
                .filter(line -> line.contains("left out"))
                .toList();
        assertEquals(3, exclusions.size(), rankingResult.err());
        for (String invalidEntry : List.of("cy/MyBot.java", "Shy", "ed.jar")) {
            assertTrue(exclusions.stream().anyMatch(line -> line.contains(invalidEntry)), rankingResult.err());
        }
    }

    @Test
    void distinguishesIdenticalEntriesInEveryTable() {
        CommandResult rankingResult = runSabot(
                        "tournament", CASES.resolve("identical-entries"), "--rounds", 1, "--format", "csv")
                .assertSucceeded();
        List<String> expectedLabels = Stream.of("ann", "bob", "cy")
                .map(MeasuringCommandsTest::createLabel)
                .toList();
        assertEquals(
                expectedLabels, getColumn(rankingResult, 0).stream().sorted().toList());
        CommandResult storedRankingResult =
                runSabot("results", "rank", "--format", "csv").assertSucceeded();
        assertEquals(getColumn(rankingResult, 0), getColumn(storedRankingResult, 0));
        assertEquals(getColumn(rankingResult, 1), getColumn(storedRankingResult, 1));
        assertEquals(
                expectedLabels,
                getColumn(runSabot("results", "export"), 10).stream()
                        .distinct()
                        .sorted()
                        .toList());
        assertEquals(
                4,
                getColumn(runSabot("results", "list", "bob/", "--format", "csv"), 0)
                        .size());
    }

    @Test
    void challengesIdenticalEntryButNotItself() throws IOException {
        Path entries = CASES.resolve("identical-entries").toAbsolutePath();
        Path challengeFile = writeFile(
                "bed.rrc", "Bed\nPERCENT_SCORE\n1\n%s/bob/MyRobot.java\n%1$s/cy/MyRobot.java".formatted(entries));
        for (Path opponents : List.of(entries, challengeFile)) {
            CommandResult result = runSabot(
                            "challenge",
                            entries.resolve("ann/MyRobot.java"),
                            "--against",
                            opponents,
                            "--rounds",
                            1,
                            "--seasons",
                            1,
                            "--format",
                            "csv")
                    .assertSucceeded();
            assertEquals(
                    List.of(createLabel("bob"), createLabel("cy"), "overall"),
                    getColumn(result, 0).stream().sorted().toList());
        }
    }

    @Test
    void printsIncidentsOfEachEntryUnderItsLabel() {
        String err = runSabot("tournament", CASES.resolve("merged-incidents"), "--rounds", 1, "--seasons", 1)
                .assertSucceeded()
                .err();
        for (String author : List.of("npe", "npe2", "joption", "setonly")) {
            assertTrue(err.contains(": " + createLabel(author) + " "), err);
        }
        assertTrue(err.contains("left out: " + createLabel("ctor")), err);
        assertFalse(err.contains(createLabel("ok")) || err.contains("(1)"), err);
    }

    private static String createLabel(String author) {
        return "MyRobot 1.0* [" + author + "/MyRobot.java]";
    }

    @Test
    void ranksAndReportsJavaApiBattlesThatStartWithSavedData() throws IOException, InterruptedException {
        assertEquals(List.of("with data: 3"), JavaProgram.run(CASES.resolve("api-saved-data/Study.java"), directory));
        CommandResult rankingResult =
                runSabot("results", "rank", "--format", "csv").assertSucceeded();
        assertEquals(List.of("sample.Walls", "sample.SittingDuck"), getColumn(rankingResult, 0));
        assertEquals(List.of("3", "3"), getColumn(rankingResult, 4));
        runSabot("report", "--out", directory.resolve("report.html")).assertSucceeded();
    }

    @Test
    void reportsCorruptStoreInOneLine() throws SQLException {
        Object[] tournament = {"tournament", "sample.Walls", "sample.Crazy", "--rounds", 1, "--jobs", 1};
        runSabot(tournament).assertSucceeded();
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + directory.resolve("results.db"));
                Statement statement = connection.createStatement()) {
            statement.executeUpdate("DELETE FROM sides WHERE position = 1");
        }
        CommandResult result = runSabot(tournament);
        assertEquals(1, result.status());
        assertLinesMatch(
                List.of(".*results.db is damaged: battle \\w+ has 1 of its 2 sides.*"),
                result.err().lines().toList());
    }

    @Test
    void comparesLabelledVariantsWithTheLastBot() {
        Path page = directory.resolve("report.html");
        CommandResult result = runSabot(
                "compare",
                "duck=sample.SittingDuck",
                "sample.Walls",
                "base=sample.Walls",
                "--against",
                "sample.Fire",
                "--rounds",
                2,
                "--margin",
                30,
                "--fail-if-weaker",
                "--format",
                "csv",
                "--report",
                page);
        assertEquals(1, result.status(), result.err());
        assertEquals(List.of("", "weaker", "", "within-margin"), getColumn(result, 8));
        assertEquals(List.of("duck", "duck", "sample.Walls", "sample.Walls"), getColumn(result, 9));
        assertTrue(Files.exists(page));
    }

    @Test
    void challengesSampleOfOneWeightClass() throws IOException {
        List<String> opponents = Stream.of("Walls", "Fire", "SpinBot", "Target", "MyFirstRobot", "RamFire", "Tracker")
                .map("sample."::concat)
                .toList();
        Path ranking = writeFile(
                "ratings.txt",
                opponents.stream()
                        .map(name -> name + "=" + name.length() + ",9")
                        .collect(Collectors.joining("\n")));
        CommandResult result = runSabot(
                        "challenge",
                        "sample.Crazy",
                        "--against",
                        String.join(",", opponents),
                        "--class",
                        "nano",
                        "--sample",
                        5,
                        "--ranking",
                        ranking,
                        "--rounds",
                        1)
                .assertSucceeded();
        assertTrue(
                result.err().contains("left out: 1 of 7 opponents, with 250 bytes")
                        && result.err().contains("played 5 battles"),
                result.err());
        assertTrue(
                result.out().matches("(?s).*all 6 opponents, from 5 of them.*Estimated rank: \\d of 8.*"),
                result.out());
    }

    @Test
    void measuresCodeSizeOfEachUnpackagedClassSeparately() throws IOException {
        Path idleSource = writeFile("src/Idle.java", "package my; public class Idle extends robocode.Robot {}");
        Path lazySource =
                writeFile("src/Lazy.java", "package my; public class Lazy extends robocode.Robot { void nap() {} }");
        Path classes = directory.resolve("bin");
        assertEquals(
                0,
                ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-d",
                                classes.toString(),
                                idleSource.toString(),
                                lazySource.toString()));
        CommandResult rankingResult = runSabot("tournament", classes, "--rounds", 1, "--seasons", 1, "--format", "csv")
                .assertSucceeded();
        assertEquals(
                List.of("5", "6"),
                getColumn(rankingResult, 10).stream().sorted().toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            challenge sample.Fire --against sample.Wals                              | did you mean sample.Walls
            challenge sample.Fire --against ,                                        | no opponents
            challenge sample.Fire --against gone.rrc                                 | gone.rrc: no such file
            challenge sample.Fire --against sample.Walls --seasons 0                 | at least 1
            challenge sample.Fire --against sample.Walls --seasons 2000000000        | 5000000 battles
            challenge sample.Fire --against sample.Walls --jobs 0                    | jobs
            compare sample.Fire sample.Crazy --against sample.Walls --margin 0       | margin
            compare sample.Fire sample.Crazy --against sample.Walls --max-battles 3  | at least 4 battles
            challenge sample.Fire --against sample.Walls --sample 0                  | sample size
            challenge sample.Fire --against sample.Walls --ranking gone.json         | gone.json: no such file
            tournament sample.Fire                                                   | from 2 to
            tournament sample.Fire sample.Walls --time soon                          | --time takes
            tournament sample.Fire sample.Walls --game chess                         | --game takes
            results rank                                                             | no result store
            """)
    void rejectsBadInputWithOneLineMessage(String arguments, String cause) {
        runSabot((Object[]) arguments.split(" ")).assertRejected(cause);
    }
}
