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
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class AnalyzeCommandTest {
    @TempDir
    Path directory;

    private CommandResult runCommand(String command, Object... moreArguments) {
        return CommandResult.of(Stream.of(
                        Stream.of(command.split(" ")),
                        Stream.of(moreArguments),
                        Stream.of("--store", directory.resolve("a.db")))
                .flatMap(words -> words)
                .toArray());
    }

    @Test
    void analyzesNewAndStoredBattlesAlikeAndWritesTheirData() throws IOException {
        String command = "analyze sample.Walls --against sample.SpinBot --seasons 1 --rounds 2 --format json";
        String output = runCommand(command).assertSucceeded().out();
        JsonNode json = new JsonMapper().readTree(output);
        String id = json.at("/battles/0").asString();
        Path shots = directory.resolve("shots.csv");
        Path events = directory.resolve("events.jsonl");
        assertEquals(
                output,
                runCommand("analyze --format json " + id, "--shots", shots, "--events", events)
                        .assertSucceeded()
                        .out());

        List<String> shotRows = Files.readAllLines(shots);
        assertEquals(
                json.at("/summary/0/shots").asInt()
                        + json.at("/summary/1/shots").asInt(),
                shotRows.size() - 1);
        assertEquals(
                json.at("/summary/0/hits").asLong(),
                shotRows.stream()
                        .filter(row -> row.contains(",hit,sample.SpinBot"))
                        .count());
        JsonNode firstEvent =
                new JsonMapper().readTree(Files.readAllLines(events).getFirst());
        assertEquals("StatusEvent", firstEvent.get("type").asString());
        assertEquals(100, firstEvent.get("energy").asDouble());

        List<String> csv = runCommand("analyze --format csv --for spin " + id)
                .assertSucceeded()
                .out()
                .lines()
                .toList();
        assertTrue(csv.getFirst().startsWith("robot,opponent,rounds,shots,hits,hit_rate,mean_power,wall_hits,"));
        assertTrue(
                csv.get(1).matches("sample.SpinBot[^,]*,sample.Walls[^,]*,2," + json.at("/summary/1/shots") + ",.*"),
                csv.get(1));

        Path trace = directory.resolve("trace.csv");
        String console = runCommand("replay --console - " + id, "--trace", trace, "--out", directory.resolve("a.html"))
                .assertSucceeded()
                .out();
        assertTrue(console.contains("Round 2 of 2"), console);
        // A shot has the state at the end of the turn before it.
        String[] shot = shotRows.get(1).split(",", -1);
        String tracePrefix = "0," + (Integer.parseInt(shot[2]) - 1) + "," + (shot[3].contains("Walls") ? 0 : 1) + ","
                + shot[8] + "," + shot[9] + ",";
        assertTrue(Files.readAllLines(trace).stream().anyMatch(row -> row.startsWith(tracePrefix)), tracePrefix);

        runCommand("analyze --for sample " + id).assertRejected("must match one of");
        runCommand("analyze sample.Walls").assertRejected("add --against");
    }

    @Test
    void rejectsOptionsThatCannotApply() {
        runCommand("analyze kpvppzrnyp --rounds 3").assertRejected("--rounds needs BOT --against");
        runCommand("analyze sample.Walls --against sample.Fire --for Fire").assertRejected("--for needs a battle's id");
        runCommand("analyze kpvppzrnyp --shots", directory.resolve("a.db")).assertRejected("both name");
        runCommand("analyze kpvppzrnyp --events", directory).assertRejected("it is a directory");
    }
}
