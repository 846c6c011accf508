package sabot.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RobotsCommandTest {
    @TempDir
    Path directory;

    @Test
    void listsTheSamplesThatMatch() {
        String out =
                CommandResult.of("robots", "SAMPLE.walls").assertSucceeded().out();
        assertEquals(2, out.lines().count());
        assertTrue(out.contains("sample.Walls  robot  Mathew Nelson"), out);
    }

    @Test
    void reportsInvalidJarAndListsOtherRobots() throws IOException {
        Files.writeString(directory.resolve("page.jar"), "<html>");
        CommandResult outcome =
                CommandResult.of("robots", "--robots", directory).assertSucceeded();
        assertTrue(outcome.err().contains("page.jar is not a jar"), outcome.err());
        assertTrue(outcome.out().contains("sampleteam.MyFirstTeam"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"table", "csv", "json"})
    void removesControlCharactersFromMetadata(String format) throws IOException {
        Files.writeString(directory.resolve("Odd.team"), "team.author.name=a\\u001b[2J\\u009b\\u202e\\u007fb");
        String out = CommandResult.of("robots", "Odd", "--robots", directory, "--format", format)
                .assertSucceeded()
                .out();
        assertTrue(out.contains("[2J"), out);
        assertFalse(out.chars().anyMatch(c -> c > '~' || (c < ' ' && c != '\n')), out);
    }

    @Test
    void escapesSpreadsheetFormulasInCsv() throws IOException {
        Files.writeString(directory.resolve("Odd.team"), "team.author.name==SUM(1,2)\nteam.description=a;@b");
        String out = CommandResult.of("robots", "Odd", "--robots", directory, "--format", "csv")
                .out();
        assertTrue(out.contains(",\"'=SUM(1,2)\",\"a;'@b\","), out);
    }

    @Test
    void reportsUsageErrorsOnOneLine() {
        CommandResult.of("robots", "--robots", directory.resolve("gone")).assertRejected("no such file or directory");
        CommandResult.of("robots", "--format", "xml").assertRejected("'xml'");
        CommandResult.of("robots", "--fromat", "csv").assertRejected("unknown option '--fromat'");
        CommandResult.of("robts").assertRejected("did you mean robots?");
    }
}
