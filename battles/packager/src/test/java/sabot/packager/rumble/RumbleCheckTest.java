package sabot.packager.rumble;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sabot.engine.BadInputException;
import sabot.sandbox.archive.RobotArchive;

class RumbleCheckTest {
    /** The statement is on line 4. */
    private static final String ROBOT_TEMPLATE = """
            package my; import java.io.*; import java.util.*;
            public class Bot extends robocode.AdvancedRobot {
                void act(File file, Object value) throws Exception {
                    %s;
                }
                %s
            }
            class Helper { static void log() { java.util.logging.Logger.getGlobal(); } }
            """;

    @TempDir
    Path directory;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            new Scanner(file)                          | java.util.Scanner.<init>(File); use new Scanner(new
            new PrintWriter("log.txt")                 | java.io.PrintWriter.<init>(String)
            new FileInputStream(FileDescriptor.in)     | java.io.FileInputStream.<init>(FileDescriptor)
            file.renameTo(file)                        | java.io.File.renameTo(File)
            getClass().getMethods()                    | java.lang.Class.getMethods()
            Class.forName("a", true, null)             | java.lang.Class.forName(String, boolean, ClassLoader)
            javax.imageio.ImageIO.setUseCache(false)   | javax.imageio.ImageIO.setUseCache(boolean)
            value = java.util.logging.Level.ALL        | java.util.logging.Level.ALL
            value = (javax.swing.JFrame) value         | javax.swing.JFrame
            value = (java.util.function.IntConsumer) System::exit | java.lang.System.exit(int)
            ((java.util.concurrent.ForkJoinWorkerThread) value).getContextClassLoader() | java.lang.Thread.getContextClassLoader()
            new File("a") {}.exists()                  | java.io.File.exists()
            """)
    void reportsClassLineAndMember(String statement, String expectedReference) throws IOException {
        List<String> violations = describeViolations(compileRobot(statement, ""));
        assertEquals(1, violations.size(), violations.toString());
        assertTrue(
                violations.getFirst().startsWith("my.Bot, line 4: may not use " + expectedReference),
                violations.toString());
    }

    @Test
    void acceptsCheckedFileAccessGeneratedCodeAndUnreachableClasses() throws IOException {
        String statements = """
                new Scanner(new ObjectInputStream(new FileInputStream(file))); new FileReader("a"); file.delete();
                new PrintStream(new robocode.RobocodeFileOutputStream(file)).println("a" + file.length());
                Class.forName("a"); new int[0].clone(); Runnable task = (Runnable & Serializable) () -> {};
                value = switch (value) { case Point(int x) -> java.awt.Color.RED; default -> FileWriter.class; }""";
        assertEquals(List.of(), describeViolations(compileRobot(statements, "record Point(int x) {}")));
    }

    @Test
    void followsReferencesAndPublicSignatures() throws IOException {
        List<String> expected = List.of(
                "my.Helper, line 8: may not use java.util.logging.Logger.getGlobal(); print with out.println instead");
        assertEquals(expected, describeViolations(compileRobot("Helper.log()", "")));
        assertEquals(expected, describeViolations(compileRobot("", "public void accept(Helper[] helpers) {}")));
    }

    @Test
    void reportsDeniedSupertype() throws IOException {
        assertEquals(
                List.of("my.Bot$Input: may not extend or implement java.io.ObjectInputStream"),
                describeViolations(
                        compileRobot(
                                "",
                                "static class Input extends ObjectInputStream { Input() throws IOException { super(null); } }")));
    }

    @Test
    void reportsMissingClass() throws IOException {
        Map<String, byte[]> files = compileRobot("Helper.log()", "");
        files.remove("my/Helper.class");
        assertEquals(List.of("my.Bot, line 4: refers to the missing class my.Helper"), describeViolations(files));
    }

    @Test
    void rejectsEveryTruncatedClassFileAsBadInput() throws IOException {
        Map<String, byte[]> files = compileRobot("Helper.log()", "");
        byte[] helper = files.get("my/Helper.class");
        for (int length = 0; length < helper.length; length++) {
            files.put("my/Helper.class", Arrays.copyOf(helper, length));
            assertThrows(BadInputException.class, () -> describeViolations(files), length + " bytes");
        }
    }

    private static List<String> describeViolations(Map<String, byte[]> files) {
        return RumbleCheck.findViolations(new RobotArchive(files), "my.Bot").stream()
                .map(RumbleViolation::describe)
                .toList();
    }

    private Map<String, byte[]> compileRobot(String statement, String members) throws IOException {
        Path source = Files.writeString(directory.resolve("Bot.java"), ROBOT_TEMPLATE.formatted(statement, members));
        assertEquals(
                0,
                ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(System.out, System.err, "-proc:none", "-d", directory.toString(), source.toString()));
        Map<String, byte[]> files = new HashMap<>();
        try (Stream<Path> classFiles = Files.list(directory.resolve("my"))) {
            for (Path file : classFiles.toList()) {
                files.put("my/" + file.getFileName(), Files.readAllBytes(file));
            }
        }
        return files;
    }
}
