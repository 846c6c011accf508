package sabot.packager.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import robocode.robotinterfaces.IBasicRobot;
import sabot.common.InputFiles;
import sabot.packager.source.SourceFile;
import sabot.packager.source.TypeDeclaration;
import sabot.sandbox.archive.ClassFileInspector;
import sabot.sandbox.archive.ClassFileInspector.ClassHeader;

/** Decides whether a class is a robot by following its supertypes through sources, class files and libraries. */
final class RobotDetector implements AutoCloseable {
    private static final int MAX_INHERITANCE_DEPTH = 100;

    private final Project project;
    private final Map<List<Object>, Boolean> resultsByType = new HashMap<>();
    private @Nullable Libraries libraries;
    private int depth;

    RobotDetector(Project project) {
        this.project = project;
    }

    /**
     * Returns whether {@code type} is a subtype of a robot type of the API. If a supertype is unresolved, falls back to
     * a heuristic on the identifiers in {@code source}, so that a robot with a missing import gets the compiler's
     * error.
     */
    boolean extendsRobot(SourceFile source, TypeDeclaration type) {
        return memoize(
                List.of(source.getPath(), type.name()),
                () -> type.supertypes().stream()
                        .anyMatch(supertype -> listCandidateNames(source, supertype).stream()
                                .flatMap(name -> resolveAndCheckRobotType(name, source.getPath()).stream())
                                .findFirst()
                                .orElseGet(() -> resemblesRobot(source, supertype))));
    }

    boolean extendsRobot(ClassHeader header, Path origin) {
        return memoize(
                List.of(origin, header.name()),
                () -> header.supertypes().stream()
                        .anyMatch(supertype ->
                                resolveAndCheckRobotType(supertype, origin).orElse(false)));
    }

    @Override
    public void close() {
        if (libraries != null) {
            libraries.close();
        }
    }

    /**
     * Returns the cached result for {@code key}, or computes it. Caches false first, so that cyclic inheritance
     * terminates.
     */
    private boolean memoize(List<Object> key, BooleanSupplier computation) {
        Boolean cachedResult = resultsByType.putIfAbsent(key, false);
        if (cachedResult != null || depth >= MAX_INHERITANCE_DEPTH) {
            return Boolean.TRUE.equals(cachedResult);
        }
        depth++;
        try {
            boolean result = computation.getAsBoolean();
            resultsByType.put(key, result);
            return result;
        } finally {
            depth--;
        }
    }

    /** Returns whether the type {@code internalName} is a robot type, or empty if it cannot be resolved. */
    private Optional<Boolean> resolveAndCheckRobotType(String internalName, Path origin) {
        if (internalName.matches("(javax?|robocode)/.*")) {
            Optional<Boolean> platformResult =
                    ClassFileInspector.findPlatformType(internalName).map(IBasicRobot.class::isAssignableFrom);
            if (platformResult.isPresent()) {
                return platformResult;
            }
        }
        String simpleName = internalName.substring(internalName.lastIndexOf('/') + 1);
        String packageName = internalName.substring(0, Math.max(0, internalName.lastIndexOf('/')));
        Optional<SourceFile> source = project.findSource(packageName.replace('/', '.'), simpleName, origin);
        if (source.isPresent()) {
            return Optional.of(source.get().getSummary().types().stream()
                    .anyMatch(type -> type.name().equals(simpleName) && extendsRobot(source.get(), type)));
        }
        return project.findClassFile(internalName, origin, true)
                .map(file -> InputFiles.readBytes(file, SourceFile.MAX_BYTES))
                .or(() -> KitLibraries.readClassFile(internalName))
                .or(() -> Optional.ofNullable(getLibraries().readFile(internalName + ".class")))
                .map(bytes -> extendsRobot(ClassFileInspector.readHeader(internalName + ".class", bytes), origin));
    }

    private Libraries getLibraries() {
        if (libraries == null) {
            libraries = new Libraries(project.getLibraries());
        }
        return libraries;
    }

    /** Returns the internal names that {@code name} can mean in {@code source}, in Java's order of precedence. */
    private static List<String> listCandidateNames(SourceFile source, String name) {
        List<String> names = new ArrayList<>();
        source.getSummary().imports().stream()
                .filter(imported -> imported.endsWith("." + name))
                .forEach(names::add);
        if (name.contains(".")) {
            names.add(name);
        } else if (names.isEmpty()) {
            source.getSummary()
                    .getVisiblePackages()
                    .forEach(packageName -> names.add(packageName.isEmpty() ? name : packageName + "." + name));
            names.add("java.lang." + name);
        }
        return names.stream().map(candidate -> candidate.replace('.', '/')).toList();
    }

    private static boolean resemblesRobot(SourceFile source, String missingSupertype) {
        return missingSupertype.matches("(?i).*Robot")
                || source.getSummary().names().containsAll(Set.of("run", "onScannedRobot"));
    }
}
