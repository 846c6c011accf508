package sabot.cli;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import sabot.viewer.replay.ReplayLink;

/** Tests that the report of each measuring command shows the values that the command prints. */
class CommandReportPageTest {
    private static final String ROBOT_SOURCE = """
            public class MyRobot extends robocode.Robot {
                public void run() {
                    while (true) turnGunRight(10);
                }

                public void onScannedRobot(robocode.ScannedRobotEvent event) {
                    %s
                }
            }
            """;

    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    @TempDir
    Path directory;

    /**
     * Runs {@code command}, which is split into arguments at spaces, and returns the rows of the table that it prints.
     */
    private List<String> runWithReport(String command, Object... paths) {
        Stream<Object> options = Stream.of(
                "--jobs", 1, "--store", directory.resolve("a.db"), "--report", directory.resolve("report.html"));
        Object[] arguments = Stream.of(Stream.of(command.split(" ")), Stream.of(paths), options)
                .flatMap(words -> words)
                .toArray();
        return readTable(CommandResult.of(arguments).assertSucceeded().out());
    }

    private static List<String> readTable(String output) {
        return Chromium.normalizeRows(output.lines().filter(line -> line.matches(".*\\d to +-?\\d.*")));
    }

    private Page openPage(String fileName) {
        return CHROMIUM.openPage(directory.resolve(fileName).toUri().toString());
    }

    private Page openStoreReport() {
        CommandResult.of("report", "--store", directory.resolve("a.db"), "--out", directory.resolve("store.html"))
                .assertSucceeded();
        return openPage("store.html");
    }

    private void writeEntry(String name, String scanHandler) throws IOException {
        Path entryDirectory = Files.createDirectories(directory.resolve("class").resolve(name));
        Files.writeString(entryDirectory.resolve("MyRobot.java"), ROBOT_SOURCE.formatted(scanHandler));
    }

    @Test
    void distinguishesIdenticalEntriesInReportsAndReplays() throws IOException {
        writeEntry("ann", "fire(3);");
        writeEntry("bob", "fire(3);");
        writeEntry("cy", "throw new IllegalStateException();");
        writeEntry("dee", "fire(3)");
        // The page omits the number of pairings, the code size and the weight class.
        List<String> printedRows =
                runWithReport("tournament --rounds 1 --seasons 2", directory.resolve("class")).stream()
                        .map(row -> row.replaceFirst(" \\d+( \\d+) \\d+ nano$", "$1"))
                        .toList();
        assertEquals(3, printedRows.size());
        Page page = openPage("report.html");
        for (Page report : List.of(page, openStoreReport())) {
            assertEquals(printedRows, Chromium.readRows(report, "#ranks .row"));
            assertThat(report.locator("#incidents li"))
                    .hasText(Pattern.compile("^MyRobot 1.0\\* \\[cy/MyRobot.java] threw .*IllegalStateException"));
        }
        assertThat(page.locator("#winner"))
                .containsText(page.locator("#ranks .name").first().textContent());
        assertThat(page.locator("#exclusions li")).containsText("dee/MyRobot.java");

        String battleId = page.textContent("#incidents code").split(" ")[2];
        CommandResult.of(
                        "replay",
                        battleId,
                        "--store",
                        directory.resolve("a.db"),
                        "--out",
                        directory.resolve("replay.html"))
                .assertSucceeded();
        Page replay = CHROMIUM.openPage(
                directory.resolve("replay.html").toUri() + ReplayLink.createFragment(0, 1_000_000, 0));
        assertThat(replay.locator("#battle-winner")).hasText(Pattern.compile("^(ann|bob)/MyRobot wins"));
        assertThat(replay.locator("#final-ranking .name").last()).hasText("MyRobot 1.0* [cy/MyRobot.java]");
        assertThat(replay.locator("#notices")).containsText("[cy/MyRobot.java] threw");
        assertThat(replay.locator("#panel")).containsText(Pattern.compile("Scanned MyRobot 1.0\\* \\[\\w+/"));
    }

    @Test
    void showsAComparisonsOwnMeasureAndNamesTheStrongerBot() {
        // The page omits each opponent's part of the overall difference.
        List<String> printedRows =
                runWithReport(
                                "compare sample.Target sample.Walls --against sample.Fire --score SURVIVAL_FIRSTS --rounds 1")
                        .stream()
                        .map(row -> row.replaceFirst(" \\S+( \\d+)$", "$1"))
                        .toList();
        String verdict = "sample.Walls is stronger than sample.Target, by "
                + printedRows.getLast().split(" ")[3].substring(1) + ".";
        Page page = openPage("report.html");
        assertEquals(printedRows, Chromium.readRows(page, ".result .list .row"));
        assertThat(page.locator(".verdict:visible")).hasText(verdict);
        assertThat(page.locator(".result")).containsText("percentage of rounds won");

        Page storePage = openStoreReport();
        assertEquals(List.of(printedRows.getLast()), Chromium.readRows(storePage, ".result .list .row"));
        assertThat(storePage.locator(".result .verdict")).hasText(verdict);
    }

    @Test
    void showsAChallengesOwnScores() {
        List<String> printedRows = runWithReport(
                "challenge sample.Fire --against sample.Walls,sample.Target --score BULLET_DAMAGE --rounds 1 --seasons 2");
        Page page = openPage("report.html");
        assertEquals(printedRows, Chromium.readRows(page, ".result .list .row"));
        assertThat(page.locator(".verdict:visible"))
                .hasText("sample.Fire scores " + printedRows.getLast().split(" ")[1] + " overall.");
        page.locator(".result button", new Page.LocatorOptions().setHasText("sample.Target"))
                .click();
        assertThat(page.locator("#battle-opponent option:checked")).hasText("sample.Target");
        assertThat(page.locator("#battles .row")).hasCount(2);
    }

    @Test
    void showsATuningRunsOwnGainFitnessAndValues() {
        CommandResult tuning = EvolveCommandTest.runEvolve(
                        directory,
                        EvolveCommandTest.SHORT_RUN,
                        "--fitness",
                        "survival",
                        "--report",
                        directory.resolve("report.html"))
                .assertSucceeded();
        List<String> printedRows = readTable(tuning.out()).stream()
                .filter(row -> row.matches("(trained|unseen) .*"))
                .toList();
        Page page = openPage("report.html");
        assertEquals(2, printedRows.size());
        assertEquals(printedRows, Chromium.readRows(page, ".result .list .row"));
        String[] trainingRowCells = printedRows.getFirst().split(" ");
        String tunedName = tuning.out().substring(0, tuning.out().indexOf(','));
        assertThat(page.locator(".verdict:visible"))
                .containsText(
                        Double.parseDouble(trainingRowCells[4]) > 0
                                ? tunedName + " is stronger than sabot.Instinct 1.0 (start), by " + trainingRowCells[3]
                                : "No clear difference between " + tunedName);

        List<Double> bestFitness = Pattern.compile("best ([\\d.]+),")
                .matcher(tuning.err())
                .results()
                .map(match -> Double.valueOf(match.group(1)))
                .toList();
        List<Double> ticks = page.locator("#fitness .ticks span").allTextContents().stream()
                .map(Double::valueOf)
                .toList();
        String[] points = page.getAttribute("#fitness .best", "points").split(" ");
        assertEquals(3, points.length);
        for (int i = 0; i < points.length; i++) {
            double fractionFromTop = Double.parseDouble(points[i].split(",")[1]) / 100;
            assertEquals(bestFitness.get(i), ticks.get(0) - fractionFromTop * (ticks.get(0) - ticks.get(1)), 0.006);
        }
        Stream<String> valueRows = CommandResult.of("tune", directory.resolve("out.jar"), "--format", "csv")
                .assertSucceeded()
                .out()
                .lines()
                .skip(1);
        assertThat(page.locator("#parameters figcaption"))
                .hasText(valueRows
                        .map(line -> line.split(","))
                        .map(row -> row[0] + row[1])
                        .toArray(String[]::new));
        assertThat(page.locator("#battle-robot")).not().containsText("candidate");
    }
}
