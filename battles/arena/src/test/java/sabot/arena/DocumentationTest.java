package sabot.arena;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sabot.arena.store.ResultStore;
import sabot.sandbox.jvm.JdkInternals;

/** Checks that the documentation of the Java API and of the store matches the code. */
class DocumentationTest {
    private static final Path DOCS = Path.of("../../docs");

    @TempDir
    Path directory;

    @Test
    void runsJavaApiExample() throws IOException, InterruptedException {
        String page = Files.readString(DOCS.resolve("java-api.md"));
        Files.writeString(directory.resolve("Study.java"), page.replaceFirst("(?s).*```java\\R(.*?)```.*", "$1"));
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        JdkInternals.JVM_FLAG,
                        "--enable-native-access=ALL-UNNAMED",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "Study.java")
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .start();
        assertLinesMatch(
                List.of("ConfidenceInterval\\[value=\\d+.*", "STRONGER", "rounds and battles: [6, 3]"),
                process.inputReader().lines().toList());
        assertEquals(0, process.waitFor());
    }

    @Test
    void documentsEveryTableAndColumn() throws IOException {
        String page = Files.readString(DOCS.resolve("results.md"));
        List<Object> names = new ArrayList<>();
        try (ResultStore store = ResultStore.open(directory.resolve("db"))) {
            store.query(
                    "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c", _ -> {}, names::addAll);
        }
        assertTrue(names.contains("bullet_damage"));
        assertEquals(
                List.of(),
                names.stream().filter(name -> !page.contains("`" + name + "`")).toList());
    }

    @Test
    void documentsCurrentSchemaVersion() throws IOException {
        List<Object> version = new ArrayList<>();
        try (ResultStore store = ResultStore.open(directory.resolve("db"))) {
            store.query("SELECT * FROM pragma_user_version", _ -> {}, version::addAll);
        }
        assertTrue(Files.readString(DOCS.resolve("results.md"))
                .contains("schema version, which is " + version.getFirst() + "."));
        assertTrue(Files.readString(DOCS.resolve("../CHANGELOG.md")).contains("schema version " + version.getFirst()));
    }
}
