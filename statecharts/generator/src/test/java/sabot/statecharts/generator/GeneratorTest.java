package sabot.statecharts.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GeneratorTest {
    private static final String OWNER = """
            package my;
            public class Guard implements java.util.function.Supplier<String> {
                static final int RESERVE = 5;
                final StringBuilder log = new StringBuilder();
                final Guard radar = this;
                boolean sees() { return true; }
                double energy() { return 100; }
                void print(int number) { log.append(number); }
                void turn(int degrees) {}
                void fire() { log.append('!'); }
                public String get() {
                    GuardChart chart = new GuardChart(this);
                    for (int i = 0; i < 10; i++) {
                        chart.update();
                        log.append(chart.path().replace("Fight/", "")).append(' ');
                    }
                    return log.toString();
                }
            }
            """;

    static String readResource(String name) throws IOException {
        try (InputStream input = GeneratorTest.class.getResourceAsStream("/charts/" + name)) {
            return new String(input.readAllBytes(), UTF_8);
        }
    }

    static GeneratedSources generate(String text) {
        return Generator.generate("Guard.mmd", "Guard", "my", text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"clean.mmd", "decorated.md", "decorated.puml"})
    void generatesTheSameFilesForEverySyntax(String file) throws IOException {
        String text = readResource(file);
        for (String variant : List.of(
                text,
                "\uFEFF" + text.replace("\n", " \r\n"),
                text.replace("\n", "\n\n").strip())) {
            assertEquals(readResource("GuardChart.java"), generate(variant).java());
            assertEquals(readResource("GuardChart.json"), generate(variant).json());
        }
    }

    @Test
    void generatedCodeCompilesForJava8AndRuns(@TempDir Path directory) throws Exception {
        Path chart = generate(readResource("clean.mmd")).writeTo(directory);
        Path owner = Files.writeString(chart.resolveSibling("Guard.java"), OWNER);
        String[] arguments = {"--release", "8", "-Xlint:-options", "-proc:none", chart.toString(), owner.toString()};
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments));
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {directory.toUri().toURL()})) {
            Supplier<?> guard =
                    (Supplier<?>) loader.loadClass("my.Guard").getConstructor().newInstance();
            assertEquals("1Aim Aim !Fire 2Aim Aim !Fire 2Aim Aim !Fire 2Idle ", guard.get());
        }
    }

    @Test
    void mapsJavaLinesToChartLines() throws IOException {
        GeneratedSources generated = generate(readResource("clean.mmd"));
        List<String> java = generated.java().lines().map(String::strip).toList();
        assertEquals(5, generated.chartLine(java.indexOf("owner().print(1);") + 1));
        assertEquals(12, generated.chartLine(java.indexOf("owner().fire();") + 1));
    }

    @Test
    void parenthesizesDisjunctionAfterTimer() {
        String java = generate("stateDiagram\n[*] --> A\nA --> B : after(5) [hit || tired]")
                .java();
        assertTrue(java.contains("if (after(5) && (owner().hit() || owner().tired()))"), java);
    }

    @Test
    void ownerCanDifferFromTheFileName() {
        String java = generate("stateDiagram-v2\n%% @owner Unit\n[*] --> Notes\nNotes --> Title : done")
                .java();
        assertTrue(java.contains("class GuardChart extends Machine<Unit>"), java);
        assertTrue(java.contains("return \"Title\";"), java);
    }
}
