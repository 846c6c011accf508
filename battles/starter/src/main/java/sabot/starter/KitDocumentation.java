package sabot.starter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.DocumentationTool;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import sabot.common.JarWriter;
import sabot.packager.project.KitLibraries;

/** Writes the sources and Javadoc of the kit and the testkit into a new project. */
final class KitDocumentation {
    /** The build copies the sources of each documented artifact to a subdirectory of this one, named after it. */
    private static final String SOURCES_RESOURCE = "sabot/starter/sources";

    private KitDocumentation() {}

    /** Writes a sources jar for each of {@code libraries} that has sources, and their Javadoc, to {@code libDirectory}. */
    static void write(List<MavenDependency> libraries, Path libDirectory) throws IOException {
        Path codeSource = KitLibraries.getCodeSource(KitDocumentation.class);
        if (Files.isDirectory(codeSource)) {
            writeFrom(codeSource.resolve(SOURCES_RESOURCE), libraries, libDirectory);
        } else {
            try (FileSystem jar = FileSystems.newFileSystem(codeSource)) {
                writeFrom(jar.getPath(SOURCES_RESOURCE), libraries, libDirectory);
            }
        }
    }

    private static void writeFrom(Path sourcesRoot, List<MavenDependency> libraries, Path libDirectory)
            throws IOException {
        List<Path> allSources = new ArrayList<>();
        for (MavenDependency library : libraries) {
            Path root = sourcesRoot.resolve(library.artifact());
            if (Files.isDirectory(root)) {
                Map<String, byte[]> entries = new TreeMap<>();
                for (Path source : listFiles(root)) {
                    entries.put(
                            root.relativize(source).toString().replace(File.separatorChar, '/'),
                            Files.readAllBytes(source));
                    allSources.add(source);
                }
                // IDEs look for a system dependency's sources beside it, under this name.
                String fileName = library.getFileName().replace(".jar", "-sources.jar");
                Files.write(libDirectory.resolve(fileName), JarWriter.toBytes(entries));
            }
        }
        generateJavadoc(allSources, libDirectory.resolve("javadoc"));
    }

    private static List<Path> listFiles(Path root) throws IOException {
        try (Stream<Path> paths = Files.walk(root)) {
            return paths.filter(Files::isRegularFile).toList();
        }
    }

    /**
     * Generates the Javadoc at project creation, because doing so in Sabot's build would delay every rebuild and
     * enlarge the distribution.
     */
    private static void generateJavadoc(List<Path> sources, Path outputDirectory) throws IOException {
        DocumentationTool javadoc = ToolProvider.getSystemDocumentationTool();
        List<String> options = List.of(
                "-d",
                outputDirectory.toString(),
                "-doctitle",
                "Sabot kit",
                "-Xdoclint:none",
                "-quiet",
                "-notimestamp",
                "--no-fonts");
        StringWriter log = new StringWriter();
        try (StandardJavaFileManager files = javadoc.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
            if (!javadoc.getTask(log, files, null, null, options, files.getJavaFileObjectsFromPaths(sources))
                    .call()) {
                throw new IOException("cannot write the Javadoc to " + outputDirectory + ": " + log);
            }
        }
    }
}
