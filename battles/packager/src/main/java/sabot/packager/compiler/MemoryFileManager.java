package sabot.packager.compiler;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import sabot.packager.project.KitLibraries;
import sabot.packager.project.Libraries;
import sabot.packager.project.RobotInputs;
import sabot.packager.source.SourceFile;

/** Gives the compiler a robot's inputs and no other file of the project, and keeps its output in memory. */
final class MemoryFileManager extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private static final String CLASS_SUFFIX = ".class";

    private final RobotInputs inputs;
    private final Libraries libraries;
    private final Map<String, List<CompilationUnit>> unitsByPackage;
    private final SortedMap<String, byte[]> classFiles = new TreeMap<>();
    private final Set<SourceFile> compiledSources = new LinkedHashSet<>();

    MemoryFileManager(StandardJavaFileManager standardManager, RobotInputs inputs, Libraries libraries)
            throws IOException {
        super(standardManager);
        this.inputs = inputs;
        this.libraries = libraries;
        unitsByPackage = inputs.dependencies().sourcesByType().entrySet().stream()
                .map(entry -> new CompilationUnit(entry.getValue(), entry.getKey()))
                .collect(Collectors.groupingBy(
                        unit -> unit.getSource().getSummary().packageName()));
        standardManager.setLocationFromPaths(StandardLocation.CLASS_PATH, KitLibraries.getClassPath());
        standardManager.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    }

    /** Returns the compiler's output, by path in a jar. */
    SortedMap<String, byte[]> getClassFiles() {
        return classFiles;
    }

    Set<SourceFile> getCompiledSources() {
        return compiledSources;
    }

    CompilationUnit getUnit(URI uri) {
        return unitsByPackage.values().stream()
                .flatMap(List::stream)
                .filter(unit -> unit.toUri().equals(uri))
                .findFirst()
                .orElseThrow();
    }

    /**
     * Lists platform classes before the robot's inputs, because the compiler uses the first class file of a given name.
     */
    @Override
    public Iterable<JavaFileObject> list(
            Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        if (location == StandardLocation.SOURCE_PATH) {
            return List.copyOf(unitsByPackage.getOrDefault(packageName, List.of()));
        }
        Iterable<JavaFileObject> platformFiles = super.list(location, packageName, kinds, recurse);
        if (location != StandardLocation.CLASS_PATH) {
            return platformFiles;
        }
        List<JavaFileObject> files = new ArrayList<>();
        platformFiles.forEach(files::add);
        String directory = packageName.isEmpty() ? "" : packageName.replace('.', '/') + "/";
        Stream.concat(inputs.classFiles().keySet().stream(), libraries.listFiles(directory).stream())
                .filter(path -> path.endsWith(CLASS_SUFFIX)
                        && Libraries.getDirectory(path).equals(directory))
                .distinct()
                .forEach(path -> files.add(new InputClassFile(path)));
        return files;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return switch (file) {
            case CompilationUnit unit -> unit.getBinaryName();
            case InputClassFile classFile ->
                classFile
                        .path
                        .substring(0, classFile.path.length() - CLASS_SUFFIX.length())
                        .replace('/', '.');
            default -> super.inferBinaryName(location, file);
        };
    }

    @Override
    public boolean contains(Location location, FileObject file) throws IOException {
        return file instanceof CompilationUnit
                ? location == StandardLocation.SOURCE_PATH
                : super.contains(location, file);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
            Location location, String className, JavaFileObject.Kind kind, FileObject origin) {
        compiledSources.add(((CompilationUnit) origin).getSource());
        return new SimpleJavaFileObject(URI.create("memory:/output.class"), kind) {
            @Override
            public OutputStream openOutputStream() {
                return new ByteArrayOutputStream() {
                    @Override
                    public void close() {
                        classFiles.put(className.replace('.', '/') + CLASS_SUFFIX, toByteArray());
                    }
                };
            }
        };
    }

    private final class InputClassFile extends SimpleJavaFileObject {
        private final String path;

        InputClassFile(String path) {
            super(URI.create("memory:/input.class"), Kind.CLASS);
            this.path = path;
        }

        @Override
        public String getName() {
            return path;
        }

        @Override
        public InputStream openInputStream() {
            byte[] bytes = inputs.classFiles().get(path);
            return new ByteArrayInputStream(bytes != null ? bytes : Objects.requireNonNull(libraries.readFile(path)));
        }
    }
}
