package sabot.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** Compiles and runs programs that follow the documentation of version 0.1.0. */
class ReleasedProgramsTest {
    private static final Path PROGRAMS = Path.of("src/test/resources/released/programs");

    @TempDir
    Path directory;

    private Path packageRobot(String source) {
        Path jar = directory.resolve("robot.jar");
        CommandResult.of("package", PROGRAMS.resolve(source), "--out", jar).assertSucceeded();
        return jar;
    }

    @Test
    void runsJavaApiProgram() throws IOException, InterruptedException {
        assertLinesMatch(
                List.of(".*Interval\\[value=\\d+.*", "STRONGER", "rounds and battles: [6, 3]"),
                JavaProgram.run(PROGRAMS.resolve("Study.java"), directory));
    }

    @Test
    void runsKitRobot() throws IOException {
        Path console = directory.resolve("console.txt");
        CommandResult.of(
                        "run",
                        packageRobot("KitUser.java"),
                        "sample.Fire",
                        "--rounds",
                        1,
                        "--fresh",
                        "--console",
                        console)
                .assertSucceeded();
        String output = Files.readString(console);
        assertTrue(output.matches("(?s).*result flee [0-9.]+ 250.0 true.*"), output);
    }

    @Test
    void passesTestsOfGeneratedProject() throws IOException, ClassNotFoundException {
        Path jar = packageRobot("hunter/Hunter.java");
        String classPath = System.getProperty("java.class.path") + File.pathSeparator + jar;
        String[] arguments = {
            "-proc:none",
            "-cp",
            classPath,
            "-d",
            directory.toString(),
            "-sourcepath",
            "",
            PROGRAMS.resolve("hunter/HunterTest.java").toString()
        };
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments));
        URL[] urls = {directory.toUri().toURL(), jar.toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(urls, getClass().getClassLoader())) {
            SummaryGeneratingListener listener = new SummaryGeneratingListener();
            LauncherFactory.create()
                    .execute(
                            LauncherDiscoveryRequestBuilder.request()
                                    .selectors(DiscoverySelectors.selectClass(loader.loadClass("hunter.HunterTest")))
                                    .build(),
                            listener);
            TestExecutionSummary summary = listener.getSummary();
            assertEquals(
                    List.of(),
                    summary.getFailures().stream()
                            .map(TestExecutionSummary.Failure::getException)
                            .toList());
            assertEquals(2, summary.getTestsSucceededCount());
        }
    }
}
