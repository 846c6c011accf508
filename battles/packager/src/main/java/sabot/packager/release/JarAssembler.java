package sabot.packager.release;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import sabot.engine.BadInputException;
import sabot.packager.compiler.CompilerOutput;
import sabot.packager.project.KitLibraries;
import sabot.packager.project.Libraries;
import sabot.packager.project.RobotInputs;
import sabot.packager.source.SourceFile;
import sabot.sandbox.archive.ClassFileInspector;
import sabot.sandbox.archive.RobotArchive;
import sabot.statecharts.generator.GeneratedSources;

/** Combines a robot's classes, sources and resources with the library classes that it refers to, and no others. */
public final class JarAssembler {
    private static final String SERVICES_DIRECTORY = "META-INF/services/";

    private final RobotInputs inputs;
    private final Libraries libraries;
    private final NavigableMap<String, byte[]> entries = new TreeMap<>();
    private final Set<String> libraryDirectories = new TreeSet<>();

    private JarAssembler(RobotInputs inputs, Libraries libraries) {
        this.inputs = inputs;
        this.libraries = libraries;
    }

    /**
     * Assembles the jar of {@code inputs}.
     *
     * @param output null for a precompiled robot
     * @throws BadInputException if the jar would exceed the limits of {@link RobotArchive}
     */
    public static RobotJar assemble(
            RobotInputs inputs, @Nullable CompilerOutput output, Libraries libraries, String version) {
        JarAssembler assembler = new JarAssembler(inputs, libraries);
        assembler.addClasses(output == null ? inputs.classFiles() : output.classFiles());
        inputs.resources().forEach(assembler.entries::putIfAbsent);
        if (output != null) {
            output.sources().forEach(assembler::addSource);
        }
        assembler.entries.put(
                inputs.className().replace('.', '/') + ".properties",
                RobotJar.updateProperties(
                        inputs.properties(), Map.of("robot.classname", inputs.className(), "robot.version", version)));
        long size = assembler.entries.values().stream()
                .mapToLong(bytes -> bytes.length)
                .sum();
        if (size > RobotArchive.MAX_BYTES || assembler.entries.size() > RobotArchive.MAX_ENTRIES) {
            throw new BadInputException(inputs.className() + " with its libraries and resources has more than "
                    + (RobotArchive.MAX_BYTES >> 20) + " MB or " + RobotArchive.MAX_ENTRIES + " files");
        }
        return new RobotJar(inputs.className(), version, assembler.entries);
    }

    private void addClasses(Map<String, byte[]> ownClasses) {
        entries.putAll(ClassFileInspector.collectReferencedClasses(ownClasses, this::readLibraryClass));
        // A service's providers are named only in its descriptor, which a provider's classes may need in turn.
        for (String path : libraries.listFiles(SERVICES_DIRECTORY)) {
            if (entries.containsKey(path.substring(SERVICES_DIRECTORY.length()).replace('.', '/') + ".class")) {
                byte[] descriptor = Objects.requireNonNull(libraries.readFile(path));
                entries.put(path, descriptor);
                new String(descriptor, UTF_8)
                        .lines()
                        .map(line -> line.replaceFirst("#.*", "").strip().replace('.', '/') + ".class")
                        .forEach(provider -> Optional.ofNullable(readLibraryClass(provider))
                                .ifPresent(bytes -> ClassFileInspector.collectReferencedClasses(
                                                Map.of(provider, bytes), this::readLibraryClass)
                                        .forEach(entries::putIfAbsent)));
            }
        }
        for (String directory : List.copyOf(libraryDirectories)) {
            libraries.listFiles(directory).stream()
                    .filter(path -> !path.matches(".*\\.(class|java|jar|team)"))
                    .filter(path -> !entries.containsKey(path.replaceFirst("\\.properties$", ".class")))
                    .forEach(path -> entries.put(path, Objects.requireNonNull(libraries.readFile(path))));
        }
    }

    private byte @Nullable [] readLibraryClass(String path) {
        byte[] bytes = inputs.classFiles().get(path);
        if (bytes == null) {
            bytes = KitLibraries.readClassFile(path.substring(0, path.length() - ".class".length()))
                    .orElse(null);
        }
        if (bytes == null && (bytes = libraries.readFile(path)) != null) {
            libraryDirectories.add(Libraries.getDirectory(path));
        }
        return bytes;
    }

    private void addSource(SourceFile source) {
        boolean isMain = source.equals(inputs.dependencies().roots().getFirst());
        String path = isMain
                ? inputs.className().replace('.', '/') + ".java"
                : source.getPackagePath() + source.getPath().getFileName();
        entries.put(path, source.getText().getBytes(UTF_8));
        if (source.isChart()) {
            GeneratedSources generated = source.generateClass();
            entries.put(generated.path() + ".java", generated.java().getBytes(UTF_8));
            entries.put(generated.path() + ".json", generated.json().getBytes(UTF_8));
        }
    }
}
