package sabot.arena.setup;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sabot.arena.Contestant;
import sabot.arena.store.StoreKeys;
import sabot.engine.BadInputException;
import sabot.host.catalog.Catalog;

class BotResolverTest {
    @TempDir
    Path directory;

    private Path repository;
    private BotResolver resolver;

    private void runGit(String... arguments) throws IOException, InterruptedException {
        ProcessBuilder git = new ProcessBuilder(
                "git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false");
        git.command().addAll(List.of(arguments));
        Process process =
                git.directory(repository.toFile()).redirectErrorStream(true).start();
        List<String> output = process.inputReader().lines().toList();
        assertEquals(0, process.waitFor(), output.toString());
    }

    private void writeBot(int distance) throws IOException {
        Path sources = Files.createDirectories(repository.resolve("src/my"));
        Files.writeString(
                sources.resolve("Bot.java"),
                "package my; public class Bot extends robocode.Robot { public void run() { ahead(Step.get()); } }");
        Files.writeString(
                sources.resolve("Step.java"),
                "package my; class Step { static int get() { return " + distance + "; } }");
    }

    @BeforeEach
    void commitFirstVersion() throws IOException, InterruptedException {
        repository = Files.createDirectory(directory.resolve("a=b@c"));
        resolver = new BotResolver(Catalog.of(), new GitRevisions(repository.resolve(".sabot/revisions")));
        writeBot(1);
        runGit("init");
        runGit("add", ".");
        runGit("commit", "-m", "First");
    }

    @Test
    void resolvesCommittedSourcesAndLeavesWorkingTreeUnchanged() throws IOException, InterruptedException {
        String path = repository.resolve("src/my/Bot.java").toString();
        String committedBuild = StoreKeys.ofEntrant(resolver.resolve(path).entrant());
        writeBot(2);
        runGit("commit", "-am", "Second");

        Contestant previous = resolver.resolve(path + "@HEAD@{1}");
        assertEquals(committedBuild, StoreKeys.ofEntrant(previous.entrant()));
        assertTrue(previous.label().endsWith(" [" + path + "@HEAD@{1}]"), previous.label());
        Contestant current = resolver.resolve("new=" + path);
        assertEquals("new", current.label());
        assertNotEquals(committedBuild, StoreKeys.ofEntrant(current.entrant()));
        assertEquals(
                StoreKeys.ofEntrant(current.entrant()),
                StoreKeys.ofEntrant(resolver.resolve("head=" + path + "@HEAD").entrant()));
        runGit("diff", "--exit-code", "HEAD");
    }

    @Test
    void rejectsUnknownRevisionUntrackedFileAndEmptyLabel() throws IOException {
        Path untracked = Files.writeString(repository.resolve("New.java"), "");
        Map.of(
                        repository + "/src/my/Bot.java@nothing",
                        "has no revision nothing",
                        repository + "/src/my/Bot.java@--all",
                        "has no revision --all",
                        untracked + "@HEAD",
                        "has no file New.java",
                        "=sample.Walls",
                        "expected LABEL=BOT")
                .forEach((argument, cause) -> {
                    String message = assertThrows(BadInputException.class, () -> resolver.resolve(argument))
                            .getMessage();
                    assertTrue(message.contains(cause), message);
                });
    }
}
