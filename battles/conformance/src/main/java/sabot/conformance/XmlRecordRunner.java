package sabot.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import sabot.common.Sha256;
import sabot.conformance.classic.ConformanceCase;
import sabot.host.BattlePlan;
import sabot.host.worker.Processes;

/** Runs a case through {@code robocode.Robocode -recordXML} on either engine, and reads the record. */
final class XmlRecordRunner {
    /** The package of robots that print and set debug properties. */
    static final String OUTPUT_PACKAGE = "output";

    private static final Pattern DOUBLE = Pattern.compile("-?\\d+\\.\\d+(E-?\\d+)?");

    private XmlRecordRunner() {}

    /** Returns the command that starts a JVM with Sabot on its class path. */
    static List<String> buildSabotCommand(MathImplementation mathImplementation) {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Dsabot.worker.flags=" + String.join("\n", mathImplementation.getJvmFlags()),
                "-Dsabot.budget=" + BattlePlan.HIGH_BUDGET,
                "-cp",
                System.getProperty("java.class.path"));
    }

    /**
     * Runs {@code testCase} with {@code javaCommand} in the Robocode installation {@code home}.
     *
     * @return one line per element in document order, with its depth, name and sorted attributes
     */
    static List<String> recordElements(List<String> javaCommand, Path home, ConformanceCase testCase)
            throws IOException {
        Path battleFile = Files.writeString(home.resolve("record.battle"), testCase.toBattleFileText());
        Path recordFile = home.resolve("record.xml");
        Files.deleteIfExists(recordFile);
        List<String> command = new ArrayList<>(javaCommand);
        Collections.addAll(command, "-DRANDOMSEED=" + testCase.seed(), "robocode.Robocode", "-nodisplay");
        Collections.addAll(command, "-battle", battleFile.toString(), "-recordXML", recordFile.toString());
        // Without -results, a classic that has no UI module fails before it writes the record.
        Collections.addAll(command, "-results", "results.txt");
        Process process = new ProcessBuilder(command)
                .directory(home.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (Processes.waitForExit(process) != 0 || !Files.exists(recordFile)) {
            throw new IOException(testCase + " failed: " + output);
        }
        try (InputStream in = Files.newInputStream(recordFile)) {
            return readElements(XMLInputFactory.newDefaultFactory().createXMLStreamReader(in));
        } catch (XMLStreamException e) {
            throw new IOException("the record of " + testCase + " is not well-formed", e);
        }
    }

    /** Returns a line of the golden file: the SHA-256 of {@code elements}, and {@code testCase}. */
    static String formatGoldenLine(List<String> elements, ConformanceCase testCase) {
        MessageDigest digest = Sha256.createDigest();
        elements.forEach(element -> digest.update(element.getBytes(UTF_8)));
        return HexFormat.of().formatHex(digest.digest()) + " " + testCase;
    }

    private static List<String> readElements(XMLStreamReader reader) throws XMLStreamException {
        List<String> elements = new ArrayList<>();
        for (int depth = 0; reader.hasNext(); reader.next()) {
            if (reader.isStartElement()) {
                Map<String, String> attributes = new TreeMap<>();
                for (int i = 0; i < reader.getAttributeCount(); i++) {
                    attributes.put(reader.getAttributeLocalName(i), normalizeDouble(reader.getAttributeValue(i)));
                }
                elements.add(depth++ + " " + reader.getLocalName() + " " + attributes);
            } else if (reader.isEndElement() && --depth == 0) {
                // Classic appends the end record of an empty zip file, which is not XML.
                break;
            }
        }
        return elements;
    }

    /** JDK 17 formats some doubles with more digits than JDK 25 does. */
    private static String normalizeDouble(String value) {
        return DOUBLE.matcher(value).matches() ? Double.valueOf(value).toString() : value;
    }
}
