package sabot.host.sandboxing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sabot.host.BattleResult;
import sabot.host.CaseRobots;
import sabot.host.TestRobots;
import sabot.host.TestRobots.BattleRecord;
import sabot.host.worker.Worker;

class DataQuotaTest {
    @TempDir
    Path directory;

    @Test
    void reopeningAFileUnderAnOpenStreamEndsAtTheQuota() throws IOException {
        CaseRobots robots = CaseRobots.compile("quota-reopen", directory);
        for (String name : List.of("Dump", "Logger3")) {
            BattleRecord battle = TestRobots.play(robots.createPlan(1, name + "*", "sample.Walls"));
            assertEquals(
                    "java.io.IOException: the data directory is at its quota of 200000 bytes",
                    battle.printedLines().getFirst());
            assertEquals(List.of(), battle.getIncidentKinds());
            assertTrue(battle.result().data().get(name).files().get("log.txt").length <= 200_000);
        }
    }

    /** The worker is started from a JVM whose file names are ASCII, as they are under {@code LC_ALL=C}. */
    @Test
    void fileNameBeyondAsciiWorksInEveryLocale() throws IOException, InterruptedException {
        CaseRobots.compile("locale", directory);
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                AsciiLocaleCaller.class.getName(),
                directory.toString());
        builder.environment().put("LC_ALL", "C");
        Process process = builder.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, process.waitFor(), output);
        assertEquals("[] true", output.strip());
    }

    static final class AsciiLocaleCaller {
        private AsciiLocaleCaller() {}

        public static void main(String[] arguments) {
            try (Worker worker = new Worker(256)) {
                BattleResult result = worker.run(
                        new CaseRobots(Path.of(arguments[0])).createPlan(1, "Umlaut*", "sample.SittingDuck"));
                System.out.println(result.incidents() + " "
                        + result.data().get("Umlaut").files().containsKey("größe.txt"));
            }
        }
    }
}
