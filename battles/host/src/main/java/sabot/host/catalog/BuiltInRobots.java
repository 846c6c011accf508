package sabot.host.catalog;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import sabot.host.catalog.PathIndexer.Purpose;
import sabot.sandbox.archive.JarReader;

/** Indexes the robots on Sabot's own class path: Robocode's samples and the bundled robot jars. */
final class BuiltInRobots {
    /** The name prefix of every bundled robot. */
    static final String BUNDLED_PACKAGE = "sabot.";

    private static final String SAMPLE_MARKER_RESOURCE = "sample/Walls.class";
    /** A helper class of sampleex.MasterAndSlave. It extends a robot class but cannot run by itself. */
    private static final String SAMPLE_HELPER_CLASS = "sampleex.Slave";

    private static final String BUNDLE_MARKER_RESOURCE = "META-INF/sabot/bundled-robots";

    private BuiltInRobots() {}

    static RobotIndex indexSamples() {
        RobotIndex index = new RobotIndex();
        for (Path root : findClassPathRoots(SAMPLE_MARKER_RESOURCE)) {
            index.addAll(
                    Files.isDirectory(root)
                            ? PathIndexer.indexPath(root, Purpose.SEARCH_PATH, CatalogOptions.DEFAULT)
                            : JarIndexer.indexJar(root, root, true));
        }
        index.descriptors().removeIf(descriptor -> descriptor.className().equals(SAMPLE_HELPER_CLASS));
        return index;
    }

    static RobotIndex indexBundledRobots() {
        RobotIndex index = new RobotIndex();
        for (Path root : findClassPathRoots(BUNDLE_MARKER_RESOURCE)) {
            index.addAll(Files.isDirectory(root) ? indexJarsBelow(root) : indexNestedJars(root));
        }
        return index;
    }

    private static RobotIndex indexJarsBelow(Path directory) {
        RobotIndex index = new RobotIndex();
        try (Stream<Path> files = Files.walk(directory)) {
            files.filter(file -> JarReader.isJarName(file.toString()))
                    .sorted()
                    .forEach(jar -> index.addAll(JarIndexer.indexJar(jar, jar, false)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return index;
    }

    private static RobotIndex indexNestedJars(Path jar) {
        RobotIndex index = JarIndexer.indexJar(jar, jar, false);
        index.descriptors().removeIf(descriptor -> descriptor.nesting().isEmpty());
        index.problems().removeIf(problem -> problem.getMessage().startsWith(jar + ": "));
        return index;
    }

    private static List<Path> findClassPathRoots(String resource) {
        List<Path> roots = new ArrayList<>();
        try {
            for (URL url : Collections.list(BuiltInRobots.class.getClassLoader().getResources(resource))) {
                String root = url.openConnection() instanceof JarURLConnection jar
                        ? jar.getJarFileURL().toString()
                        : url.toString().substring(0, url.toString().length() - resource.length());
                roots.add(Path.of(URI.create(root)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return roots;
    }
}
