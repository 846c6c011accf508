package sabot.conformance;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sabot.conformance.classic.ConformanceCase;
import sabot.conformance.classic.EngineResult;

@Command(name = "compare", description = "Runs random battles on both engines, and names the first difference in each.")
final class CompareEnginesCommand implements Callable<Integer> {
    @Option(names = "--battles", description = "Number of battles.")
    int battleCount = 500;

    @Option(names = "--from", description = "Index of the first battle.")
    int firstIndex;

    @Option(names = "--probes", description = "Uses the probe robots, and not only the samples.")
    boolean usesProbes;

    @Option(names = "--arithmetic", description = "native or portable.")
    MathImplementation mathImplementation = MathImplementation.NATIVE;

    @Option(names = "--cpu", description = "Classic's CPU index, or any.", defaultValue = "0")
    CpuAffinity affinity = CpuAffinity.ANY;

    @Option(names = "--robots", paramLabel = "JAR", description = "A jar that a CASE needs; may repeat.")
    List<Path> jars = new ArrayList<>();

    @Parameters(paramLabel = "CASE", description = "Runs only these cases, in the form that an earlier run printed.")
    List<String> caseTexts = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        TestCaseGenerator generator = TestCaseGenerator.createInTemporaryDirectory(jars);
        List<ConformanceCase> testCases = caseTexts.isEmpty()
                ? IntStream.range(firstIndex, firstIndex + battleCount)
                        .mapToObj(usesProbes ? generator::createProbeCase : generator::createSampleCase)
                        .toList()
                : caseTexts.stream().map(ConformanceCase::parse).toList();
        int differentCount = 0;
        int truncatedCount = 0;
        long rowCount = 0;
        try (Engine classic = new ClassicEngine(jars, affinity, mathImplementation);
                Engine sabot = SabotEngine.createWithWorker(generator.getCatalog(), mathImplementation)) {
            for (ConformanceCase testCase : testCases) {
                EngineResult expected = classic.runBattle(testCase, true);
                Optional<String> difference =
                        TraceComparator.findFirstDifference(expected, sabot.runBattle(testCase, true));
                if (difference.isPresent()) {
                    differentCount++;
                    boolean classicReproduces = TraceComparator.findFirstDifference(
                                    expected, classic.runBattle(testCase, true))
                            .isEmpty();
                    ToolConsole.printLine("'" + testCase + "'");
                    ToolConsole.printLine(
                            "  " + difference.get() + (classicReproduces ? "" : " (classic also differs from itself)"));
                }
                truncatedCount += expected.truncated() ? 1 : 0;
                rowCount += expected.trace().size();
            }
        }
        ToolConsole.printLine((testCases.size() - differentCount) + " of " + testCases.size()
                + " battles are identical, over " + rowCount + " trace rows; " + truncatedCount
                + " were compared up to a shot that classic repeats");
        return differentCount == 0 && !testCases.isEmpty() ? 0 : 1;
    }
}
