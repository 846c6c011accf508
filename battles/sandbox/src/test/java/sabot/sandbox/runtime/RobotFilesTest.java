package sabot.sandbox.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sabot.engine.BattleRandom;
import sabot.sandbox.archive.FileTree;

class RobotFilesTest {
    private static final long QUOTA = RobotFiles.QUOTA_BYTES;

    enum Action {
        OPEN,
        OPEN_FOR_APPEND,
        WRITE,
        CLOSE,
        DELETE
    }

    /** One operation by one of two robots that share a directory. {@code index} selects a file or an open stream. */
    record Operation(int robotIndex, Action action, int index, int byteCount) {}

    @Provide
    Arbitrary<List<Operation>> generateOperations() {
        return Combinators.combine(
                        Arbitraries.of(0, 0, 0, 1),
                        Arbitraries.oneOf(Arbitraries.of(Action.class), Arbitraries.of(Action.OPEN, Action.WRITE)),
                        Arbitraries.integers().between(0, 4),
                        Arbitraries.of(0, 1, 30_000, 60_000, 100_000, 200_001))
                .as(Operation::new)
                .list()
                .ofMinSize(20)
                .ofMaxSize(80);
    }

    @Property(seed = "12", tries = 300)
    void directoryNeverExceedsQuota(@ForAll("generateOperations") List<Operation> operations) throws IOException {
        try (TemporaryDataDirectory directory = new TemporaryDataDirectory(Map.of("file0", new byte[50_000]))) {
            List<RobotFiles> robots = List.of(createFiles(directory), createFiles(directory));
            List<List<OutputStream>> streams = List.of(new ArrayList<>(), new ArrayList<>());
            for (Operation operation : operations) {
                RobotFiles files = robots.get(operation.robotIndex());
                long availableBytes = files.getAvailableQuota();
                long sizeBefore = measureSize(directory);
                try {
                    applyOperation(operation, files, streams.get(operation.robotIndex()));
                } catch (IOException e) {
                    assertTrue(e.getMessage().contains("quota"), e.getMessage());
                    assertEquals(sizeBefore, measureSize(directory));
                }
                long size = measureSize(directory);
                assertEquals(size, directory.getSize());
                assertTrue(
                        size - sizeBefore <= availableBytes && size + files.getAvailableQuota() <= QUOTA,
                        () -> size + " bytes");
            }
            robots.forEach(RobotFiles::close);
        }
    }

    @Test
    void wholeQuotaIsUsableAndTruncationRefundsIt() throws IOException {
        try (TemporaryDataDirectory directory = new TemporaryDataDirectory(Map.of())) {
            RobotFiles files = createFiles(directory);
            for (int i = 0; i < 3; i++) {
                try (OutputStream out =
                        files.openForWriting(files.getFile("log").getPath(), false)) {
                    out.write(new byte[(int) QUOTA]);
                    assertThrows(IOException.class, () -> out.write(1));
                }
            }
            assertEquals(QUOTA, measureSize(directory));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "nul\0", "LONG"})
    void invalidFileNameIsTheRobotsOwnException(String name) {
        try (TemporaryDataDirectory directory = new TemporaryDataDirectory(Map.of())) {
            RobotFiles files = createFiles(directory);
            String path = files.getDirectory() + "/" + name.replace("LONG", "x".repeat(256));
            IOException exception = assertThrows(FileNotFoundException.class, () -> files.openForWriting(path, false));
            assertTrue(exception.getMessage().startsWith(path), exception.getMessage());
            assertFalse(files.deleteFile(path));
            files.throwIfDiskFailed();
        }
    }

    @Test
    void skipsPackagedFilesThatNoFileSystemCanHold() throws IOException {
        byte[] content = {1};
        Map<String, byte[]> packagedFiles =
                Map.of("a", content, "a/b", content, "c//d", content, "x".repeat(300), content, "e/f", content);
        try (TemporaryDataDirectory directory = new TemporaryDataDirectory(packagedFiles)) {
            directory.addFiles(Map.of("e", content));
            assertEquals(Set.of("a", "e/f"), FileTree.read(directory.getPath()).keySet());
        }
    }

    private static void applyOperation(Operation operation, RobotFiles files, List<OutputStream> streams)
            throws IOException {
        String path = files.getDirectory() + "/file" + operation.index() % 2;
        switch (operation.action()) {
            case OPEN, OPEN_FOR_APPEND -> {
                if (streams.size() == 5) {
                    streams.removeLast().close();
                }
                streams.add(files.openForWriting(path, operation.action() == Action.OPEN_FOR_APPEND));
            }
            case DELETE -> files.deleteFile(path);
            case WRITE, CLOSE -> {
                if (!streams.isEmpty()) {
                    // A refused write closes its stream, so the stream returns to the list only after a success.
                    OutputStream stream = streams.remove(operation.index() % streams.size());
                    if (operation.action() == Action.CLOSE) {
                        stream.close();
                    } else {
                        stream.write(new byte[operation.byteCount()]);
                        streams.addFirst(stream);
                    }
                }
            }
        }
    }

    private static long measureSize(TemporaryDataDirectory directory) throws IOException {
        return Arrays.stream(directory.getPath().toFile().listFiles())
                .mapToLong(File::length)
                .sum();
    }

    private static RobotFiles createFiles(TemporaryDataDirectory directory) {
        RobotCode code =
                new RobotCode(robocode.AdvancedRobot.class, robocode.AdvancedRobot::new, new Meter(), false, () -> {});
        return new Sandbox(code, directory, true, Map.of(), BattleRandom.forBattle(1), 1, _ -> {}).getFiles();
    }
}
