package sabot.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the commands of both tutorials in a shell, in a directory outside the checkout. */
class TutorialTest {
    private static final Pattern CODE_BLOCK = Pattern.compile("(?s)```(sh|mermaid|java|diff)\n(.*?)```");
    private static final Pattern SCORE_PERCENTAGE = Pattern.compile("hunter\\.Hunter 1\\.0\\*? +\\d+ +(\\d+)");
    private static final String SHELL_FUNCTION = """
            sabot() {
              "$TEST_JAVA" --add-opens=java.base/java.lang=ALL-UNNAMED -XX:TieredStopAtLevel=1 -Djava.awt.headless=true \\
                -cp "$TEST_CLASS_PATH" sabot.cli.Main "$@"
            }
            """;

    @TempDir
    Path directory;

    /** The content of Hunter.java after the code blocks that have been processed so far. */
    private String botSource = "";

    @BeforeEach
    void requirePackagedJars() throws IOException {
        assumeTrue(
                readClassPath().contains("sabot-testkit"), "a new project gets copies of jars, which 'verify' builds");
    }

    @Test
    void everyCommandWorksAndTheNewChartScoresMore() throws Exception {
        String output = runInShell(createScript("tutorial.md") + "mvn -q -DskipTests package\n");

        List<Integer> scorePercentages = parseScorePercentages(output);
        assertTrue(scorePercentages.size() == 3 && scorePercentages.get(1) > scorePercentages.get(0), output);
        Path project = directory.resolve("a directory/Hunter");
        assertTrue(Files.readString(project.resolve("target/surefire-reports/hunter.HunterTest.txt"))
                .contains("Tests run: 2, Failures: 0, Errors: 0"));
        String jar = "hunter.Hunter_1.0.jar";
        assertEquals(-1, Files.mismatch(project.resolve(jar), project.resolve("target/robots/" + jar)));
    }

    @Test
    void surferTutorialTurnsALossIntoWinsWithoutSkippedTurns() throws Exception {
        String output = runInShell(createScript("tutorial-surfer.md"));

        List<Integer> scorePercentages = parseScorePercentages(output);
        assertEquals(
                List.of(false, true, true, true),
                scorePercentages.stream().map(percentage -> percentage > 50).toList(),
                output);
        assertFalse(output.contains("skip"), output);
        assertTrue(botSource.lines().count() < 120, botSource);
        Path project = directory.resolve("a directory/Hunter");
        assertTrue(Files.exists(project.resolve("hunter.Hunter_1.0.jar")));
        assertHasSourcesAndJavadoc(project.resolve("lib"));
    }

    private static void assertHasSourcesAndJavadoc(Path lib) throws IOException {
        assertTrue(Files.readString(lib.resolve("javadoc/sabot/movement/WaveSurfer.html"))
                .contains("Call once a turn"));
        assertTrue(Files.exists(lib.resolve("javadoc/sabot/testkit/Scenario.html")));
        try (DirectoryStream<Path> jars = Files.newDirectoryStream(lib, "sabot-movement-*-sources.jar");
                FileSystem sources = FileSystems.newFileSystem(jars.iterator().next())) {
            assertEquals(
                    Files.readString(Path.of("../../movement/src/main/java/sabot/movement/WaveSurfer.java")),
                    Files.readString(sources.getPath("sabot/movement/WaveSurfer.java")));
        }
    }

    /** Converts a page to a script: it runs each shell block, and saves each other block to the bot's files. */
    private String createScript(String page) throws IOException {
        StringBuilder script = new StringBuilder(SHELL_FUNCTION);
        for (MatchResult block : CODE_BLOCK
                .matcher(Files.readString(Path.of("../../docs", page)))
                .results()
                .toList()) {
            String text = block.group(2);
            switch (block.group(1)) {
                case "sh" -> script.append(text);
                case "mermaid" -> script.append(createSaveCommand("Hunter.mmd", text));
                default -> {
                    botSource = block.group(1).equals("java") ? text : applyDiff(botSource, text);
                    script.append(createSaveCommand("Hunter.java", botSource));
                }
            }
        }
        return script.toString();
    }

    private static String createSaveCommand(String fileName, String text) {
        return "cat >src/main/java/hunter/" + fileName + " <<'END'\n" + text + "END\n";
    }

    private static String applyDiff(String source, String diff) {
        String patched = source;
        for (String hunk : diff.split("@@\n")) {
            String oldText = removeLinesWithMarker(hunk, "+");
            assertTrue(patched.contains(oldText), oldText);
            patched = patched.replace(oldText, removeLinesWithMarker(hunk, "-"));
        }
        return patched;
    }

    private static String removeLinesWithMarker(String hunk, String marker) {
        return hunk.lines()
                .filter(line -> !line.startsWith(marker))
                .map(line -> line.substring(1) + "\n")
                .collect(Collectors.joining());
    }

    private static List<Integer> parseScorePercentages(String output) {
        return SCORE_PERCENTAGE
                .matcher(output)
                .results()
                .map(match -> Integer.valueOf(match.group(1)))
                .toList();
    }

    private static String readClassPath() throws IOException {
        return Files.readString(Path.of("target/classpath"));
    }

    private String runInShell(String script) throws IOException, InterruptedException {
        Path log = directory.resolve("log");
        ProcessBuilder shell = new ProcessBuilder("sh", "-ec", script)
                .directory(
                        Files.createDirectory(directory.resolve("a directory")).toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        shell.environment().put("TEST_JAVA", System.getProperty("java.home") + "/bin/java");
        // Uses the launcher's class path, because the test class path has additional jars.
        shell.environment()
                .put(
                        "TEST_CLASS_PATH",
                        Path.of("target/classes").toAbsolutePath() + File.pathSeparator + readClassPath());
        Process process = shell.start();
        try {
            assertTrue(process.waitFor(5, TimeUnit.MINUTES), "the tutorial hangs");
        } finally {
            process.destroy();
        }
        assertEquals(0, process.exitValue(), Files.readString(log));
        return Files.readString(log);
    }
}
