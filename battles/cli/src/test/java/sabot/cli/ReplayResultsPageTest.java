package sabot.cli;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import sabot.viewer.replay.ReplayLink;

/** Tests that replays of melees and team battles show the same outcome as {@code sabot run}. */
class ReplayResultsPageTest {
    private static final List<String> MELEE_ROBOTS = List.of(
            "Walls",
            "SpinBot",
            "Crazy",
            "Fire",
            "Corners",
            "RamFire",
            "Tracker",
            "TrackFire",
            "VelociRobot",
            "MyFirstRobot",
            "Target",
            "SittingDuck");
    private static final int LAST_TURN = 1_000_000;

    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    @TempDir
    static Path directory;

    private static String meleeTable;

    @BeforeAll
    static void recordMelee() {
        meleeTable = recordReplay("melee.html", 3, MELEE_ROBOTS.stream().map(name -> "sample." + name));
    }

    /** Returns the printed ranking. */
    private static String recordReplay(String fileName, int roundCount, Stream<String> robots) {
        Stream<Object> options = Stream.of(
                "run",
                "--rounds",
                roundCount,
                "--seed",
                5,
                "--fresh",
                "--in-process",
                "--replay",
                directory.resolve(fileName));
        return CommandResult.of(Stream.concat(options, robots).toArray())
                .assertSucceeded()
                .out();
    }

    private static Page openReplay(String fileName, int round, int turn, int width) {
        return CHROMIUM.openPage(
                directory.resolve(fileName).toUri() + ReplayLink.createFragment(round, turn, 0), width, 700);
    }

    @Test
    void namesEachRoundsWinnerAndEndsWithThePrintedRanking() {
        Page page = openReplay("melee.html", 2, LAST_TURN, 1366);
        new ViewerPage(page).assertRankingEquals(meleeTable);
        List<String[]> rows = meleeTable
                .lines()
                .skip(1)
                .map(line -> line.replace("sample.", "").strip().split(" +"))
                .toList();
        String battleWinner = rows.getFirst()[1];
        assertThat(page.locator("#battle-winner")).hasText(battleWinner + " wins the battle");
        List<String> roundWinners = page.locator("#round-winners button").allTextContents().stream()
                .map(text -> text.split(" ")[1])
                .toList();
        for (String[] row : rows) {
            assertEquals(Integer.parseInt(row[10]), Collections.frequency(roundWinners, row[1]), "1sts of " + row[1]);
        }
        assertNotEquals(battleWinner, roundWinners.getLast(), "the seed must give the last round to another robot");

        page.locator("#round-winners button").last().click();
        assertThat(page.locator("#round-winner")).hasText(roundWinners.getLast() + " wins round 3");
        assertThat(page.locator("#robots .robot:not(.dead) .name")).hasText(roundWinners.getLast());
        assertThat(page.locator("#round option:checked")).hasText("Round 3 of 3 · " + roundWinners.getLast());
        page.click("#back");
        assertThat(page.locator("#round-winner")).isHidden();
    }

    @Test
    void showsThePrintedTeamTotals() {
        String table = recordReplay("teams.html", 2, Stream.of("sampleteam.MyFirstTeam", "sampleteam.MyFirstTeam"));
        Page page = openReplay("teams.html", 1, LAST_TURN, 390);
        new ViewerPage(page).assertRankingEquals(table);
        List<String[]> rows =
                table.lines().skip(1).map(line -> line.strip().split(" {2,}")).toList();
        assertThat(page.locator("#round-winner"))
                .hasText(rows.getFirst()[1].replace("sampleteam.", "") + " wins the battle");
        for (String[] row : rows) {
            assertThat(page.locator(".team[title='" + row[1] + "'] .score")).hasText(row[2]);
        }
        assertEquals(390, page.evaluate("document.documentElement.scrollWidth"));
    }

    @Test
    void identifiesTwelveTanksOnAPhone() {
        Page page = openReplay("melee.html", 0, 0, 390);
        List<String> numbers =
                IntStream.rangeClosed(1, 12).mapToObj(Integer::toString).toList();
        List<String> drawnTexts = Chromium.recordCanvasText(page, () -> page.click("#forward"));
        assertTrue(drawnTexts.containsAll(numbers), drawnTexts.toString());
        assertEquals(numbers, page.locator("#robots .badge").allTextContents());
        assertEquals(
                12,
                page.locator("#robots .badge")
                        .evaluateAll(
                                "badges => new Set(badges.map(badge => getComputedStyle(badge).backgroundColor)).size"));
    }

    @Test
    void opensEventsAtTheTopAndListsEveryEventOfTheSelectedKind() throws IOException {
        Path source = Files.writeString(directory.resolve("Logger.java"), """
                public class Logger extends robocode.AdvancedRobot {
                    public void run() {
                        addCustomEvent(new robocode.Condition("odd turn") {
                            public boolean test() { return getTime() % 2 == 1; }
                        });
                        for (; ; turnRadarRight(45)) out.println(getTime());
                    }
                }
                """);
        recordReplay("logger.html", 1, Stream.of(source.toString(), "sample.SittingDuck"));
        Page page = openReplay("logger.html", 0, 500, 1366);
        ViewerPage viewer = new ViewerPage(page);
        viewer.openTab("Console");
        page.waitForCondition(() -> page.evaluate("panel.scrollTop > 0").equals(true));
        viewer.openTab("Events");
        assertThat(page.locator("#panel")).containsText("Scanned sample.SittingDuck");
        assertEquals(true, page.evaluate("panel.scrollTop === 0 && panel.scrollHeight > panel.clientHeight"));

        page.selectOption("#event-kind", "CUSTOM");
        assertThat(page.locator("#panel .more")).hasText("Show more (50 earlier rows)");
        page.click("#panel .more");
        List<String> expectedRows = IntStream.iterate(499, turn -> turn > 0, turn -> turn - 2)
                .mapToObj(turn -> turn + " Condition odd turn")
                .toList();
        assertEquals(expectedRows, Chromium.readRows(page, "#panel .log button"));
    }
}
