package sabot.host.catalog;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sabot.engine.BadInputException;
import sabot.sandbox.archive.RobotArchive;
import sabot.sandbox.archive.RobotRef;

class RobotArchiveTest {
    @TempDir
    Path directory;

    @Test
    void packagedDataExcludesOtherRobotsFiles() throws IOException {
        Path jar = createRobotJar()
                .addText("ab/Gnat.data/notes", "x")
                .addText("ab/Gnat2.data/other", "y")
                .writeJar(directory.resolve("g.jar"));
        assertEquals(
                Set.of("notes"),
                RobotArchive.open(jar).getPackagedData("ab.Gnat").keySet());
    }

    @ParameterizedTest
    @ValueSource(strings = {"../x", "/x", "ab/Gnat.data/../../../x", "ab\\..\\..\\x", "C:/x"})
    void rejectsPathsOutsideTheJar(String path) throws IOException {
        Path jar = createRobotJar().addText(path, "x").writeJar(directory.resolve("g.jar"));
        assertRejected("names a path outside itself", () -> RobotArchive.open(jar));
    }

    @Test
    void rejectsJarOverSizeOrEntryLimit() throws IOException {
        Path large = createRobotJar()
                .addFile("zeros", new byte[RobotArchive.MAX_BYTES])
                .writeJar(directory.resolve("large.jar"));
        assertRejected("unpacks to more than 64 MB", () -> RobotArchive.open(large));
        TestJarBuilder manyEntries = createRobotJar();
        for (int i = 0; i < RobotArchive.MAX_ENTRIES; i++) {
            manyEntries.addText("f" + i, "");
        }
        Path jar = manyEntries.writeJar(directory.resolve("many.jar"));
        assertRejected("more than 20000 files", () -> RobotArchive.open(jar));
    }

    @Test
    void rejectsJarModifiedAfterResolution() throws IOException {
        RobotRef robot = resolveRobotRef(
                Catalog.of(),
                createRobotJar().writeJar(directory.resolve("g.jar")).toString());
        createRobotJar().addText("new", "x").writeJar(directory.resolve("g.jar"));
        assertRejected("has changed", () -> RobotArchive.open(robot));
    }

    @Test
    void classDirectoryYieldsOnlyReferencedPackagesAndOwnData() throws IOException {
        Path secret = Files.writeString(directory.resolve("secret"), "x");
        Path root = new TestJarBuilder()
                .addClass("my/Moth", "lib/Base")
                .addClass("lib/Base", "robocode/Robot")
                .addClass("other/Gnat", "robocode/Robot")
                .addText("my/table.bin", "x")
                .addText("my/Moth.data/notes", "x")
                .addText("my/Other.data/notes", "x")
                .addText("my/Other.java", "x")
                .addText("diary.txt", "x")
                .writeDirectory(directory.resolve("classes"));
        Files.createSymbolicLink(root.resolve("my/out"), secret);
        Files.createSymbolicLink(root.resolve("my/other"), root.resolve("my/Other.data/notes"));
        assertEquals(
                List.of("lib/Base.class", "my/Moth.class", "my/Moth.data/notes", "my/table.bin"),
                List.copyOf(RobotArchive.open(resolveRobotRef(Catalog.of(root), "my.Moth*"))
                        .getPaths()));
    }

    @Property(seed = "1", tries = 400)
    void damagedJarIsRejectedOrReadIntact(
            @ForAll @IntRange(max = 9999) int index,
            @ForAll byte value,
            @ForAll boolean truncated,
            @ForAll boolean nested)
            throws IOException {
        byte[] bytes = createRobotJar().toByteArray();
        bytes[index % bytes.length] = value;
        bytes = truncated ? Arrays.copyOf(bytes, index % bytes.length) : bytes;
        Path jar = Files.createTempFile("damaged", ".jar");
        try {
            Files.write(
                    jar,
                    nested ? new TestJarBuilder().addFile("inner.jar", bytes).toByteArray() : bytes);
            RobotRef robot = resolveRobotRef(Catalog.of(), jar.toString());
            assertEquals("ab.Gnat 1", robot.name());
            assertEquals(2, RobotArchive.open(robot).getPaths().size());
        } catch (BadInputException exception) {
            assertTrue(exception.getMessage().contains(jar.toString()), exception.getMessage());
        } finally {
            Files.delete(jar);
        }
    }

    private static TestJarBuilder createRobotJar() {
        return new TestJarBuilder().addRobot("ab/Gnat", "1");
    }

    private static RobotRef resolveRobotRef(Catalog catalog, String text) {
        return catalog.resolve(text).members().getFirst().robot();
    }

    private static void assertRejected(String cause, Executable action) {
        String message = assertThrows(BadInputException.class, action).getMessage();
        assertTrue(message.contains(cause), message);
    }
}
