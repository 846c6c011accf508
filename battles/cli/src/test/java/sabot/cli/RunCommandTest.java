package sabot.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunCommandTest {
    private static final String DUEL = "sample.Walls sample.SpinBot --rounds 2 ";
    private static final String CSV_HEADER =
            "battle,name,score,survival,lastSurvivorBonus,bulletDamage,bulletBonus,ramDamage,ramBonus,firsts,seconds,thirds";

    @TempDir
    Path directory;

    @Test
    void workerAndInProcessOutputsAreEqual() throws IOException {
        String options = DUEL + "--seed 7 --battles 2 --format csv --digest --trace";
        CommandResult inProcess =
                runInProcess(options, directory.resolve("here.csv")).assertSucceeded();
        CommandResult inWorker =
                runInWorker(options, directory.resolve("there.csv")).assertSucceeded();
        assertEquals(inProcess, inWorker);
        assertLinesMatch(
                Stream.of(
                        CSV_HEADER,
                        "0,sample.Walls,.*",
                        "0,sample.SpinBot,.*",
                        "1,sample.Walls,.*",
                        "1,sample.SpinBot,.*"),
                inProcess.out().lines());
        assertEquals(-1, Files.mismatch(directory.resolve("here.csv"), directory.resolve("there.csv")));
        assertLinesMatch(
                List.of(
                        "round,turn,robot,x,y,heading,gunHeading,radarHeading,velocity,energy,gunHeat",
                        "0,1,0,.*,100.0,2.9"),
                Files.readAllLines(directory.resolve("here.csv")).subList(0, 2));
    }

    @Test
    void randomSeedIsPrintedAndReproducesTheBattle() {
        CommandResult firstRun = runInProcess(DUEL).assertSucceeded();
        assertEquals(
                firstRun.out(),
                runInProcess(DUEL + "--" + firstRun.err().strip()).out());
        assertLinesMatch(
                Stream.of("Rank +Robot +Score .*", " +[12]  sample.*", " +2  sample.*"),
                firstRun.out().lines());
    }

    @Test
    void eachBattleAddsOneToTheSeedAndIsTimed() {
        CommandResult twoBattles = runInProcess(DUEL + "--seed 4 --battles 2 --timing");
        assertTrue(
                twoBattles
                        .out()
                        .contains("Battle 1, seed 5\n"
                                + runInProcess(DUEL + "--seed 5").out()),
                twoBattles.out());
        assertTrue(twoBattles.out().contains("All 2 battles"));
        assertLinesMatch(
                Stream.of("battle 0: \\d+ turns in \\d+\\.\\d{3} s, \\d+ turns/s", "battle 1: .*"),
                twoBattles.err().lines());
    }

    @Test
    void aBattleFileIsPlayedAndOptionsOverrideIt() throws IOException {
        Path file = Files.writeString(
                directory.resolve("Duel.BATTLE"),
                "\ufeffrobocode.battle.selectedRobots=sample.Walls, sample.SpinBot \r\nrobocode.battle.numRounds=9\r\n");
        assertEquals(runInProcess(DUEL + "--seed 1"), runInProcess("--seed 1 --rounds 2", file));
    }

    @Test
    void trustedResultsAreMarkedInEveryFormat() {
        String trustArguments = DUEL + "--trust sample.Walls --format ";
        assertTrue(runInProcess(trustArguments + "table").out().contains("sample.Walls [trusted]"));
        assertTrue(runInProcess(trustArguments + "json").out().contains("\"trusted\" : true"));
        assertLinesMatch(
                Stream.of(CSV_HEADER + ",trusted", ".*,true", ".*,false"),
                runInProcess(trustArguments + "csv").out().lines());
        assertFalse(runInProcess(DUEL + "-DNOSECURITY=true --format csv")
                .assertSucceeded()
                .out()
                .contains("false"));
    }

    @Test
    void savedDataPersistsUnlessTheRunIsFresh() throws IOException {
        String sittingDuckArguments = "sample.SittingDuck sample.Fire --rounds 1 --battles 2 --seed 1 ";
        Path countFile = directory.resolve("data/sample/SittingDuck.data/count.dat");
        runInProcess(sittingDuckArguments).assertSucceeded();
        runInProcess(sittingDuckArguments).assertSucceeded();
        runInProcess(sittingDuckArguments + "--fresh --console", directory.resolve("console"))
                .assertSucceeded();
        assertEquals(List.of("4", "4"), Files.readAllLines(countFile));
        assertTrue(Files.readString(directory.resolve("console")).contains("for 2 rounds, in 2 battles"));
    }

    @Test
    void developmentRobotStartsFromItsPackagedDataAndKeepsItsSavedData() throws IOException {
        Path source = Files.writeString(directory.resolve("Learner.java"), """
                public class Learner extends robocode.AdvancedRobot {
                    public void run() {
                        try (var out = new robocode.RobocodeFileOutputStream(getDataFile("notes").getPath(), true)) {
                            out.write('+');
                        } catch (java.io.IOException e) {
                            throw new IllegalStateException(e);
                        }
                    }
                }
                """);
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString()));
        Files.writeString(
                Files.createDirectory(directory.resolve("Learner.data")).resolve("notes"), "start");
        runInProcess("Learner* sample.Fire --rounds 1 --battles 2 --robots", directory)
                .assertSucceeded();
        assertEquals("start++", Files.readString(directory.resolve("data/Learner.data/notes")));
    }

    @Test
    void aRobotThatThrowsIsReportedWithoutControlCodes() throws IOException {
        Path source = Files.writeString(directory.resolve("Clumsy.java"), """
                public class Clumsy extends robocode.Robot {
                    public void run() {
                        System.out.println("hello");
                        turnGunRight(360);
                        throw new IllegalStateException("in run\\u001b[2J");
                    }
                    public void onScannedRobot(robocode.ScannedRobotEvent event) {
                        throw new IllegalStateException("in a handler");
                    }
                }
                """);
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString()));
        Path console = directory.resolve("console");
        CommandResult result =
                runInProcess("Clumsy* sample.Fire --rounds 1 --seed 1 --robots", directory, "--console", console);
        assertLinesMatch(
                Stream.of(
                        "sabot: Clumsy\\* threw .*in a handler.*",
                        "sabot: Clumsy\\* threw .*lost its energy.*in run\\?\\[2J.*"),
                result.assertSucceeded().err().lines());
        String consoleText = Files.readString(console);
        assertTrue(
                consoleText.contains("Clumsy*: hello") && consoleText.contains("Clumsy.run(Clumsy.java:5)"),
                consoleText);
        assertFalse(consoleText.contains("\u001b") || result.out().contains("hello"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sample.Wals sample.Fire                      | did you mean sample.Walls?
            gone.jar sample.Fire                         | gone.jar: no such file
            gone.battle                                  | gone.battle: no such file
            duel.battle sample.Fire                      | either one .battle file or robots
            --seed 1                                     | ROBOT
            sample.Fire --rounds 0                       | rounds must be from 1 to 1000000, not 0
            sample.Fire --rounds many                    | 'many'
            sample.Fire --rounds 99999999999             | '99999999999'
            sample.Fire --battles -1                     | battles must be from 1
            sample.Fire --field 399x600                  | width must be from 400 to 5000, not 399
            sample.Fire --field 800                      | such as 800x600
            sample.Fire --budget 5                       | budget must be from
            sample.Fire --budget lots                    | an integer or rumble
            sample.Fire --memory 1                       | --memory must be from 64
            sample.Fire --trust sample.Walls             | does not take part
            sample.Fire --trace gone/trace.csv           | there is no directory
            sample.Fire --trace same --console ./same    | both name
            sample.Fire --trace a.html --replay a.html   | --trace and --replay both name
            sample.Fire --trace pom.xml/trace.csv        | cannot write pom.xml/trace.csv: pom.xml is not a directory
            sample.Fire --round 3                        | did you mean --rounds?
            """)
    void invalidArgumentGivesOneErrorLine(String commandLine, String cause) {
        runInProcess(commandLine).assertRejected(cause);
    }

    @Test
    void invalidFilesGiveOneErrorLineAndOverwriteNothing() throws IOException {
        Path trace = Files.writeString(directory.resolve("trace.csv"), "earlier");
        Path page = Files.writeString(directory.resolve("page.jar"), "<html>");
        Path team = Files.writeString(directory.resolve("Short.team"), "team.members=sample.Walls,ab.Gone");
        Path battle =
                Files.writeString(directory.resolve("a.battle"), "robocode.battle.selectedRobots=sample.Fire,ab.Gone");
        runInProcess("sample.Fire --trace", trace, page).assertRejected("page.jar is not a jar");
        runInProcess("sample.Fire --trace", trace, team).assertRejected("missing member, ab.Gone");
        runInProcess("--trace", trace, battle).assertRejected("no robot named 'ab.Gone'");
        runInProcess("sampleteam.MyFirstTeam ".repeat(52) + "--trace", trace)
                .assertRejected("1 to 256 robots, not 260");
        CommandResult.of("run", "sample.Fire", "--data", trace).assertRejected("is not a directory");
        assertEquals("earlier", Files.readString(trace));
    }

    private CommandResult runInProcess(String commandLine, Object... extraArguments) {
        return runInWorker("--in-process " + commandLine, extraArguments);
    }

    private CommandResult runInWorker(String commandLine, Object... extraArguments) {
        List<Object> args = new ArrayList<>(List.of("run", "--data", directory.resolve("data")));
        args.addAll(List.of(commandLine.split(" +")));
        args.addAll(List.of(extraArguments));
        return CommandResult.of(args.toArray());
    }
}
