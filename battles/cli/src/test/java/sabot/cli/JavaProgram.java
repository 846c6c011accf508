package sabot.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import sabot.sandbox.jvm.JdkInternals;

/** Runs a single-file program against the Java API, as docs/java-api.md describes. */
final class JavaProgram {
    private JavaProgram() {}

    /** Returns the lines that {@code source} prints, and asserts that it succeeds. */
    static List<String> run(Path source, Path workingDirectory) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        JdkInternals.JVM_FLAG,
                        "--enable-native-access=ALL-UNNAMED",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        source.toAbsolutePath().toString())
                .directory(workingDirectory.toFile())
                .redirectErrorStream(true)
                .start();
        List<String> lines = process.inputReader().lines().toList();
        assertEquals(0, process.waitFor(), lines.toString());
        return lines;
    }
}
