package sabot.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import sabot.common.Sha256;
import sabot.host.EngineVersion;

/**
 * Checks that the golden digests change only with the behaviour revision, so that a store never reuses stale results.
 */
class BehaviourRevisionTest {
    private static final Path REVISIONS_FILE = Path.of("src/test/resources/behaviour-revisions.txt");

    @Test
    void goldenDigestsAreThoseOfTheCurrentRevision() throws IOException {
        String revision = EngineVersion.getVersion().split("-")[0];
        String expectedLine = revision + " " + hashGoldenRecords();
        assertEquals(
                expectedLine,
                readRevisionLines().getLast(),
                "changed golden digests need a higher EngineVersion.REVISION, and each revision needs a new last line in "
                        + REVISIONS_FILE);
    }

    @Test
    void revisionsIncrease() throws IOException {
        int previousRevision = 0;
        for (String line : readRevisionLines()) {
            int revision = Integer.parseInt(line.split(" ")[0]);
            assertTrue(revision > previousRevision, "revision " + revision + " must be above " + previousRevision);
            previousRevision = revision;
        }
    }

    /** Uses the portable digests, which are the same whichever processor records them. */
    private static String hashGoldenRecords() throws IOException {
        MessageDigest digest = Sha256.createDigest();
        GoldenRecordTest.readGoldenRecords(MathImplementation.PORTABLE)
                .forEach(record -> digest.update(record.toString().getBytes(UTF_8)));
        return HexFormat.of().formatHex(digest.digest());
    }

    private static List<String> readRevisionLines() throws IOException {
        return Files.readAllLines(REVISIONS_FILE).stream()
                .filter(line -> !line.startsWith(GoldenRecord.COMMENT_PREFIX))
                .toList();
    }
}
