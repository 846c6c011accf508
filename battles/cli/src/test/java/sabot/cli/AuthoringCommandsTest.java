package sabot.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuthoringCommandsTest {
    private static final String BOT = "package my;\npublic class Bot extends robocode.Robot {\n%s\n}";

    @TempDir
    Path directory;

    private Path writeFile(String name, String text) throws IOException {
        return Files.writeString(directory.resolve(name), text);
    }

    @Test
    void fsmWritesTheClassInTheOwnersPackage() throws IOException {
        writeFile("Bot.java", BOT.formatted(""));
        Path chart = writeFile("Bot.mmd", "stateDiagram-v2\n[*] --> Idle");
        Path out = directory.resolve("out");
        assertEquals(
                out.resolve("my/BotChart.java").toString(),
                CommandResult.of("fsm", chart, "--out", out)
                        .assertSucceeded()
                        .out()
                        .strip());
        CommandResult.of("fsm", chart, "--out", out).assertSucceeded();
        CommandResult.of("fsm", chart, "--out", out, "--package", "a.b").assertSucceeded();
        assertTrue(Files.readString(out.resolve("a/b/BotChart.java")).startsWith("package a.b;"));
    }

    @Test
    void fsmRejectsInvalidChartsAndKeepsUserClasses() throws IOException {
        CommandResult.of("fsm", writeFile("Bot.mmd", "stateDiagram-v2\nA --> B"), "--out", directory)
                .assertRejected("Bot.mmd:1: the chart has no default state");
        Path userClass = writeFile("BotChart.java", "class BotChart {}");
        CommandResult.of("fsm", writeFile("Bot.mmd", "stateDiagram-v2\n[*] --> A"), "--out", directory)
                .assertRejected("was not generated");
        assertEquals("class BotChart {}", Files.readString(userClass));
    }

    @Test
    void packageMakesAJarThatTheCatalogLists() throws IOException {
        Path source = writeFile("Bot.java", BOT.formatted(""));
        CommandResult.of("package", source, "--out", directory).assertSucceeded();
        String robotListing = CommandResult.of("robots", "--robots", directory.resolve("my.Bot_1.0.jar"))
                .out();
        assertTrue(robotListing.contains("my.Bot 1.0") && robotListing.contains("sabot.Circler 1.0"), robotListing);
        CommandResult.of("package", source, "--out", source).assertRejected("neither a .jar file nor a directory");
    }

    @Test
    void newRejectsInvalidNamesAndNonEmptyDirectories() throws IOException {
        CommandResult.of("new", directory.resolve("9lives")).assertRejected("cannot name a robot");
        CommandResult.of("new", directory.resolve("Radar")).assertRejected("uses a class named Radar");
        CommandResult.of("new", writeFile("Taken", "mine")).assertRejected("already exists");
        assertEquals(List.of("Taken"), List.of(directory.toFile().list()));
    }

    @Test
    void runsSourcesUnderTheirClassNamesWithOrWithoutPackage() throws IOException {
        Path sourceWithPackage = writeFile("Bot.java", BOT.formatted(""));
        Path sourceWithoutPackage = writeFile("Loose (1).java", "public class Loose extends robocode.JuniorRobot {}");
        String csv = CommandResult.of(
                        "run",
                        sourceWithPackage,
                        sourceWithoutPackage,
                        "--rounds",
                        1,
                        "--seed",
                        1,
                        "--fresh",
                        "--format",
                        "csv")
                .assertSucceeded()
                .out();
        assertTrue(csv.contains(",my.Bot 1.0*,") && csv.contains(",Loose 1.0*,"), csv);
    }

    @Test
    void compilerErrorsShowTheirLines() throws IOException {
        Path source = writeFile("Bot.java", BOT.formatted("  int shots = 1"));
        CommandResult outcome = CommandResult.of("package", source, "--out", directory);
        assertEquals(2, outcome.status());
        assertEquals(
                List.of("sabot: " + source + ":3: ';' expected", "    int shots = 1"),
                outcome.err().lines().toList());
    }
}
