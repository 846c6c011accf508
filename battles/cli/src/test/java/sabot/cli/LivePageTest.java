package sabot.cli;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import sabot.cli.ViewerPage.TraceRow;

class LivePageTest {
    @RegisterExtension
    static final Chromium CHROMIUM = new Chromium();

    @TempDir
    Path directory;

    private Process process;
    private Page page;

    /** Starts the command in a separate process, because it never returns. */
    private ViewerPage launchPlayCommand(String... args) throws IOException {
        List<String> commandLine = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "play",
                "--seed",
                "7"));
        commandLine.addAll(List.of(args));
        process = new ProcessBuilder(commandLine)
                .directory(directory.toFile())
                .redirectError(directory.resolve("err.txt").toFile())
                .start();
        String address = process.inputReader().readLine();
        assertNotNull(address, Files.readString(directory.resolve("err.txt")));
        page = CHROMIUM.startLoadingPage(address, 1280, 800);
        return new ViewerPage(page);
    }

    private ViewerPage startPlayCommand(String... args) throws IOException {
        ViewerPage viewer = launchPlayCommand(args);
        Chromium.waitForFirstFrame(page);
        return viewer;
    }

    @AfterEach
    void stopProcess() throws InterruptedException {
        if (page != null) {
            page.close();
        }
        process.destroy();
        process.waitFor();
    }

    @Test
    void showsTheBattleOfItsSeedAndStepsItWhenPaused() throws IOException {
        Path csv = directory.resolve("trace.csv");
        CommandResult.of("run", "sample.Crazy", "sample.Walls", "--rounds", 1, "--seed", 7, "--fresh", "--trace", csv)
                .assertSucceeded();
        List<TraceRow> trace = TraceRow.readTrace(csv);
        ViewerPage viewer = startPlayCommand("sample.Crazy", "sample.Walls", "--rounds", "1");
        page.waitForCondition(() -> viewer.getTurn() > 10);
        page.click("#play");
        page.waitForTimeout(300);
        page.keyboard().press("End");
        int pausedTurn = viewer.waitForRender().getTurn();
        viewer.assertMatchesTrace(trace, 0, pausedTurn, 0);
        page.click("#forward");
        viewer.assertMatchesTrace(trace, 0, pausedTurn + 1, 0);
        assertThat(page.locator("#last-turn")).hasText(Integer.toString(pausedTurn + 1));

        page.selectOption("#speed", "2");
        page.reload();
        viewer.assertMatchesTrace(trace, 0, pausedTurn + 1, 0);
        assertThat(page.locator("#speed")).hasValue("2");
        assertThat(page.locator("#play")).hasAttribute("aria-label", "Play");

        page.keyboard().press("Home");
        assertThat(page.locator("#turn")).hasText("0");
        page.click("#live");
        assertThat(page.locator("#live")).hasAttribute("aria-pressed", "true");
        page.waitForCondition(() -> viewer.getTurn() > pausedTurn + 1);
        page.click("#restart");
        assertThat(page.locator("#subtitle")).containsText("seed 8");
    }

    @Test
    void endsWithThePrintedRankingAndKeepsEarlierRoundsOnReload() throws IOException {
        Path csv = directory.resolve("trace.csv");
        String[] battle = {"sample.TrackFire", "sample.Fire", "--rounds", "2", "--field", "400x400"};
        Stream<Object> runOptions = Stream.of("run", "--seed", 7, "--fresh", "--in-process", "--trace", csv);
        String table = CommandResult.of(
                        Stream.concat(runOptions, Stream.of(battle)).toArray())
                .assertSucceeded()
                .out();
        ViewerPage viewer = startPlayCommand(battle);
        page.selectOption("#speed", "16");
        viewer.assertRankingEquals(table);
        assertEquals(
                table.lines().toList(),
                process.inputReader().lines().skip(2).limit(3).toList());

        page.reload();
        viewer.assertRankingEquals(table);
        assertThat(page.locator("#round-winners button")).hasCount(2);
        page.selectOption("#round", "0");
        assertThat(page.locator("#turn")).hasText("0");
        page.locator("#forward").press("Shift+ArrowRight");
        viewer.assertMatchesTrace(TraceRow.readTrace(csv), 0, 10, 0);
    }

    @Test
    void keepsPowerAndHeldKeysInANewBattleAndReleasesKeysOnReload() throws IOException {
        ViewerPage viewer = startPlayCommand("sample.SittingDuck", "--drive", "--field", "5000x5000");
        page.selectOption("#speed", "2");
        page.keyboard().press("Digit3");
        assertThat(page.locator("#power [aria-pressed=true]")).hasText("3");
        page.click("#play");
        page.click("#play");
        assertThat(page.locator("#field")).isFocused();
        // Turning keeps the tank away from the walls.
        page.keyboard().down("ArrowRight");
        // The key at W's position on a French keyboard.
        page.evaluate("field.dispatchEvent(new KeyboardEvent('keydown', {key: 'z', code: 'KeyW'}))");
        page.waitForCondition(() -> viewer.getFieldValue("VELOCITY") == 8);

        page.click("#restart");
        assertThat(page.locator("#subtitle")).containsText("seed 8");
        page.waitForCondition(() -> viewer.getFieldValue("VELOCITY") == 8);
        page.reload();
        Chromium.waitForFirstFrame(page);
        page.waitForCondition(() -> viewer.getFieldValue("VELOCITY") == 0 && viewer.getFieldValue("GUN_HEAT") == 0);
        assertEquals(100, viewer.getFieldValue("ENERGY"), "the tank must not have hit a wall");
        page.keyboard().press("Space");
        assertThat(page.locator("[data-field=ENERGY]")).hasText("97.0");
    }

    @Test
    void drivesATankAndAClassicInteractiveRobot() throws IOException {
        ViewerPage viewer = startPlayCommand("sample.Interactive", "--drive");
        assertThat(page.locator("#selected")).hasText("You");
        page.keyboard().down("ArrowUp");
        page.waitForCondition(() -> viewer.getFieldValue("VELOCITY") > 0);
        page.keyboard().up("ArrowUp");
        page.waitForCondition(() -> viewer.getFieldValue("VELOCITY") == 0 && viewer.getFieldValue("GUN_HEAT") == 0);

        viewer.clickField(400, 300);
        assertThat(page.locator("#panel")).containsText("MousePressedEvent");
        // The gun cools within half a second, so its heat is too transient to poll.
        page.waitForCondition(() -> page.locator("#panel").textContent().matches("(?s).*Bullet (missed|hit).*"));
        waitForAim(viewer, 400, 300);
        page.locator("#robots .robot").first().click();
        assertThat(page.locator("#selected")).hasText("sample.Interactive");
        assertThat(page.locator("#panel")).containsText("KeyReleasedEvent");
        viewer.clickField(200, 100);
        waitForAim(viewer, 200, 100);
    }

    private void waitForAim(ViewerPage viewer, double x, double y) {
        page.waitForCondition(() -> {
            double expectedHeading =
                    Math.toDegrees(Math.atan2(x - viewer.getFieldValue("X"), y - viewer.getFieldValue("Y")));
            return Math.abs(Math.IEEEremainder(expectedHeading - viewer.getFieldValue("GUN"), 360)) < 2;
        });
    }

    @Test
    void rebuildsOnSaveAndKeepsEachPagesView() throws IOException {
        Path source = ViewerPage.copyPaintingRobot(directory);
        String text = Files.readString(source);
        Files.writeString(source, text.replace("MAGENTA", "MAUVE"));
        ViewerPage viewer = launchPlayCommand(source.toString(), "sample.SittingDuck", "--watch");
        assertThat(page.locator("#notices")).containsText("Color.MAUVE);");
        Files.writeString(source, text);
        Chromium.waitForFirstFrame(page);
        assertThat(page.locator("#notices")).isEmpty();
        assertNotEquals("ff00ff", viewer.getColorAt(25, 35));
        page.check("#paint");
        viewer.openTab("Console");
        page.waitForCondition(() -> viewer.getColorAt(25, 35).equals("ff00ff"));

        Page secondPage = CHROMIUM.openPage(page.url());
        int laterTurn = viewer.getTurn() + 15;
        page.waitForCondition(() -> viewer.getTurn() > laterTurn);
        assertEquals("ff00ff", viewer.getColorAt(25, 35));
        secondPage.close();

        Files.writeString(
                source,
                text.replace("MAGENTA", "CYAN").replace("g.drawString(MARKUP,", "g.drawString(MARKUP.substring(-1),"));
        page.waitForCondition(() -> viewer.getColorAt(25, 35).equals("00ffff"));
        assertThat(page.locator("#subtitle")).containsText("seed 7");
        assertThat(page.locator("[role=tab][aria-selected=true]")).hasText("Console");
        assertThat(page.locator("#notices")).containsText("StringIndexOutOfBoundsException");
        assertThat(page.locator("#live")).isEnabled();
    }

    @Test
    void evolvesOpponentsAndShowsTheTallyAfterHumanRobotDies() throws IOException {
        startPlayCommand("--drive", "--evolve", "--field", "400x400");
        assertThat(page.locator("#robots .robot")).hasCount(4);
        assertThat(page.locator("#robots")).containsText("Instinct (3)");
        assertThat(page.locator("#tally")).hasText("You 0 : 0 Opponents");
        page.selectOption("#speed", "16");
        assertThat(page.locator("#subtitle")).not().containsText("seed 7");
        Matcher printed = Pattern.compile("generation 1: you (won|lost); opponents' fitness ([\\d.]+);")
                .matcher(process.inputReader().readLine());
        assertTrue(printed.find());
        assertThat(page.locator("#fitness-bars i").first())
                .hasAttribute(
                        "title", "Generation 1: you " + printed.group(1) + "; opponents' fitness " + printed.group(2));
        assertThat(page.locator("#tally")).not().hasText("You 0 : 0 Opponents");
    }
}
