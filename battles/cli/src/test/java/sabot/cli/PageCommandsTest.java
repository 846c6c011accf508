package sabot.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sabot.arena.store.ResultStore;

/** Tests the commands that write pages, without a browser. */
class PageCommandsTest {
    @TempDir
    Path directory;

    private CommandResult runDuel(Object... options) {
        return CommandResult.of(Stream.concat(
                        Stream.of("run", "sabot.Circler", "sample.Crazy", "--seed", 5, "--fresh", "--in-process"),
                        Stream.of(options))
                .toArray());
    }

    @Test
    void recordingChangesNeitherTheBattleNorItsConsole() throws IOException {
        CommandResult resultWithoutReplay = runDuel(
                        "--digest", "--battles", 2, "--console", directory.resolve("plain.txt"))
                .assertSucceeded();
        CommandResult resultWithReplay = runDuel(
                "--digest",
                "--battles",
                2,
                "--console",
                directory.resolve("recorded.txt"),
                "--replay",
                directory.resolve("duel.html"));
        assertEquals(resultWithoutReplay, resultWithReplay);
        assertEquals(
                Files.readString(directory.resolve("plain.txt")), Files.readString(directory.resolve("recorded.txt")));
        assertTrue(Files.readString(directory.resolve("duel-0.html")).contains("\"seed\":\"5\""));
        assertTrue(Files.readString(directory.resolve("duel-1.html")).contains("\"seed\":\"6\""));
    }

    @Test
    void limitsReplayOf35RoundDuelTo2MbRegardlessOfConsoleOutput() throws IOException {
        Path source = Files.writeString(directory.resolve("Chatty.java"), """
                public class Chatty extends robocode.AdvancedRobot {
                    public void run() {
                        for (; ; execute()) {
                            out.println("at " + getX() * Math.random() + ", " + getY() * Math.random());
                            setDebugProperty("guess", Math.random() + " " + Math.random());
                            setAhead(100);
                            setTurnRight(Math.random() * 10);
                            setFire(1);
                        }
                    }
                }
                """);
        Path page = directory.resolve("chatty.html");
        CommandResult.of("run", source, source, "--rounds", 35, "--seed", 1, "--fresh", "--replay", page)
                .assertSucceeded();
        assertTrue(Files.size(page) < 2_000_000, Files.size(page) + " bytes");
        assertTrue(Files.readString(page).contains("exceeds the page size limit"));
    }

    @Test
    void rejectsInvalidOutputPathsBeforeRunningBattle() throws IOException {
        Path source = Files.writeString(directory.resolve("Bot.java"), "precious");
        runDuel("--replay", source).assertRejected("must end in .html");
        assertEquals("precious", Files.readString(source));
        runDuel("--replay", directory.resolve("missing/a.html")).assertRejected("there is no directory");
        runDuel("--replay", Files.createDirectory(directory.resolve("b.html"))).assertRejected("it is a directory");
        runDuel("--replay", directory.resolve("c.html"), "--rounds", 5001).assertRejected("at most 5000 rounds");
        runDuel("--paint").assertRejected("--paint needs --replay");
        CommandResult.of("play", "sample.Fire", "--port", 70000).assertRejected("port 70000");
        CommandResult.of("report", "--store", directory.resolve("none.db")).assertRejected("no result store");
        CommandResult.of(
                        "tournament",
                        "sample.Fire",
                        "sample.Walls",
                        "--store",
                        directory.resolve("t.db"),
                        "--report",
                        source)
                .assertRejected("must end in .html");
    }

    @Test
    void replaysStoredBattleAndReportsDifferences() throws IOException {
        Path source = ViewerPage.copyPaintingRobot(directory);
        Path jar = directory.resolve("artist.jar");
        Path store = directory.resolve("results.db");
        Path page = directory.resolve("again.html");
        CommandResult.of("package", source, "--out", jar).assertSucceeded();
        CommandResult.of(
                        "challenge",
                        jar,
                        "--against",
                        "sample.Fire",
                        "--seasons",
                        1,
                        "--rounds",
                        2,
                        "--jobs",
                        1,
                        "--store",
                        store)
                .assertSucceeded();
        String id;
        try (ResultStore results = ResultStore.openReadOnly(store)) {
            id = results.findLatestBattles("Fire", 1).getFirst().outcome().getId();
        }
        String expectedStderr = "wrote " + page + "\n";
        assertEquals(
                expectedStderr,
                CommandResult.of("replay", id, "--store", store, "--out", page)
                        .assertSucceeded()
                        .err());

        Path movedJar = Files.move(jar, directory.resolve("moved.jar"));
        CommandResult.of("replay", id, "--store", store, "--out", page).assertRejected("is no longer in " + jar);
        assertEquals(
                expectedStderr,
                CommandResult.of("replay", id, "--store", store, "--out", page, "--robots", movedJar)
                        .err());

        Files.writeString(source, Files.readString(source).replace("execute();", "ahead(100);"));
        CommandResult.of("package", source, "--out", jar).assertSucceeded();
        String stderr = CommandResult.of("replay", id, "--store", store, "--out", page)
                .assertSucceeded()
                .err();
        for (String line : List.of("pages.Artist 1.0 has changed since", "this is not the battle that was stored")) {
            assertTrue(stderr.contains(line), stderr);
            assertTrue(Files.readString(page).contains(line));
        }
        CommandResult.of("replay", "nothing", "--store", store).assertRejected("no stored battle has the id nothing");
    }
}
