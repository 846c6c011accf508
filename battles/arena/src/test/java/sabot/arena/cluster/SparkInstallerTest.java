package sabot.arena.cluster;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sabot.engine.BadInputException;

class SparkInstallerTest {
    @Test
    void refusesToReplaceDirectoryWithUnrelatedJars(@TempDir Path home) throws IOException {
        SparkHome sparkHome = new SparkHome(home, home);
        Path userJar = Files.createFile(
                Files.createDirectory(sparkHome.getJarDirectory()).resolve("my.Bot_1.0.jar"));
        assertThrows(BadInputException.class, () -> SparkInstaller.install(sparkHome, SparkInstaller.VERSION, _ -> {}));
        assertTrue(Files.exists(userJar));
    }
}
