package sabot.arena.cluster;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import java.util.stream.Stream;
import sabot.arena.Arena;
import sabot.arena.ProgressListener;
import sabot.arena.run.BattleRunner;
import sabot.arena.store.ResultStore;
import sabot.common.FileErrors;
import sabot.engine.BadInputException;
import sabot.host.EngineVersion;

/**
 * A Spark installation directory. It has the layout of a Spark distribution, so a full distribution is valid too.
 *
 * @param providerJar the jar of the module {@code battles/spark}
 */
public record SparkHome(Path path, Path providerJar) {
    /** Loads Spark's jars first, because Spark needs its own versions of libraries that Sabot also uses. */
    private static final class SparkFirstLoader extends URLClassLoader {
        SparkFirstLoader(URL[] jars) {
            super("spark", jars, getPlatformClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            return name.startsWith("sabot.") && !name.startsWith("sabot.spark.")
                    ? SparkHome.class.getClassLoader().loadClass(name)
                    : super.findClass(name);
        }
    }

    public SparkHome {
        path = path.toAbsolutePath();
        providerJar = providerJar.toAbsolutePath();
    }

    /** Returns {@code $SABOT_SPARK}, or {@code ~/.sabot/spark} if that variable is unset or empty. */
    public static SparkHome getDefault() {
        String configuredPath = Objects.requireNonNullElse(System.getenv("SABOT_SPARK"), "");
        return new SparkHome(
                configuredPath.isEmpty()
                        ? Path.of(System.getProperty("user.home"), ".sabot", "spark")
                        : Path.of(configuredPath),
                Path.of(System.getProperty("sabot.spark.bridge", "sabot-spark.jar")));
    }

    public Path getJarDirectory() {
        return path.resolve("jars");
    }

    /** Returns the path of the user's Spark configuration file, which is optional. */
    public Path getSettingsFile() {
        return path.resolve("conf").resolve("spark-defaults.conf");
    }

    /** Returns the file that holds the secret of the local cluster on {@code port} while that cluster runs. */
    public Path getLocalClusterSettingsFile(int port) {
        return path.resolve("trials").resolve(Integer.toString(port)).resolve("cluster.conf");
    }

    /** Opens an arena that plays its battles on a cluster and stores them in the local {@code storeFile}. */
    public Arena openArena(
            Path storeFile, ClusterRequest request, ProgressListener progress, Consumer<String> messageListener) {
        BattleRunner runner = loadProvider().connect(this, request, messageListener);
        try {
            return new Arena(ResultStore.open(storeFile), runner, EngineVersion.getVersion(), progress);
        } catch (RuntimeException e) {
            runner.close();
            throw e;
        }
    }

    /**
     * Loads Spark in a new class loader.
     *
     * @throws BadInputException if Spark is not installed
     */
    public SparkProvider loadProvider() {
        if (!Files.isDirectory(getJarDirectory())) {
            throw new BadInputException("there is no Spark in " + path + "; 'sabot cluster install' installs it");
        }
        try (Stream<Path> jars = Files.list(getJarDirectory())) {
            List<URL> urls = new ArrayList<>(List.of(providerJar.toUri().toURL()));
            for (Path jar : jars.sorted().toList()) {
                urls.add(jar.toUri().toURL());
            }
            ClassLoader loader = new SparkFirstLoader(urls.toArray(URL[]::new));
            if (loader.getResource("org/apache/spark/SparkContext.class") == null) {
                throw new BadInputException(
                        getJarDirectory() + " lacks spark-core; 'sabot cluster install' downloads it");
            }
            return ServiceLoader.load(SparkProvider.class, loader)
                    .findFirst()
                    .orElseThrow(() -> new ClusterException("Sabot's Spark module is missing: " + providerJar));
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + getJarDirectory() + ": " + FileErrors.describeCause(e), e);
        }
    }
}
