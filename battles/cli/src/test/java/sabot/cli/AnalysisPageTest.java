package sabot.cli;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.SelectOption;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import sabot.viewer.replay.ReplayLink;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Tests that the page of {@code sabot analyze} plots the values that the command prints. */
class AnalysisPageTest {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    @TempDir
    Path directory;

    private JsonNode json;
    private Page page;

    @Test
    void plotsPrintedValuesAndLinksToReplays() {
        Path report = directory.resolve("why #1.html");
        json = new JsonMapper()
                .readTree(CommandResult.of(
                                "analyze",
                                "sample.SpinBot",
                                "--against",
                                "sample.Walls,sample.RamFire",
                                "--seasons",
                                1,
                                "--rounds",
                                3,
                                "--jobs",
                                1,
                                "--format",
                                "json",
                                "--store",
                                directory.resolve("a.db"),
                                "--report",
                                report)
                        .assertSucceeded()
                        .out());
        page = CHROMIUM.openPage(report.toUri().toString(), 390, 800);
        assertPlotsMatchup(0);
        page.selectOption("#matchup", new SelectOption().setIndex(1));
        page.reload();
        Chromium.waitForFirstFrame(page);
        assertPlotsMatchup(1);
        assertEquals(390, page.evaluate("document.documentElement.scrollWidth"));

        JsonNode finding = json.at("/findings/0");
        assertThat(page.locator("#findings li").first())
                .containsText(finding.get("situation").asString().substring(1));
        String link = (String) page.locator("#findings a").first().evaluate("link => link.href");
        assertTrue(
                link.endsWith(finding.get("battle").asString() + ".html"
                        + ReplayLink.createFragment(
                                finding.get("round").asInt(),
                                finding.get("turn").asInt(),
                                0)),
                link);
        assertTrue(Files.exists(Path.of(URI.create(link.replaceFirst("#.*", "")))), link);
    }

    private void assertPlotsMatchup(int index) {
        for (int side = 0; side < 2; side++) {
            JsonNode summary = json.get("summary").get(2 * index + side);
            String series = side == 0 ? "own" : "opposing";
            assertPlots("#score-by-round", ".dot." + series, selectValues("rounds", summary, "score"), 1);
            assertPlots("#hit-rate-by-round", ".dot." + series, selectValues("rounds", summary, "hit_rate"), 100);
            assertPlots("#hit-rate-by-distance", ".bar." + series, selectValues("distances", summary, "hit_rate"), 100);
            assertPlots("#" + series + "-gun", ".bar", selectValues("guess_factors", summary, "shots"), 1);
            assertPlots("#" + series + "-gun", ".dot", selectValues("guess_factors", summary, "visits"), 1);
        }
        JsonNode summary = json.get("summary").get(2 * index);
        assertEquals(
                selectValues("positions", summary, "hits_taken"),
                page.locator("#map span").allTextContents().stream()
                        .map(Double::valueOf)
                        .toList());
        assertTrue(Chromium.readRows(page, "#totals tr")
                .contains("Shots " + summary.get("shots") + " "
                        + json.get("summary").get(2 * index + 1).get("shots")));
    }

    private List<Double> selectValues(String table, JsonNode summary, String column) {
        return json.get(table)
                .valueStream()
                .filter(row -> row.get("robot").equals(summary.get("robot"))
                        && row.get("opponent").equals(summary.get("opponent"))
                        && !row.get(column).isNull())
                .map(row -> row.get(column).asDouble())
                .toList();
    }

    /** Reads each mark's value from its position on the screen and the labels of the y axis. */
    private void assertPlots(String plotSelector, String markSelector, List<Double> expected, double scale) {
        List<?> plotted =
                (List<?>) page.locator(plotSelector + " " + markSelector).evaluateAll("""
                marks => marks.map(mark => {
                  const box = mark.getBoundingClientRect();
                  const area = mark.parentElement.getBoundingClientRect();
                  const y = mark.matches('.dot') ? box.top + box.height / 2 : box.top;
                  const maximum = parseFloat(mark.closest('.plot').querySelector('.y-ticks span').textContent);
                  return maximum * (1 - (y - area.top) / mark.parentElement.clientHeight);
                })""");
        assertFalse(expected.isEmpty());
        assertEquals(expected.size(), plotted.size(), plotSelector);
        double tolerance = 0.005 * Math.max(10, scale * Collections.max(expected));
        for (int index = 0; index < expected.size(); index++) {
            assertEquals(
                    scale * expected.get(index), ((Number) plotted.get(index)).doubleValue(), tolerance, plotSelector);
        }
    }
}
