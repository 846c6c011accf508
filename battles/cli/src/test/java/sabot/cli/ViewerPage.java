package sabot.cli;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Page object for a replay or live page. It compares the displayed values with a {@code --trace} file. */
record ViewerPage(Page page) {
    private static final List<String> FIELDS =
            List.of("X", "Y", "HEADING", "GUN", "RADAR", "VELOCITY", "ENERGY", "GUN_HEAT");
    private static final Set<String> ANGLES = Set.of("HEADING", "GUN", "RADAR");
    private static final double ROUNDING_TOLERANCE = 0.0501;

    /** One line of a trace. */
    record TraceRow(int round, int turn, int robot, List<Double> values) {
        static List<TraceRow> readTrace(Path trace) throws IOException {
            return Files.readAllLines(trace).stream()
                    .skip(1)
                    .map(line -> {
                        List<Double> cells =
                                Stream.of(line.split(",")).map(Double::valueOf).toList();
                        return new TraceRow(
                                cells.get(0).intValue(),
                                cells.get(1).intValue(),
                                cells.get(2).intValue(),
                                cells.subList(3, cells.size()));
                    })
                    .toList();
        }

        double getValue(String field) {
            double value = values.get(FIELDS.indexOf(field));
            return ANGLES.contains(field) ? Math.toDegrees(value) : value;
        }
    }

    /** Waits for two animation frames, after which the page shows the effect of earlier input. */
    ViewerPage waitForRender() {
        page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
        return this;
    }

    int getTurn() {
        return Integer.parseInt(page.textContent("#turn"));
    }

    int getTotalScore() {
        return page.locator("#robots .score").allTextContents().stream()
                .mapToInt(Integer::parseInt)
                .sum();
    }

    double getFieldValue(String name) {
        return Double.parseDouble(page.textContent("[data-field=" + name + "]").replace("°", ""));
    }

    void assertMatchesTrace(List<TraceRow> trace, int round, int turn, int robot) {
        assertThat(page.locator("#round")).hasValue(Integer.toString(round));
        assertThat(page.locator("#turn")).hasText(Integer.toString(turn));
        assertThat(page.locator("#robots .robot").nth(robot)).hasAttribute("aria-pressed", "true");
        TraceRow row = trace.stream()
                .filter(candidate -> candidate.round == round && candidate.turn == turn && candidate.robot == robot)
                .findFirst()
                .orElseThrow();
        List<String> displayedValues = page.locator("#robot-state dd").allTextContents();
        List<String> displayedFields = List.of("X", "Y", "VELOCITY", "ENERGY", "HEADING", "GUN", "RADAR", "GUN_HEAT");
        for (String field : displayedFields) {
            double error = Double.parseDouble(
                            displayedValues.get(displayedFields.indexOf(field)).replace("°", ""))
                    - row.getValue(field);
            assertEquals(0, ANGLES.contains(field) ? Math.IEEEremainder(error, 360) : error, ROUNDING_TOLERANCE, field);
        }
    }

    /** Waits for the final ranking, and compares every cell with the {@code table} that a command printed. */
    void assertRankingEquals(String table) {
        assertThat(page.locator("#results")).isVisible();
        assertEquals(Chromium.normalizeRows(table.lines().skip(1)), Chromium.readRows(page, "#final-ranking tbody tr"));
    }

    void openTab(String name) {
        page.locator("[role=tab]", new Page.LocatorOptions().setHasText(name)).click();
    }

    /** Returns the colour, as {@code rrggbb}, at a point of an 800x600 field. */
    String getColorAt(double x, double y) {
        return (String) waitForRender().page.evaluate("""
                ([x, y]) => {
                  const field = document.getElementById("field");
                  const copy = new OffscreenCanvas(1, 1).getContext("2d");
                  copy.drawImage(field, -Math.floor(x / 800 * field.width), -Math.floor((1 - y / 600) * field.height));
                  return [...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)].map(n => n.toString(16).padStart(2, "0")).join("");
                }""", List.of(x, y));
    }

    void clickField(double x, double y) {
        Locator field = page.locator("#field");
        var box = field.boundingBox();
        field.click(new Locator.ClickOptions().setPosition(x / 800 * box.width, (1 - y / 600) * box.height));
    }

    /** Copies the painting test robot into {@code directory}, and returns the path of its source. */
    static Path copyPaintingRobot(Path directory) throws IOException {
        try (InputStream source = ViewerPage.class.getResourceAsStream("/pages/Artist.java")) {
            return Files.write(directory.resolve("Artist.java"), source.readAllBytes());
        }
    }
}
