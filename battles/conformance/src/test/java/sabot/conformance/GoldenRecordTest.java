package sabot.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sabot.conformance.classic.ConformanceCase;
import sabot.host.catalog.Catalog;
import sabot.host.recording.BattleExecutor;
import sabot.host.recording.DigestRecording;

/**
 * Compares Sabot with digests recorded from classic. For a failing case, "conform compare" names the first different
 * turn.
 */
class GoldenRecordTest {
    @TempDir
    static Path probeDirectory;

    static TestCaseGenerator generator;

    @BeforeAll
    static void copyProbes() throws IOException {
        generator = new TestCaseGenerator(probeDirectory, List.of());
    }

    @Test
    void matchesClassicWithPortableMath() throws IOException {
        assertDigestsMatch(MathImplementation.PORTABLE);
    }

    @Test
    void matchesClassicWithNativeMath() throws IOException {
        assumeTrue(
                readGoldenLines(MathImplementation.NATIVE)
                        .contains(GoldenRecord.COMMENT_PREFIX + " " + MathImplementation.getFingerprint()),
                "this processor rounds Math's functions differently");
        assertDigestsMatch(MathImplementation.NATIVE);
    }

    @Test
    void everyProbeIsRecorded() throws IOException {
        String goldenText = String.join("\n", readGoldenLines(MathImplementation.PORTABLE));
        generator.getCatalog().listRobots().stream()
                .filter(descriptor -> descriptor.className().startsWith(TestCaseGenerator.PROBE_PACKAGE))
                .forEach(probe -> assertTrue(goldenText.contains(probe.getName()), probe.getName()));
    }

    @Test
    void concurrentBattlesInOneJvmKeepTheirDigests() throws Exception {
        ConformanceCase firstCase =
                ConformanceCase.of(1, 10, List.of("probe.RandomProbe*", "probe.DataFileProbe*", "probe.ProbeTeam*"));
        List<ConformanceCase> testCases = List.of(firstCase, firstCase.withSeed(2));
        List<String> sequentialDigests =
                testCases.stream().map(GoldenRecordTest::computeDigestInProcess).toList();
        CyclicBarrier startBarrier = new CyclicBarrier(testCases.size());
        List<Callable<String>> battles = testCases.stream()
                .<Callable<String>>map(testCase -> () -> {
                    startBarrier.await();
                    return computeDigestInProcess(testCase);
                })
                .toList();
        try (ExecutorService threads = Executors.newFixedThreadPool(testCases.size())) {
            assertEquals(
                    sequentialDigests,
                    threads.invokeAll(battles).stream().map(Future::resultNow).toList());
        }
        assertEquals(2, sequentialDigests.stream().distinct().count());
    }

    private static void assertDigestsMatch(MathImplementation mathImplementation) throws IOException {
        List<GoldenRecord> records = readGoldenRecords(mathImplementation);
        assertFalse(records.isEmpty());
        try (SabotEngine sabot = SabotEngine.createWithWorker(generator.getCatalog(), mathImplementation)) {
            List<ConformanceCase> mismatches = records.stream()
                    .filter(golden -> !golden.digest().equals(computeComparableDigest(golden, sabot)))
                    .map(GoldenRecord::testCase)
                    .toList();
            assertEquals(List.of(), mismatches);
        }
    }

    private static String computeComparableDigest(GoldenRecord golden, SabotEngine sabot) {
        return golden.truncated()
                ? golden.computePrefixDigest(sabot.runBattle(golden.testCase(), true))
                : computeDigest(golden.testCase(), sabot);
    }

    private static String computeDigestInProcess(ConformanceCase testCase) {
        return computeDigest(testCase, new SabotEngine(Catalog.of(probeDirectory), BattleExecutor.createInProcess()));
    }

    private static String computeDigest(ConformanceCase testCase, SabotEngine sabot) {
        DigestRecording recording = new DigestRecording();
        sabot.runWithRecording(testCase, recording);
        return recording.getLastDigest();
    }

    static List<GoldenRecord> readGoldenRecords(MathImplementation mathImplementation) throws IOException {
        return readGoldenLines(mathImplementation).stream()
                .filter(line -> !line.startsWith(GoldenRecord.COMMENT_PREFIX))
                .map(GoldenRecord::parse)
                .toList();
    }

    private static List<String> readGoldenLines(MathImplementation mathImplementation) throws IOException {
        return Files.readAllLines(Path.of("src/test/resources", RecordCommand.getGoldenFileName(mathImplementation)));
    }
}
