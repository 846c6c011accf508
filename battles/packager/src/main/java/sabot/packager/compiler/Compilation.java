package sabot.packager.compiler;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import sabot.engine.BadInputException;
import sabot.packager.project.Libraries;
import sabot.packager.project.ProjectRobot;
import sabot.packager.project.RobotInputs;
import sabot.packager.source.SourceFile;

/** Compiles one robot for the oldest Java release that accepts it, so that its jar runs in the most clients. */
public final class Compilation {
    /** The Java releases that robots are compiled for, in ascending order. */
    public static final List<Integer> RELEASES = List.of(8, 11, 17, 21, 25);

    /** One run of the compiler. {@code output} is null if it failed; {@code errors} may be empty even then. */
    private record Attempt(@Nullable CompilerOutput output, List<Diagnostic<? extends JavaFileObject>> errors) {}

    private final JavaCompiler compiler;
    private final RobotInputs inputs;
    private final Libraries libraries;
    private final ErrorExplainer explainer;
    private final List<SourceFile> optionalRoots;
    private final Map<Integer, Attempt> attemptsByRelease = new TreeMap<>();

    private Compilation(JavaCompiler compiler, ProjectRobot robot, RobotInputs inputs, Libraries libraries) {
        this.compiler = compiler;
        this.inputs = inputs;
        this.libraries = libraries;
        explainer = new ErrorExplainer(robot, libraries);
        optionalRoots = new ArrayList<>(inputs.dependencies().optionalRoots());
    }

    /**
     * Compiles the roots of {@code inputs}, and the other sources that they need. No annotation processor runs.
     *
     * @throws CompileException if a source does not compile
     * @throws BadInputException if a chart is invalid, or this Java runtime has no compiler
     */
    public static CompilerOutput compile(ProjectRobot robot, RobotInputs inputs, Libraries libraries) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new BadInputException(
                    "compiling " + robot.getDisplayPath() + " needs a JDK, not only a Java runtime");
        }
        return new Compilation(compiler, robot, inputs, libraries).compileWithOptionalRoots();
    }

    /**
     * Compiles the sources. On failure, retries without the optional roots that have errors, and finally without any
     * optional root.
     */
    private CompilerOutput compileWithOptionalRoots() {
        for (int retryCount = 0; ; retryCount++) {
            CompilerOutput output = compileForOldestRelease();
            if (output != null) {
                return output;
            }
            List<Diagnostic<? extends JavaFileObject>> errors = getAttempt(RELEASES.getLast()).errors;
            if (optionalRoots.isEmpty()) {
                throw explainer.createException(errors);
            }
            boolean hasRemoved = retryCount < 2
                    && optionalRoots.removeIf(root -> errors.stream()
                            .anyMatch(error -> error.getSource() instanceof CompilationUnit unit
                                    && unit.getSource().equals(root)));
            if (!hasRemoved) {
                optionalRoots.clear();
            }
            attemptsByRelease.clear();
        }
    }

    private @Nullable CompilerOutput compileForOldestRelease() {
        Map<Integer, String> errorsByRelease = new TreeMap<>();
        for (int release : RELEASES) {
            Attempt attempt = getAttempt(release);
            CompilerOutput output = attempt.output;
            if (output != null) {
                return new CompilerOutput(
                        output.classFiles(),
                        output.sources(),
                        new BuildNotes(output.notes().warnings(), errorsByRelease));
            }
            // Most errors do not depend on the release, so a failure on the latest release ends the search.
            if (attempt.errors.stream().noneMatch(ErrorExplainer::isNewerSyntax)
                    && getAttempt(RELEASES.getLast()).output == null) {
                return null;
            }
            attempt.errors.stream()
                    .findFirst()
                    .ifPresent(error -> errorsByRelease.put(release, explainer.describe(error)));
        }
        return null;
    }

    private Attempt getAttempt(int release) {
        return attemptsByRelease.computeIfAbsent(release, this::runCompiler);
    }

    private Attempt runCompiler(int release) {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        List<CompilationUnit> roots = Stream.concat(inputs.dependencies().roots().stream(), optionalRoots.stream())
                .distinct()
                .map(source -> new CompilationUnit(source, ""))
                .toList();
        try (MemoryFileManager files = new MemoryFileManager(
                compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8), inputs, libraries)) {
            JavacTask task = (JavacTask)
                    compiler.getTask(Writer.nullWriter(), files, diagnostics, createOptions(release), null, roots);
            MistakeDetector detector = new MistakeDetector(task, files);
            task.addTaskListener(detector);
            if (task.call()) {
                BuildNotes notes = new BuildNotes(detector.getWarnings(), Map.of());
                return new Attempt(
                        new CompilerOutput(files.getClassFiles(), files.getCompiledSources(), notes), List.of());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (RuntimeException e) {
            // The compiler wraps what a chart's generator or a damaged library throws.
            throw e.getCause() instanceof BadInputException inputError ? inputError : e;
        }
        return new Attempt(
                null,
                diagnostics.getDiagnostics().stream()
                        .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                        .toList());
    }

    private List<String> createOptions(int release) {
        // Variable names serve debuggers and NullPointerException messages. But with them, javac stores each constant
        // local variable, which makes the code size larger than that of a plain build.
        boolean hasConstantLocals = inputs.dependencies().listSources().stream()
                .anyMatch(source -> source.getSummary().hasConstantLocals());
        return List.of(
                "--release",
                Integer.toString(release),
                "-proc:none",
                hasConstantLocals ? "-g:source,lines" : "-g",
                "-Xprefer:source",
                "-nowarn",
                "-Xlint:none");
    }
}
