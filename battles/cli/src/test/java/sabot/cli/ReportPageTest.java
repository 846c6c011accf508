package sabot.cli;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.SelectOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import sabot.arena.ranking.Ranking;
import sabot.arena.stats.ConfidenceInterval;
import sabot.arena.store.ResultStore;

class ReportPageTest {
    private static final String MARKUP_NAME = "x.</script><img/src=x/onerror=alert(1)><!--";

    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    @TempDir
    static Path directory;

    private static Path store;
    private static Path reportFile;
    private static String worstBattleId;

    @BeforeAll
    static void writeReport() {
        store = directory.resolve("my results.db");
        reportFile = directory.resolve("report.html");
        try (SyntheticStore results = new SyntheticStore(store)) {
            for (int offset = -1; offset <= 1; offset++) {
                results.addDuel(35, "my.Bot 1.0", 40 + offset, "ab.Rock", 60 - offset);
                results.addDuel(35, "my.Bot 1.0", 70 + offset, MARKUP_NAME, 30 - offset);
                results.addDuel(35, MARKUP_NAME, 10 + offset, "my.Bot 2.0", 90 - offset);
                worstBattleId = results.addDuel(35, "ab.Rock", 50 + offset, "my.Bot 2.0", 50 - offset);
            }
            results.addDuel(1, "ab.Rock", 1, "ab.Paper", 3);
        }
        CommandResult.of("report", "--store", store, "--out", reportFile).assertSucceeded();
    }

    @Test
    void ranksWithIntervalsAndKeepsNamesAsText() {
        Page page = CHROMIUM.openPage(reportFile.toUri().toString());
        assertThat(page.locator("#ranks .name"))
                .hasText(new String[] {"my.Bot 2.0", "ab.Rock", "my.Bot 1.0", MARKUP_NAME});
        assertThat(page.locator("#ranks .strong")).hasText(new String[] {"70.00", "55.00", "55.00", "20.00"});
        try (ResultStore results = ResultStore.openReadOnly(store)) {
            ConfidenceInterval rockInterval = Ranking.of(
                            results, results.listLeagues().getFirst())
                    .entries()
                    .get(1)
                    .getApsInterval();
            assertThat(page.locator("#ranks .row").nth(1))
                    .containsText(String.format(Locale.ROOT, "%.2f to %.2f", rockInterval.low(), rockInterval.high()));
        }
        assertThat(page.locator("img")).hasCount(0);

        page.fill("#search", " ROCK");
        assertThat(page.locator("#ranks .name:visible")).hasText("ab.Rock");
    }

    @Test
    void showsReplayCommandForWorstOpponent() {
        Page page = CHROMIUM.openPage(reportFile.toUri().toString());
        assertThat(page.locator("#opponents .name")).hasText(new String[] {"ab.Rock", MARKUP_NAME});
        // Student's t for 2 degrees of freedom is 4.303, and the standard error is 1 / sqrt(3).
        assertThat(page.locator("#opponents .range").first()).hasText("47.52 to 52.48");
        assertThat(page.locator("#battles .row")).hasCount(3);
        assertThat(page.locator("#battles .row").first()).containsText("49 : 51");
        assertThat(page.locator("#battles code").first())
                .hasText("sabot replay " + worstBattleId + " --store '" + store + "'");

        page.locator("#ranks .row").last().press("Enter");
        assertThat(page.locator("#opponents .strong")).hasText(new String[] {"10.00", "30.00"});
    }

    @Test
    void showsWhatATournamentPrintsAndOnlyItsOwnBattles() throws IOException {
        Path sharedStore = Files.copy(store, directory.resolve("shared.db"));
        Path report = directory.resolve("tournament.html");
        CommandResult tournamentResult = CommandResult.of(
                        "tournament",
                        "sample.Walls",
                        "sample.Fire",
                        "sample.Crazy",
                        "--rounds",
                        1,
                        "--jobs",
                        1,
                        "--store",
                        sharedStore,
                        "--report",
                        report,
                        "--format",
                        "csv")
                .assertSucceeded();
        List<String[]> rows = tournamentResult
                .out()
                .lines()
                .skip(1)
                .map(line -> line.split(","))
                .toList();
        Page page = CHROMIUM.openPage(report.toUri().toString());
        assertThat(page.locator("#subtitle")).containsText("3 robots · 6 battles");
        assertThat(page.locator("#ranks .name"))
                .hasText(rows.stream().map(row -> row[0]).toArray(String[]::new));
        assertEquals(
                Double.parseDouble(rows.getFirst()[1]),
                Double.parseDouble(page.locator("#ranks .strong").first().textContent()),
                0.006);
    }

    @Test
    void selectsAPairingInTheMatrix() {
        Page page = CHROMIUM.openPage(reportFile.toUri().toString());
        page.locator("#matrix").click(new Locator.ClickOptions().setPosition(230 + 76 * 1.5, 26 * 3.5));
        assertThat(page.locator("#pairing-selects option:checked")).hasText(new String[] {"my.Bot 1.0", "ab.Rock"});
        assertThat(page.locator("#matrix-status")).hasText("my.Bot 1.0 against ab.Rock: 40.00 % in 3 battles");
    }

    @Test
    void comparesVersionsAndSwitchesLeagues() {
        Page page = CHROMIUM.openPage(reportFile.toUri().toString(), 390, 800);
        assertThat(page.locator("#version-verdict"))
                .containsText("my.Bot 2.0 is stronger than my.Bot 1.0, by 15.00 APS against 2 shared opponents");
        assertThat(page.locator("#changes .change")).hasText(new String[] {"+10.00", "+20.00"});
        assertEquals(390, page.evaluate("document.documentElement.scrollWidth"));

        page.selectOption("#league", "2 sides, 800x600, 1 round");
        assertThat(page.locator("#ranks .name")).hasText(new String[] {"ab.Paper", "ab.Rock"});
        assertThat(page.locator("#opponents .range")).hasText("too few battles");
        assertThat(page.locator("#versions")).isHidden();
    }

    @Test
    void keepsTheSelectionOnReload() {
        Page page = CHROMIUM.openPage(reportFile.toUri().toString());
        page.locator("#ranks .row").last().click();
        page.locator("#opponents .row").last().click();
        page.check("#fit-matrix");
        page.reload();
        assertThat(page.locator("#pairing-selects option:checked")).hasText(new String[] {MARKUP_NAME, "my.Bot 1.0"});
        assertThat(page.locator("#fit-matrix")).isChecked();

        page.selectOption("#league", new SelectOption().setIndex(1));
        assertThat(page.locator("#ranks .row")).hasCount(2);
        page.reload();
        assertThat(page.locator("#winner")).hasText("ab.Paper ranks first, with APS 75.00");
    }

    @Test
    void namesTheStrongerVersionAndEveryRobotOfTheWholeField(@TempDir Path otherDirectory) {
        Path otherStore = otherDirectory.resolve("a.db");
        Path report = otherDirectory.resolve("report.html");
        try (SyntheticStore results = new SyntheticStore(otherStore)) {
            // As after "compare NEW OLD", the newer and stronger version is stored first.
            for (int i = 0; i < 20; i++) {
                results.addDuel(35, "my.Bot 2.0", 70 + i % 2, "ab.Rock" + i / 2, 30 - i % 2);
                results.addDuel(35, "my.Bot 1.0", 60 + i % 2, "ab.Rock" + i / 2, 40 - i % 2);
            }
        }
        CommandResult.of("report", "--store", otherStore, "--out", report).assertSucceeded();
        Page page = CHROMIUM.openPage(report.toUri().toString(), 390, 800);
        assertThat(page.locator("#version-verdict"))
                .containsText("my.Bot 2.0 is stronger than my.Bot 1.0, by 10.00 APS");
        List<String> drawnTexts = Chromium.recordCanvasText(page, () -> page.check("#fit-matrix"));
        assertEquals(
                12,
                drawnTexts.stream()
                        .filter(text -> text.matches("\\d+ +(Bot|Rock).*"))
                        .distinct()
                        .count());
    }
}
