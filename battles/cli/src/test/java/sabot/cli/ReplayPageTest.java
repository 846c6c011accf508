package sabot.cli;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import sabot.cli.ViewerPage.TraceRow;
import sabot.viewer.replay.ReplayLink;

class ReplayPageTest {
    private static final String MARKUP = "</script><img src=x onerror=alert(1)><!--";

    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    @TempDir
    static Path directory;

    private static String address;
    private static List<TraceRow> trace;
    private static List<String> scores;

    @BeforeAll
    static void recordReplay() throws IOException {
        Path file = directory.resolve("battle.html");
        Path csv = directory.resolve("trace.csv");
        CommandResult runResult = CommandResult.of(
                        "run",
                        "sabot.Circler",
                        "sample.SpinBot",
                        ViewerPage.copyPaintingRobot(directory),
                        "--rounds",
                        3,
                        "--seed",
                        7,
                        "--fresh",
                        "--paint",
                        "--replay",
                        file,
                        "--trace",
                        csv,
                        "--format",
                        "csv")
                .assertSucceeded();
        address = file.toUri().toString();
        trace = TraceRow.readTrace(csv);
        scores = runResult.out().lines().skip(1).map(line -> line.split(",")[2]).toList();
    }

    private static ViewerPage openReplayAt(int round, int turn, int robot) {
        return new ViewerPage(CHROMIUM.openPage(address + createFragment(round, turn, robot)));
    }

    private static String createFragment(int round, int turn, int robot) {
        return ReplayLink.createFragment(round, turn, robot);
    }

    private static TraceRow findFirstRow(Predicate<TraceRow> predicate) {
        return trace.stream().filter(predicate).findFirst().orElseThrow();
    }

    private static int findLastTurn(int round) {
        return trace.stream()
                .filter(row -> row.round() == round)
                .mapToInt(TraceRow::turn)
                .max()
                .orElseThrow();
    }

    @Test
    void stepsSeeksAndSelectsRoundsByMouse() {
        ViewerPage viewer = openReplayAt(1, 120, 1);
        Page page = viewer.page();
        viewer.assertMatchesTrace(trace, 1, 120, 1);
        page.click("#forward");
        viewer.assertMatchesTrace(trace, 1, 121, 1);
        page.dblclick("#back");
        viewer.assertMatchesTrace(trace, 1, 119, 1);
        TraceRow otherRobotRow = findFirstRow(row -> row.round() == 1 && row.turn() == 119 && row.robot() == 0);
        viewer.clickField(otherRobotRow.getValue("X"), otherRobotRow.getValue("Y"));
        viewer.assertMatchesTrace(trace, 1, 119, 0);

        page.selectOption("#round", "2");
        assertThat(page.locator("#last-turn")).hasText(Integer.toString(findLastTurn(2)));
        page.click("#turn-slider");
        int middleTurn = viewer.waitForRender().getTurn();
        assertEquals(findLastTurn(2) / 2.0, middleTurn, 3);
        viewer.assertMatchesTrace(trace, 2, middleTurn, 0);
        assertThat(page).hasURL(address + createFragment(2, middleTurn, 0));
    }

    @Test
    void stepsAcrossRoundsAndEndsWithTheScoresByKeyboard() {
        ViewerPage viewer = openReplayAt(1, 0, 0);
        Page page = viewer.page();
        page.keyboard().press("ArrowLeft");
        viewer.assertMatchesTrace(trace, 0, findLastTurn(0), 0);
        page.keyboard().press("]");
        assertThat(page.locator("#round")).hasValue("1");
        page.keyboard().press("Shift+ArrowRight");
        page.keyboard().press("n");
        viewer.assertMatchesTrace(trace, 1, 10, 1);
        page.keyboard().press("]");
        assertThat(page.locator("#round")).hasValue("2");
        page.keyboard().press("End");
        assertThat(page.locator("#robots .score")).hasText(scores.toArray(String[]::new));
    }

    @Test
    void addsSurvivalToTheRunningScoreWhenTheFirstOfThreeDies() {
        int firstDeathTurn = IntStream.range(1, findLastTurn(0))
                .filter(turn -> countAliveRobots(turn) == 2)
                .findFirst()
                .orElseThrow();
        ViewerPage viewer = openReplayAt(0, firstDeathTurn - 2, 0);
        int scoreBeforeDeath = viewer.getTotalScore();
        viewer.page().navigate(address + createFragment(0, firstDeathTurn + 2, 0));
        assertThat(viewer.page().locator("#robots .dead")).hasCount(1);
        assertTrue(
                viewer.getTotalScore() >= scoreBeforeDeath + 2 * 50,
                scoreBeforeDeath + " became " + viewer.getTotalScore());
    }

    private static long countAliveRobots(int turn) {
        return trace.stream()
                .filter(row -> row.round() == 0 && row.turn() == turn && row.getValue("ENERGY") > 0)
                .count();
    }

    @Test
    void startsPlayingOnLoadAndPauses() {
        ViewerPage viewer = new ViewerPage(CHROMIUM.openPage(address, 390, 800));
        Page page = viewer.page();
        page.selectOption("#speed", "16");
        page.waitForCondition(() -> !page.inputValue("#round").equals("0") && viewer.getTurn() > 0);
        page.locator("#play").press("Space");
        assertThat(page.locator("#play")).hasAttribute("aria-label", "Play");
        viewer.waitForRender()
                .assertMatchesTrace(trace, Integer.parseInt(page.inputValue("#round")), viewer.getTurn(), 0);
        assertEquals(390, page.evaluate("document.documentElement.scrollWidth"));
    }

    @Test
    void colorsEnergyBarsByTheirThresholds() {
        ViewerPage viewer = openReplayAt(0, 1, 2);
        Map<String, Predicate<Double>> energyRangeByColor = Map.of(
                "rgb(63, 207, 110)", energy -> energy > 50.1 && energy < 70,
                "rgb(242, 201, 76)", energy -> energy >= 25 && energy <= 50,
                "rgb(240, 84, 79)", energy -> energy > 0 && energy < 24.9);
        energyRangeByColor.forEach((color, energyRange) -> {
            TraceRow row = findFirstRow(candidate -> energyRange.test(candidate.getValue("ENERGY")));
            viewer.page().navigate(address + createFragment(row.round(), row.turn(), row.robot()));
            viewer.assertMatchesTrace(trace, row.round(), row.turn(), row.robot());
            assertThat(viewer.page().locator("#robots .bar i").nth(row.robot())).hasCSS("background-color", color);
        });
    }

    @Test
    void drawsATankInItsColorAndItsPaintingOnRequest() {
        ViewerPage viewer = openReplayAt(0, 5, 2);
        TraceRow tank = findFirstRow(row -> row.turn() == 5 && row.robot() == 2);
        double rearAngleRadians = Math.toRadians(tank.getValue("HEADING") + 180);
        assertEquals(
                "1234ee",
                viewer.getColorAt(
                        tank.getValue("X") + 12.5 * Math.sin(rearAngleRadians),
                        tank.getValue("Y") + 12.5 * Math.cos(rearAngleRadians)));
        assertEquals("ff00ff", viewer.getColorAt(25, 35));
        viewer.page().uncheck("#paint");
        assertNotEquals("ff00ff", viewer.getColorAt(25, 35));
    }

    @Test
    void showsConsoleAndDebugValuesAsTextUpToTheTurn() {
        ViewerPage viewer = openReplayAt(0, 19, 2);
        Locator panel = viewer.page().locator("#panel");
        viewer.openTab("Debug");
        assertThat(panel.locator("dt")).hasText(new String[] {MARKUP, "time"});
        assertThat(panel.locator("dd")).hasText(new String[] {MARKUP, "19"});
        viewer.openTab("Console");
        assertThat(panel).containsText(MARKUP);
        assertThat(panel).not().containsText("twenty");
        viewer.page().click("#forward");
        assertThat(panel).containsText("twenty");
        viewer.page().click("#back");
        assertThat(panel).not().containsText("twenty");
        assertThat(viewer.page().locator("img")).hasCount(0);
    }

    @Test
    void seeksToTurnOfClickedEvent() {
        TraceRow hitRow = findFirstRow(row -> row.robot() == 2 && row.getValue("ENERGY") < 100);
        ViewerPage viewer = openReplayAt(hitRow.round(), hitRow.turn() + 5, 2);
        viewer.page()
                .locator("#panel button", new Page.LocatorOptions().setHasText(Pattern.compile("Hit by|Rammed")))
                .last()
                .click();
        viewer.assertMatchesTrace(trace, hitRow.round(), hitRow.turn(), 2);
    }

    @Test
    void skipsRoundsThatALiveSourceHasEvicted() {
        Object roundIndex = openReplayAt(0, 0, 0).page().evaluate("""
                async () => {
                  const { Player } = await import("#player");
                  const round = { lastTurn: 0 };
                  const source = { getRoundRange: () => ({ first: 60, last: 70 }), loadRound: async () => round };
                  const player = new Player(source, 3, round);
                  player.update({ playing: true });
                  player.advance(0.1);
                  await new Promise(requestAnimationFrame);
                  return player.roundIndex;
                }""");
        assertEquals(60, roundIndex);
    }

    @Test
    void highlightsActiveChartState() {
        ViewerPage viewer = openReplayAt(0, 0, 0);
        Page page = viewer.page();
        assertThat(page.locator(".state.active")).hasText("Searching");
        page.navigate(address + createFragment(0, 100, 0));
        assertThat(page.locator(".state.active").first()).hasText("Fighting");
        String path = page.locator("#panel .log span:last-child").first().textContent();
        assertEquals("Fighting/" + page.textContent(".state.current"), path);
        viewer.openTab("Debug");
        assertThat(page.locator("#panel dd")).hasText(path);
    }

    @Test
    void highlightsTheActiveStateOfEachRegion() {
        Path file = directory.resolve("regions.html");
        CommandResult.of(
                        "run", "sabot.Instinct", "sample.Fire", "--rounds", 1, "--seed", 1, "--fresh", "--replay", file)
                .assertSucceeded();
        Page page = CHROMIUM.openPage(file.toUri() + createFragment(0, 100, 0));
        assertThat(page.locator(".region.active")).hasCount(2);
        List<String> names = page.locator(".state.current").allTextContents();
        assertThat(page.locator("#panel .log span:last-child").first())
                .hasText("Engaged/" + names.get(0) + ", Engaged/" + names.get(1));
    }

    @Test
    void rendersRobotNameAsText() throws IOException {
        Path file = directory.resolve("named.html");
        CommandResult.of("run", packagePaintingRobot(MARKUP), "sample.Fire", "--rounds", 1, "--fresh", "--replay", file)
                .assertSucceeded();
        Page page = CHROMIUM.openPage(file.toUri().toString());
        assertThat(page.locator("#selected")).hasText("pages.Artist " + MARKUP);
        assertThat(page.locator("img")).hasCount(0);
        assertThat(page.locator("#paint")).isDisabled();
    }

    @Test
    void distinguishesTwoVersionsOfOneRobot() throws IOException {
        Path file = directory.resolve("versions.html");
        CommandResult.of(
                        "run",
                        packagePaintingRobot("1.0"),
                        packagePaintingRobot("2.0"),
                        "sample.Fire",
                        "--rounds",
                        1,
                        "--fresh",
                        "--replay",
                        file)
                .assertSucceeded();
        assertThat(CHROMIUM.openPage(file.toUri().toString()).locator("#robots .name"))
                .hasText(new String[] {"Artist 1.0", "Artist 2.0", "Fire"});
    }

    private static Path packagePaintingRobot(String version) throws IOException {
        Path jar = Files.createTempDirectory(directory, "artist").resolve("artist.jar");
        CommandResult.of("package", directory.resolve("Artist.java"), "--out", jar)
                .assertSucceeded();
        try (FileSystem files = FileSystems.newFileSystem(jar)) {
            Files.writeString(files.getPath("pages/Artist.properties"), "robot.version=" + version);
        }
        return jar;
    }
}
