package sabot.conformance;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sabot.conformance.classic.ConformanceCase;

@Command(name = "xml", description = "Runs -recordXML on both engines, and compares every element and attribute.")
final class XmlRecordCommand implements Callable<Integer> {
    static final String GOLDEN_FILE = "src/test/resources/golden-xml.txt";
    private static final int MAX_REPORTED_DIFFERENCES = 5;

    @Option(names = "--record", description = "Also writes the digests of classic's records, for the tests.")
    boolean writesGoldenFile;

    @Option(names = "--cpu", description = "Classic's CPU index, or any.", defaultValue = "0")
    CpuAffinity affinity = CpuAffinity.ANY;

    @Parameters(paramLabel = "CASE", description = "The cases to run (default: those of the golden file).")
    List<String> caseTexts = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        Path goldenFile = Checkout.resolve("battles/conformance").resolve(GOLDEN_FILE);
        List<ConformanceCase> testCases = caseTexts.isEmpty()
                ? Files.readAllLines(goldenFile).stream()
                        .map(XmlRecordCommand::parseGoldenCase)
                        .toList()
                : caseTexts.stream().map(ConformanceCase::parse).toList();
        List<String> goldenLines = new ArrayList<>();
        boolean allEqual = true;
        try (ClassicEngine classic = new ClassicEngine(List.of(), affinity, MathImplementation.PORTABLE)) {
            classic.installRobotPackage(XmlRecordRunner.OUTPUT_PACKAGE);
            for (ConformanceCase testCase : testCases) {
                List<String> expected =
                        XmlRecordRunner.recordElements(classic.buildCommand(), classic.getHome(), testCase);
                classic.deleteSavedData();
                List<String> actual = XmlRecordRunner.recordElements(
                        XmlRecordRunner.buildSabotCommand(MathImplementation.PORTABLE), classic.getHome(), testCase);
                classic.deleteSavedData();
                allEqual &= compareElements(testCase, expected, actual);
                goldenLines.add(XmlRecordRunner.formatGoldenLine(expected, testCase));
            }
        }
        if (writesGoldenFile) {
            Files.write(goldenFile, goldenLines);
        }
        return allEqual ? 0 : 1;
    }

    static ConformanceCase parseGoldenCase(String goldenLine) {
        return ConformanceCase.parse(goldenLine.substring(goldenLine.indexOf(' ') + 1));
    }

    private static boolean compareElements(ConformanceCase testCase, List<String> expected, List<String> actual) {
        int[] differentIndexes = IntStream.range(0, Math.min(expected.size(), actual.size()))
                .filter(i -> !expected.get(i).equals(actual.get(i)))
                .toArray();
        ToolConsole.printFormatted(
                "'%s': %d elements on classic and %d on Sabot; %d differ",
                testCase, expected.size(), actual.size(), differentIndexes.length);
        IntStream.of(differentIndexes).limit(MAX_REPORTED_DIFFERENCES).forEach(i -> {
            ToolConsole.printFormatted("  %d classic: %s", i, expected.get(i));
            ToolConsole.printFormatted("  %d Sabot:   %s", i, actual.get(i));
        });
        return expected.equals(actual);
    }
}
