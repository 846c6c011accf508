package sabot.conformance;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import sabot.conformance.classic.ConformanceCase;
import sabot.conformance.classic.EngineResult;

@Command(name = "record", description = "Records the golden digests from classic, for the tests.")
final class RecordCommand implements Callable<Integer> {
    private static final int SAMPLE_BATTLES = 25;
    private static final int PROBE_BATTLES = 30;

    @Option(names = "--cpu", description = "Classic's CPU index, or any.", defaultValue = "0")
    CpuAffinity affinity = CpuAffinity.ANY;

    static String getGoldenFileName(MathImplementation mathImplementation) {
        return "golden-" + mathImplementation.name().toLowerCase(Locale.ROOT) + ".txt";
    }

    @Override
    public Integer call() throws IOException {
        TestCaseGenerator generator = TestCaseGenerator.createInTemporaryDirectory(List.of());
        List<ConformanceCase> testCases = Stream.concat(
                        IntStream.range(0, SAMPLE_BATTLES).mapToObj(generator::createSampleCase),
                        IntStream.range(0, PROBE_BATTLES).mapToObj(generator::createProbeCase))
                .toList();
        Path directory = Files.createDirectories(Checkout.resolve("battles/conformance/src/test/resources"));
        for (MathImplementation mathImplementation : MathImplementation.values()) {
            Files.write(
                    directory.resolve(getGoldenFileName(mathImplementation)),
                    recordGoldenLines(testCases, mathImplementation));
        }
        return 0;
    }

    private List<String> recordGoldenLines(List<ConformanceCase> testCases, MathImplementation mathImplementation)
            throws IOException {
        List<String> lines = new ArrayList<>();
        lines.add(GoldenRecord.COMMENT_PREFIX
                + " Recorded from classic Robocode 1.9.4.7 by: battles/conformance/conform record");
        if (mathImplementation == MathImplementation.NATIVE) {
            lines.add(GoldenRecord.COMMENT_PREFIX + " " + MathImplementation.getFingerprint());
        }
        try (Engine classic = new ClassicEngine(List.of(), affinity, mathImplementation)) {
            for (ConformanceCase testCase : testCases) {
                EngineResult result = classic.runBattle(testCase, true);
                if (TraceComparator.findFirstDifference(result, classic.runBattle(testCase, true))
                        .isPresent()) {
                    throw new IOException("classic does not reproduce " + testCase + " " + result.notes());
                }
                lines.add(GoldenRecord.of(testCase, result).toString());
            }
        }
        return lines;
    }
}
