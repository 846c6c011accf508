package sabot.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvolveCommandTest {
    static final String SHORT_RUN = "--against sample.Fire --unseen sample.Walls --start random --rounds 1"
            + " --generations 3 --population 4 --battles 1 --checks 10 --jobs 1";

    @TempDir
    Path directory;

    static CommandResult runEvolve(Path directory, String options, Object... extraArguments) {
        List<Object> arguments = new ArrayList<>(List.of(
                "evolve",
                "sabot.Instinct",
                "--out",
                directory.resolve("out.jar"),
                "--store",
                directory.resolve("a.db")));
        arguments.addAll(List.of(options.split(" ")));
        arguments.addAll(List.of(extraArguments));
        return CommandResult.of(arguments.toArray());
    }

    @Test
    void writesAJarAndResumesFromTheStore() {
        CommandResult firstRun = runEvolve(directory, SHORT_RUN, "--hold", "type=1.5", "--format", "csv")
                .assertSucceeded();
        assertEquals(
                List.of("name", "trained", "unseen"),
                firstRun.out().lines().map(row -> row.split(",", 2)[0]).toList());
        assertTrue(firstRun.err().contains("generation 3: best "), firstRun.err());

        CommandResult secondRun = runEvolve(directory, SHORT_RUN, "--hold", "type=1.5", "--format", "csv")
                .assertSucceeded();
        assertEquals(firstRun.out(), secondRun.out());
        String ranking = CommandResult.of("results", "rank", "--store", directory.resolve("a.db"))
                .assertSucceeded()
                .out();
        assertTrue(ranking.contains("sabot.Instinct") && !ranking.matches("(?s).*(candidates|start).*"), ranking);
        assertTrue(secondRun.err().contains("played 0 battles"), secondRun.err());
        assertTrue(CommandResult.of("tune", directory.resolve("out.jar"), "--format", "csv")
                .assertSucceeded()
                .out()
                .contains("type,1.5,0.5,0,2.999"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --population 1       | from 4 to 200
            --time 9000h         | at most 8760h
            --time soon          | --time takes
            --hold unknown=3     | no tunable parameter named unknown
            --keep-data          | cannot keep data
            --unseen sample.Fire | both a training opponent and a held-out opponent
            """)
    void rejectsBadOptionsBeforeCreatingStore(String options, String cause) {
        runEvolve(directory, "--against sample.Fire " + options).assertRejected(cause);
        assertFalse(Files.exists(directory.resolve("a.db")));
    }

    @Test
    void tuneRequiresOutputJarForNewValues() {
        CommandResult.of("tune", "sabot.Lookahead", "depth=0").assertRejected("--out");
        CommandResult.of("tune", "sample.Walls").assertRejected("nothing to tune");
        Path jar = directory.resolve("squad.jar");
        CommandResult.of("tune", "sabot.FuzzySquad", "near=300", "--out", jar).assertSucceeded();
        assertTrue(CommandResult.of("tune", jar, "--format", "csv").out().contains("near,300,500,200,900"));
    }

    @Test
    void playEvolveRequiresDriveAndTunableRobot() {
        CommandResult.of("play", "--evolve").assertRejected("needs --drive");
        CommandResult.of("play", "sample.Walls", "--evolve", "--drive").assertRejected("has tunable parameters");
    }
}
