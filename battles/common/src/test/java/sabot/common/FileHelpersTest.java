package sabot.common;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import sabot.engine.BadInputException;

class FileHelpersTest {
    @TempDir
    Path directory;

    private static void assertRejected(String expectedMessage, Executable action) {
        assertEquals(
                expectedMessage, assertThrows(BadInputException.class, action).getMessage());
    }

    @Test
    void readsUpToTheSizeLimit() throws IOException {
        Path file = Files.write(directory.resolve("input"), new byte[1025]);
        assertEquals(1025, InputFiles.readBytes(file, 1025).length);
        assertRejected(file + " is larger than the limit of 1 KiB", () -> InputFiles.readBytes(file, 1024));
    }

    @Test
    void removesTheByteOrderMarkAndRejectsUtf16() throws IOException {
        Path file = Files.writeString(directory.resolve("input"), "\uFEFFtext");
        assertEquals("text", InputFiles.readText(file, 100));
        String source = "String table = \"ab\0\";";
        assertEquals(source, InputFiles.readText(Files.writeString(file, source), 100));
        Files.writeString(file, "text", StandardCharsets.UTF_16);
        assertRejected(file + " is not plain text; save it as UTF-8", () -> InputFiles.readText(file, 100));
    }

    @Test
    void namesTheCauseOfAPathError() {
        Path missing = directory.resolve("missing");
        Path nested = missing.resolve("output");
        assertRejected("cannot read " + missing + ": no such file", () -> InputFiles.readText(missing, 100));
        assertRejected(
                "cannot write " + nested + ": there is no directory " + missing,
                () -> OutputFiles.requireWritable(nested));
        assertRejected(
                "cannot write " + directory + ": it is a directory", () -> OutputFiles.requireWritable(directory));
    }

    @Test
    void failedAtomicWriteLeavesNoTemporaryFile() throws IOException {
        Path target = Files.createDirectories(directory.resolve("target/child")).getParent();
        assertThrows(UncheckedIOException.class, () -> OutputFiles.writeAtomically(target, new byte[1]));
        try (Stream<Path> files = Files.list(directory)) {
            assertEquals(List.of(target), files.toList());
        }
    }

    @Test
    void recursiveDeleteDoesNotFollowLinks() throws IOException {
        Path outside = Files.createFile(
                Files.createDirectory(directory.resolve("outside")).resolve("file"));
        Path root = directory.resolve("root");
        Files.createSymbolicLink(Files.createDirectories(root.resolve("child")).resolve("link"), outside.getParent());
        Directories.deleteRecursively(root);
        assertFalse(Files.exists(root));
        assertTrue(Files.exists(outside));
    }

    @Test
    void writesJarEntriesWithAFixedTime() throws IOException {
        Path jar = directory.resolve("robot.jar");
        OutputFiles.writeAtomically(jar, JarWriter.toBytes(Map.of("my/data", new byte[] {1, 2})));
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            ZipEntry entry = zip.getEntry("my/data");
            assertEquals(LocalDateTime.of(2000, 1, 1, 0, 0), entry.getTimeLocal());
            assertArrayEquals(new byte[] {1, 2}, zip.getInputStream(entry).readAllBytes());
        }
    }
}
