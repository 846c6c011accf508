package sabot.arena.lists;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sabot.engine.BadInputException;

class ParticipantFileTest {
    @TempDir
    Path directory;

    private List<String> readNames(String text) throws IOException {
        return ParticipantFile.readNames(Files.writeString(directory.resolve("participants.txt"), text)).stream()
                .map(TextLine::text)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ab.Gnat 1.2,https://example.org/ab.Gnat_1.2.jar\nmy.Moth 0.3b,4711\n",
                "\uFEFFab.Gnat 1.2 , https://example.org/a,b.jar\r\n\r\n  my.Moth\t0.3b,\r\n",
                "ab.Gnat 1.2\n# a note\nmy.Moth 0.3b",
                "\"ab.Gnat 1.2\";\"https://example.org/a.jar\"\n;\nmy.Moth 0.3b\thttps://example.org/b.jar",
                "sep=;\nab.Gnat 1.2;4711;a remark\nmy.Moth 0.3b\t4712",
                "Add your bot, in order:\n<PRE>ab.Gnat 1.2,1\nmy.Moth 0.3b,2</pre>\nretired.Bot 1,3"
            })
    void readsSameNamesFromEachFormatVariant(String text) throws IOException {
        assertEquals(List.of("ab.Gnat 1.2", "my.Moth 0.3b"), readNames(text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ab.Gnat 1.2, my.Moth 0.3b", ",https://example.org/ab.Gnat_1.2.jar"})
    void rejectsLinesThatWouldLoseARobot(String text) {
        assertThrows(BadInputException.class, () -> readNames(text));
    }
}
