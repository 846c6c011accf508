package sabot.server.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import sabot.viewer.PageJson;

class RoundArchiveTest {
    @Test
    void evictsTheOldestRoundsAboveItsSizeLimit() throws IOException {
        RoundArchive archive = new RoundArchive(3L * PageJson.compress("[0,0]".getBytes(UTF_8)).length);
        for (int round = 0; round < 5; round++) {
            archive.addRound(round, List.of(Integer.toString(round), "0"));
        }
        assertEquals(2, archive.getFirstRoundIndex());
        assertTrue(archive.findRound(1).isEmpty());
        try (var json = new GZIPInputStream(
                new ByteArrayInputStream(archive.findRound(2).orElseThrow()))) {
            assertEquals("[2,0]", new String(json.readAllBytes(), UTF_8));
        }
    }
}
