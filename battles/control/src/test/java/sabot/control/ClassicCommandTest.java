package sabot.control;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sabot.engine.BadInputException;
import sabot.engine.ContestantScore;
import sabot.engine.Score;

class ClassicCommandTest {
    /** The output of classic 1.9.4.7 for the command below, with | in place of each tab. */
    private static final String CLASSIC_RESULTS = """
            Results for 1 round
            Robot Name|    Total Score    |Survival|Surv Bonus|Bullet Dmg|Bullet Bonus|Ram Dmg * 2|Ram Bonus| 1sts | 2nds | 3rds |
            1st: sample.Walls|718 (70%)|200|40|397|80|1|0|1|0|0|
            2nd: sample.Target (4)|150 (15%)|150|0|0|0|0|0|0|1|0|
            3rd: sample.Target (3)|101 (10%)|100|0|0|0|1|0|0|0|1|
            4th: sample.Target (2)|51 (5%)|50|0|0|0|1|0|0|0|0|
            5th: sample.Target (1)|1 (0%)|0|0|0|0|1|0|0|0|0|
            """;

    @TempDir
    Path home;

    @Test
    void mainClassWritesClassicResultsFileWithoutJvmFlags() throws IOException, InterruptedException {
        Files.createDirectory(home.resolve("battles"));
        Files.writeString(
                home.resolve("battles/one.battle"),
                "robocode.battle.numRounds=1\n"
                        + "robocode.battle.selectedRobots=sample.Target,sample.Target,sample.Target,sample.Target,sample.Walls");
        Path results = home.resolve("results.txt");
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        "-Duser.language=en",
                        "-DRANDOMSEED=7",
                        "robocode.Robocode",
                        "-cwd",
                        home.toString(),
                        "-battle",
                        "one",
                        "-results",
                        results.toString(),
                        "-NoDisplay")
                .redirectErrorStream(true)
                .start();
        assertEquals(List.of(), process.inputReader().lines().toList());
        assertEquals(0, process.waitFor());
        assertEquals(
                CLASSIC_RESULTS.replace('|', '\t').replace("\n", System.lineSeparator()), Files.readString(results));
    }

    @Test
    void tiedScoresShareTheLowerRankAndNamesAreEscapedToAscii() {
        List<String> rows = ResultsFile.format(
                        List.of(new ContestantScore("a.A", Score.ZERO), new ContestantScore("b.\u00c9", Score.ZERO)), 2)
                .lines()
                .toList();
        assertEquals("2nd: b.\\u00C9" + "\t0".repeat(10) + "\t", rows.get(2));
        assertTrue(rows.get(3).startsWith("2nd: a.A\t0\t"), rows.get(3));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -battle a -record b             | -record is not supported
            -battle a -recordXML nowhere/r  | cannot write nowhere/r
            -battle a -recordXML r -results r | both name r
            -battle a -fast                 | unknown flag -fast
            -battle                         | -battle needs a value
            -nodisplay                      | -battle FILE is required
            -battle a -tps 0                | -tps takes
            -battle a -cwd nowhere          | nowhere is not a directory
            -battle a -results nowhere/r    | cannot write nowhere/r
            -battle absent                  | absent.battle
            """)
    void rejectsInvalidArguments(String arguments, String expectedMessage) {
        String message = assertThrows(
                        BadInputException.class,
                        () -> ClassicCommand.run(
                                List.of(arguments.split(" ")), new PrintWriter(Writer.nullWriter()), line -> {}))
                .getMessage();
        assertTrue(message.contains(expectedMessage), message);
    }
}
