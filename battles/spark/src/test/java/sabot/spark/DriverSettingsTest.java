package sabot.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sabot.arena.cluster.ClusterRequest;
import sabot.arena.cluster.SparkHome;
import sabot.arena.cluster.SparkInstaller;
import sabot.engine.BadInputException;

/** Master URLs are only parsed: these tests make no DNS lookup and open no socket. */
class DriverSettingsTest {
    private static final String REMOTE_MASTER_URL = "spark://a.invalid:7077";

    private final Properties systemProperties = new Properties();
    private final SparkHome sparkHome;

    DriverSettingsTest(@TempDir Path path) {
        sparkHome = new SparkHome(path, path);
    }

    private Map<String, String> createSettings(String master) {
        return DriverSettings.of(
                sparkHome, MasterUrl.parse(master), new ClusterRequest(master, 3, 2048, List.of()), systemProperties);
    }

    private static void writeFile(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ' SPARK://LocalHost:7077/ '      | spark://localhost:7077          | true
            127.0.0.1:7077                   | spark://127.0.0.1:7077          | true
            spark://[::1]:7077               | spark://[::1]:7077              | true
            local[*]                         | local[*]                        | true
            spark://127.0.0.1.invalid:7077   | spark://127.0.0.1.invalid:7077  | false
            spark://localhost:1, b.invalid:2 | spark://localhost:1,b.invalid:2 | false
            """)
    void parsesMasterUrls(String input, String text, boolean isOnThisMachine) {
        assertEquals(text, MasterUrl.parse(input).text());
        assertEquals(isOnThisMachine, MasterUrl.parse(input).isOnThisMachine());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "yarn", "local[0]", "spark://a.invalid", "a.invalid:70000", "http://a.invalid:8080"})
    void rejectsInvalidMasterUrls(String input) {
        assertThrows(BadInputException.class, () -> MasterUrl.parse(input));
    }

    @Test
    void setsCoresAndMemoryFromTheRequest() {
        assertEquals("3", createSettings("local").get("spark.cores.max"));
        assertEquals("2688m", createSettings("local").get("spark.executor.memory"));
    }

    @Test
    void givesEachExecutorOneWorkerAndItsMemoryWhateverTheConfiguration() throws IOException {
        writeFile(sparkHome.getSettingsFile(), "spark.executor.cores 8\nspark.executor.memory 2g");
        systemProperties.setProperty("spark.task.cpus", "2");
        Map<String, String> settings = createSettings("localhost:7077");
        assertEquals("1", settings.get("spark.executor.cores"));
        assertEquals("1", settings.get("spark.task.cpus"));
        assertEquals("2688m", settings.get("spark.executor.memory"));
    }

    @Test
    void requiresASecretOrAnOptOutForARemoteMaster() throws IOException {
        assertThrows(BadInputException.class, () -> createSettings(REMOTE_MASTER_URL));
        writeFile(sparkHome.getSettingsFile(), "spark.authenticate false");
        assertEquals("false", createSettings(REMOTE_MASTER_URL).get("spark.authenticate"));
        writeFile(sparkHome.getSettingsFile(), "spark.authenticate.secret ours");
        assertEquals("true", createSettings(REMOTE_MASTER_URL).get("spark.authenticate"));
    }

    @Test
    void usesALocalClusterSecretOnlyForThatCluster() throws IOException {
        writeFile(sparkHome.getSettingsFile(), "spark.authenticate.secret ours\nspark.driver.host me.invalid");
        writeFile(sparkHome.getLocalClusterSettingsFile(7077), "spark.authenticate.secret trial");
        assertEquals("trial", createSettings("localhost:7077").get("spark.authenticate.secret"));
        assertEquals("127.0.0.1", createSettings("localhost:7077").get("spark.driver.host"));
        assertEquals("ours", createSettings(REMOTE_MASTER_URL).get("spark.authenticate.secret"));
        assertEquals("me.invalid", createSettings(REMOTE_MASTER_URL).get("spark.driver.host"));
    }

    @Test
    void readsAFileAsWindowsSavesItAndLetsPropertiesOverrideIt() throws IOException {
        writeFile(
                sparkHome.getSettingsFile(),
                "\uFEFFspark.task.maxFailures\t4 \r\n\r\n# a note\r\n spark.app.name = Ours\r\n");
        systemProperties.setProperty("spark.app.name", "Mine");
        assertEquals("4", createSettings("local").get("spark.task.maxFailures"));
        assertEquals("Mine", createSettings("local").get("spark.app.name"));
    }

    @Test
    void rejectsAnInvalidLineWithoutPrintingIt() throws IOException {
        writeFile(sparkHome.getSettingsFile(), "spark.authenticate.secret\nhunter");
        String message = assertThrows(BadInputException.class, () -> createSettings(REMOTE_MASTER_URL))
                .getMessage();
        assertTrue(message.contains("spark-defaults.conf"));
        assertFalse(message.contains("hunter"));
    }

    @Test
    void installerVersionEqualsTheTestedSparkVersion() throws IOException {
        Properties buildProperties = new Properties();
        try (InputStream in = getClass().getResourceAsStream("/spark-version-info.properties")) {
            buildProperties.load(in);
        }
        assertEquals(SparkInstaller.VERSION, buildProperties.getProperty("version"));
    }
}
