package sabot.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sabot.conformance.classic.ConformanceCase;
import sabot.packager.project.KitLibraries;

/** Compares the output of -recordXML with digests recorded from classic. "conform xml" shows any difference. */
class XmlRecordTest {
    static List<String> readGoldenLines() throws IOException {
        return Files.readAllLines(Path.of(XmlRecordCommand.GOLDEN_FILE));
    }

    @ParameterizedTest
    @MethodSource("readGoldenLines")
    void recordHasClassicElementsAndValues(String goldenLine, @TempDir Path home) throws IOException {
        FileTrees.copyMatching(
                KitLibraries.getCodeSource(XmlRecordRunner.class),
                XmlRecordRunner.OUTPUT_PACKAGE,
                home.resolve("robots"));
        ConformanceCase testCase = XmlRecordCommand.parseGoldenCase(goldenLine);
        List<String> elements = XmlRecordRunner.recordElements(
                XmlRecordRunner.buildSabotCommand(MathImplementation.PORTABLE), home, testCase);
        assertEquals(goldenLine, XmlRecordRunner.formatGoldenLine(elements, testCase));
    }
}
