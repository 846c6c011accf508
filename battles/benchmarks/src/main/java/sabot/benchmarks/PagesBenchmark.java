package sabot.benchmarks;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static sabot.conformance.ToolConsole.printFormatted;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "pages", description = "Measures the size and speed of replay and report pages in headless Chromium.")
final class PagesBenchmark implements Callable<Integer> {
    private static final List<Object> REPLAY_OPTIONS =
            List.of("--rounds", 35, "--seed", 1, "--fresh", "--replay", "page.html");
    private static final String FRAME_RATE_SCRIPT = """
            async () => {
              const frameTimes = [];
              while (frameTimes.length <= 600) frameTimes.push(await new Promise(requestAnimationFrame));
              const lateCount = frameTimes.filter((time, i) => time - frameTimes[i - 1] > 25).length;
              const rate = 600_000 / (frameTimes[600] - frameTimes[0]);
              const turn = document.getElementById("turn").textContent;
              return `${rate.toFixed(1)} frames per second up to turn ${turn}, ${lateCount} of 600 late`;
            }""";
    private static final String SELECTION_TIME_SCRIPT = """
            async () => {
              const startTime = performance.now();
              document.querySelectorAll("#ranks .row")[600].click();
              await new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));
              return Math.round(performance.now() - startTime);
            }""";

    @Option(names = "--duels", split = ",", paramLabel = "A:B", description = "Pairs of robots.")
    List<String> duels = List.of("sample.Walls:sample.SpinBot", "sabot.Circler:sabot.Circler");

    @Option(names = "--chromium", description = "The browser's executable.")
    Path chromium = Path.of("/usr/bin/chromium");

    @Override
    public Integer call() throws IOException, SQLException {
        Map<String, String> environment =
                Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1", "PLAYWRIGHT_NODEJS_PATH", "node");
        try (SabotWorkspace workspace = new SabotWorkspace();
                Playwright playwright = Playwright.create(new Playwright.CreateOptions().setEnv(environment))) {
            Browser browser = playwright
                    .chromium()
                    .launch(new BrowserType.LaunchOptions()
                            .setExecutablePath(chromium)
                            .setArgs(List.of("--disable-gpu", "--disable-quic")));
            for (String pair : duels) {
                workspace.runCommand("run", List.of(pair.split(":", -1)), REPLAY_OPTIONS);
                openPage(browser, workspace, pair).close();
            }
            workspace.runCommand(
                    "run", SampleRobots.MELEE_OPPONENTS, "sabot.Circler", "--field", "1000x1000", REPLAY_OPTIONS);
            try (Page page = openPage(browser, workspace, "melee")) {
                printFormatted("melee: %s", page.evaluate(FRAME_RATE_SCRIPT));
            }
            measureReport(browser, workspace);
        }
        return 0;
    }

    private static void measureReport(Browser browser, SabotWorkspace workspace) throws IOException, SQLException {
        LargeStore.writeStore(workspace.resolve("large.db"), LargeStore.ENTRANT_COUNT, LargeStore.BATTLE_COUNT);
        long startNanos = System.nanoTime();
        workspace.runCommand("report", "--store", "large.db", "--out", "page.html");
        printFormatted("report: written in %.1f s", (System.nanoTime() - startNanos) / 1e9);
        Page page = openPage(browser, workspace, "report");
        assertThat(page.locator("#ranks .row")).hasCount(LargeStore.ENTRANT_COUNT);
        page.locator("#battles code").first().waitFor();
        printFormatted("report: battles listed after %s ms", page.evaluate("Math.round(performance.now())"));
        printFormatted("report: selecting a robot takes %s ms", page.evaluate(SELECTION_TIME_SCRIPT));
    }

    /** Opens {@code page.html} offline, and prints its size and the time to its first frame. */
    private static Page openPage(Browser browser, SabotWorkspace workspace, String label) throws IOException {
        Path file = workspace.resolve("page.html");
        Page page = browser.newPage(
                new Browser.NewPageOptions().setViewportSize(1280, 800).setOffline(true));
        page.navigate(file.toUri().toString());
        Object firstFrameMillis = page.waitForFunction(
                        "Math.round(performance.getEntriesByName('first frame')[0]?.startTime)")
                .jsonValue();
        printFormatted("%s: %,d bytes, first frame after %s ms", label, Files.size(file), firstFrameMillis);
        return page;
    }
}
