package sabot.arena.cluster;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import sabot.common.Directories;
import sabot.common.FileErrors;
import sabot.engine.BadInputException;

/** Downloads Spark with Maven, so that the user's mirrors and proxies apply. */
public final class SparkInstaller {
    /** The Spark version that the module {@code battles/spark} is compiled and tested with. */
    public static final String VERSION = "4.3.0";

    private static final String SUPPORTED_VERSION_PATTERN = "4\\.([2-9]|[1-9]\\d)\\.\\d{1,3}";
    private static final String MAVEN_COMMAND = File.separatorChar == '\\' ? "mvn.cmd" : "mvn";

    private SparkInstaller() {}

    /** Installs Spark {@code version}. Existing jars are replaced only after the download has succeeded. */
    public static void install(SparkHome sparkHome, String version, Consumer<String> messageListener)
            throws InterruptedException {
        if (!version.matches(SUPPORTED_VERSION_PATTERN)) {
            throw new BadInputException(
                    "Sabot needs a Spark that runs on JDK 25, which is 4.2.0 or a later 4.x, not " + version);
        }
        if (Files.exists(sparkHome.path().resolve("bin")) || containsUnrelatedFiles(sparkHome.getJarDirectory())) {
            throw new BadInputException(sparkHome.path() + " contains a full Spark distribution or unrelated files, and"
                    + " was not modified; set SABOT_SPARK to another directory");
        }
        messageListener.accept("fetching Spark " + version + " into " + sparkHome.path());
        try {
            Path temporaryDirectory = Files.createTempDirectory(Files.createDirectories(sparkHome.path()), "download");
            try {
                downloadJars(temporaryDirectory, version);
                if (Files.exists(sparkHome.getJarDirectory())) {
                    Files.move(sparkHome.getJarDirectory(), temporaryDirectory.resolve("old"));
                }
                Files.move(temporaryDirectory.resolve("jars"), sparkHome.getJarDirectory());
            } finally {
                Directories.deleteRecursively(temporaryDirectory);
            }
        } catch (IOException e) {
            throw new ClusterException("cannot install Spark: " + FileErrors.describe(e), e);
        }
    }

    private static boolean containsUnrelatedFiles(Path jarDirectory) {
        String[] names = jarDirectory.toFile().list();
        return Files.exists(jarDirectory)
                && (names == null || Stream.of(names).noneMatch(name -> name.startsWith("spark-core_")));
    }

    private static void downloadJars(Path temporaryDirectory, String version) throws IOException, InterruptedException {
        try (InputStream pom = Objects.requireNonNull(SparkInstaller.class.getResourceAsStream("spark-pom.xml"))) {
            Files.copy(pom, temporaryDirectory.resolve("pom.xml"));
        }
        Process maven = startMaven(temporaryDirectory, version);
        List<String> output = new String(maven.getInputStream().readAllBytes(), Charset.defaultCharset())
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("WARNING"))
                .toList();
        if (maven.waitFor() != 0) {
            throw new ClusterException("Maven could not fetch Spark " + version + ": " + String.join(" ", output));
        }
    }

    private static Process startMaven(Path temporaryDirectory, String version) {
        try {
            return new ProcessBuilder(
                            MAVEN_COMMAND,
                            "-B",
                            "-q",
                            "--strict-checksums",
                            "--ignore-transitive-repositories",
                            "-Dspark.version=" + version)
                    .directory(temporaryDirectory.toFile())
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException e) {
            throw new ClusterException(
                    "installing Spark requires Maven (mvn): https://maven.apache.org/install.html", e);
        }
    }
}
