package sabot.sandbox;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import sabot.sandbox.archive.FileTree;

/** Compiles Java source for the sandbox's unit tests. */
public final class TestClasses {
    private TestClasses() {}

    /** Compiles the top-level classes of {@code source}, which are in the unnamed package, into {@code directory}. */
    public static Map<String, byte[]> compile(Path directory, String mainClassName, String source) throws IOException {
        Path sourceFile =
                Files.writeString(Files.createDirectories(directory).resolve(mainClassName + ".java"), source);
        assertEquals(
                0,
                javax.tools.ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-nowarn", sourceFile.toString()));
        return FileTree.read(directory);
    }
}
