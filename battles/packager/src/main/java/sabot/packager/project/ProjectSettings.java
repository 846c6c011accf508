package sabot.packager.project;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;
import sabot.common.PropertiesFile;
import sabot.engine.BadInputException;
import sabot.packager.source.SourceFile;

/**
 * The paths that a project's Eclipse, IntelliJ and NetBeans files declare. A path may not exist, because such files
 * often describe their author's machine.
 */
final class ProjectSettings {
    private static final String MODULE_DIRECTORY = "$MODULE_DIR$";

    private final Path root;
    private final ProjectFiles files;
    private final List<Path> sourceRoots = new ArrayList<>();
    private final List<Path> testRoots = new ArrayList<>();
    private final List<Path> libraries = new ArrayList<>();
    private final List<Path> outputDirectories = new ArrayList<>();
    private final List<String> errors = new ArrayList<>();

    ProjectSettings(Path root, ProjectFiles files) {
        this.root = root;
        this.files = files;
        readElements(root.resolve(".classpath"), "classpathentry").forEach(this::addEclipseEntry);
        files.listFiles(root).stream()
                .filter(file -> SourceFile.getExtension(file).equals("iml"))
                .forEach(this::readIntelliJModule);
        readNetBeansProperties(root.resolve("nbproject/project.properties"));
    }

    /** Returns the declared source and resource roots, and the Eclipse projects that this one depends on. */
    List<Path> getSourceRoots() {
        return sourceRoots;
    }

    List<Path> getTestRoots() {
        return testRoots;
    }

    /** Returns the declared jars and class directories. */
    List<Path> getLibraries() {
        return libraries;
    }

    /** Returns the class directory that the Eclipse project declares, if it exists. */
    Optional<Path> findOutputDirectory() {
        return outputDirectories.stream().filter(files::isDirectory).findFirst();
    }

    /** Returns a message for each settings file that is malformed. Most projects build without their settings. */
    List<String> getErrors() {
        return errors;
    }

    /** Returns the version in {@code pom.xml}, which Maven substitutes for {@code ${project.version}} in resources. */
    Optional<String> findMavenVersion() {
        List<Element> versions = readElements(root.resolve("pom.xml"), "version");
        return List.of("project", "parent").stream()
                .flatMap(parent -> versions.stream()
                        .filter(version -> version.getParentNode().getNodeName().equals(parent)))
                .map(version -> version.getTextContent().strip())
                .findFirst();
    }

    private void addEclipseEntry(Element entry) {
        String path = entry.getAttribute("path").strip();
        String kind = entry.getAttribute("kind");
        boolean isTest = getDescendants(entry, "attribute").stream()
                .anyMatch(attribute -> attribute.getAttribute("name").equals("test")
                        && attribute.getAttribute("value").equals("true"));
        // A leading slash can also stand for the workspace, which holds the projects side by side.
        String workspacePath = path.startsWith("/") ? ".." + path : path;
        if (kind.equals("src")) {
            addPath(isTest ? testRoots : sourceRoots, workspacePath);
        } else if (kind.equals("output")) {
            addPath(outputDirectories, path);
        } else if (kind.equals("lib") && !isTest) {
            addPath(libraries, path);
            addPath(libraries, workspacePath);
        }
    }

    private void readIntelliJModule(Path file) {
        for (Element element : readElements(file, "*")) {
            String url = element.getAttribute("url");
            String path = url.replaceAll("^(file|jar)://|!/$", "").replace(MODULE_DIRECTORY, ".");
            if (element.getTagName().equals("sourceFolder")) {
                boolean isTest = element.getAttribute("isTestSource").equals("true")
                        || element.getAttribute("type").contains("test");
                addPath(isTest ? testRoots : sourceRoots, path);
            } else if (element.getParentNode().getNodeName().equals("CLASSES") && url.startsWith("jar:")) {
                addPath(libraries, path);
            }
        }
    }

    private void readNetBeansProperties(Path file) {
        try {
            if (files.isFile(file)) {
                PropertiesFile properties =
                        PropertiesFile.ofText(files.describe(file), SourceFile.readText(file, files.describe(file)));
                properties.getKeys().stream()
                        .filter(key -> key.startsWith("file.reference.") && key.endsWith(".jar"))
                        .forEach(key -> addPath(libraries, properties.get(key)));
            }
        } catch (BadInputException e) {
            errors.add(String.valueOf(e.getMessage()));
        }
    }

    private void addPath(List<Path> paths, String path) {
        ProjectFiles.resolve(root, path).ifPresent(paths::add);
    }

    private List<Element> readElements(Path file, String tagName) {
        if (!files.isFile(file)) {
            return List.of();
        }
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            // An external entity could read any file.
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            String text = SourceFile.readText(file, files.describe(file)).strip();
            return getDescendants(
                    builder.parse(new InputSource(new StringReader(text))).getDocumentElement(), tagName);
        } catch (SAXException | IOException e) {
            errors.add(files.describe(file) + " is not valid XML: " + e.getMessage());
        } catch (BadInputException e) {
            errors.add(String.valueOf(e.getMessage()));
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
        return List.of();
    }

    private static List<Element> getDescendants(Element parent, String tagName) {
        NodeList nodes = parent.getElementsByTagName(tagName);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(index -> (Element) nodes.item(index))
                .toList();
    }
}
