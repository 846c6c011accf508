package sabot.control;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sabot.host.catalog.RobotDescriptor;

class DevelopmentPathTest {
    private static final String PROPERTY = "robocode.options.development.path";

    @TempDir
    Path home;

    @AfterEach
    void clearProperty() {
        System.clearProperty(PROPERTY);
    }

    @Test
    void readsPathListFromSettingsFileWithoutExcludedPaths() throws IOException {
        Path excluded = createEclipseProject("Excluded").resolve("classes");
        writeSettings(PROPERTY + "=" + createEclipseProject("First").resolve("classes") + File.pathSeparator
                + createEclipseProject("Second").resolve("classes") + ", " + excluded + "\n" + PROPERTY + ".excluded="
                + excluded);
        assertEquals(List.of("dev.First*", "dev.Second*"), listDevelopmentRobots());
    }

    @Test
    void systemPropertyReplacesSettingsFileAndTakesEclipseProject() throws IOException {
        writeSettings(PROPERTY + "=" + createEclipseProject("First"));
        System.setProperty(PROPERTY, createEclipseProject("Second").toString());
        assertEquals(List.of("dev.Second*"), listDevelopmentRobots());
    }

    private List<String> listDevelopmentRobots() {
        return new RobocodeHome(home)
                .getCatalog().listRobots().stream()
                        .map(RobotDescriptor::getName)
                        .filter(name -> name.startsWith("dev."))
                        .toList();
    }

    private void writeSettings(String text) throws IOException {
        Files.writeString(Files.createDirectory(home.resolve("config")).resolve("robocode.properties"), text);
    }

    private Path createEclipseProject(String className) throws IOException {
        Path project = home.resolve(className);
        Path source = Files.createDirectories(project.resolve("sources/dev")).resolve(className + ".java");
        Files.writeString(source, "package dev; public class " + className + " extends robocode.Robot {}");
        Files.writeString(project.resolve(".classpath"), """
                <classpath>
                  <classpathentry kind="src" path="sources"/>
                  <classpathentry kind="output" path="classes"/>
                </classpath>
                """);
        assertEquals(
                0,
                ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(
                                System.out,
                                System.err,
                                "-proc:none",
                                "-d",
                                project.resolve("classes").toString(),
                                source.toString()));
        return project;
    }
}
