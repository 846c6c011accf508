package sabot.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sabot.host.catalog.Catalog;
import sabot.host.catalog.CatalogOptions;

class FileErrorsTest {
    @TempDir
    Path directory;

    private Path notes;
    private Path source;

    @BeforeEach
    void writeFiles() throws IOException {
        notes = Files.writeString(directory.resolve("notes.txt"), "notes");
        source = Files.writeString(directory.resolve("Idle.java"), "public class Idle extends robocode.Robot {}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "package SOURCE --out NOTES/x.jar",
                "run sample.Fire --in-process --trace NOTES/x.csv",
                "run sample.Fire --in-process --replay NOTES/x.html",
                "run sample.Fire --in-process --data NOTES/data",
                "challenge sample.Fire --against sample.Walls --store NOTES/x.db",
                "tune sabot.Instinct --out NOTES/x.jar",
                "new NOTES/Hunter"
            })
    void outputPathBelowAFileIsRejectedWithItsCause(String commandLine) throws IOException {
        CommandResult.of(Stream.of(commandLine.split(" "))
                        .map(argument ->
                                argument.replace("SOURCE", source.toString()).replace("NOTES", notes.toString()))
                        .toArray())
                .assertRejected(": " + notes + " is not a directory");
        assertEquals("notes", Files.readString(notes));
    }

    @Test
    void sourceRobotIsCompiledAlthoughTheCacheDirectoryCannotBeCreated() {
        Catalog catalog =
                new Catalog(List.of(), new CatalogOptions(notes.resolve("compiled"), List.of(), false, _ -> {}));
        assertEquals("Idle 1.0*", catalog.resolve(source.toString()).name());
    }
}
