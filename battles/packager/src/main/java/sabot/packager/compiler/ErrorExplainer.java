package sabot.packager.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import robocode.AdvancedRobot;
import robocode.Robot;
import sabot.packager.project.Libraries;
import sabot.packager.project.ProjectRobot;
import sabot.sandbox.archive.ClassFileInspector;

/** Turns the compiler's errors into one-line messages that also say how to correct the common ones. */
final class ErrorExplainer {
    private static final int MAX_ERROR_COUNT = 10;
    private static final String MISSING_PACKAGE = "compiler.err.doesnt.exist";
    private static final String MISSING_SYMBOL = "compiler.err.cant.resolve";
    private static final Pattern SYMBOL = Pattern.compile("symbol: +(class|variable|method) ([\\w$]+)");
    private static final Pattern REMOVED_PACKAGE = Pattern.compile("package (javafx|sun|com\\.sun|jdk)\\.");
    private static final List<String> COMMON_PACKAGES =
            List.of("robocode", "robocode.util", "java.util", "java.awt", "java.awt.geom", "java.io");

    private final ProjectRobot robot;
    private final Libraries libraries;

    ErrorExplainer(ProjectRobot robot, Libraries libraries) {
        this.robot = robot;
        this.libraries = libraries;
    }

    /** Returns whether {@code error} names a language feature that a later Java release has. */
    static boolean isNewerSyntax(Diagnostic<?> error) {
        return error.getCode().contains("feature.not.supported")
                || error.getCode().contains("record")
                || findSymbol(error, "class").equals(Optional.of("var"));
    }

    /** Returns {@code error} on one line, with no advice. */
    String describe(Diagnostic<? extends JavaFileObject> error) {
        return createMessage(error, "").toString();
    }

    CompileException createException(List<Diagnostic<? extends JavaFileObject>> allErrors) {
        // A missing package or import makes many other names unknown, and those errors would only mislead.
        List<Diagnostic<? extends JavaFileObject>> errors = Stream.<Predicate<Diagnostic<?>>>of(
                        error -> error.getCode().equals(MISSING_PACKAGE),
                        error -> findImport(error).isPresent())
                .map(isRootCause -> allErrors.stream().filter(isRootCause).toList())
                .filter(rootCauses -> !rootCauses.isEmpty())
                .findFirst()
                .orElse(allErrors);
        List<SourceMessage> messages = new ArrayList<>();
        errors.stream().limit(MAX_ERROR_COUNT).forEach(error -> messages.add(createMessage(error, getAdvice(error))));
        if (errors.isEmpty()) {
            messages.add(new SourceMessage(
                    robot.getDisplayPath(), 0, "the compiler failed; the code may be nested too deeply", ""));
        }
        List<String> lines = new ArrayList<>();
        for (SourceMessage message : messages) {
            lines.add(message.toString());
            if (message.line() > 0) {
                lines.add("    " + message.code());
            }
        }
        if (errors.size() > MAX_ERROR_COUNT) {
            lines.add("and " + (errors.size() - MAX_ERROR_COUNT) + " more errors");
        }
        boolean hasUnresolvedNames = errors.stream()
                .anyMatch(error -> error.getCode().equals(MISSING_PACKAGE)
                        || error.getCode().startsWith(MISSING_SYMBOL));
        if (hasUnresolvedNames) {
            Stream.concat(robot.getProjectErrors().stream(), libraries.getErrors().stream())
                    .limit(MAX_ERROR_COUNT)
                    .forEach(error -> lines.add("not used: " + error.replaceAll("\\p{Cc}", " ")));
        }
        return new CompileException(messages, lines.subList(1, lines.size()), hasUnresolvedNames);
    }

    private SourceMessage createMessage(Diagnostic<? extends JavaFileObject> error, String advice) {
        String text = error.getMessage(Locale.ROOT)
                        .lines()
                        .map(part -> part.strip().replaceAll(" +", " "))
                        .collect(Collectors.joining("; "))
                + (advice.isEmpty() ? "" : "; " + advice);
        return error.getSource() instanceof CompilationUnit unit
                ? unit.createMessage(error.getLineNumber(), text)
                : new SourceMessage(robot.getDisplayPath(), 0, text, "");
    }

    private String getAdvice(Diagnostic<?> error) {
        if (error.getCode().equals(MISSING_PACKAGE)) {
            if (REMOVED_PACKAGE.matcher(error.getMessage(Locale.ROOT)).lookingAt()) {
                return "current Java does not have it; delete the import if it is unused, or use another class";
            }
            return robot.hasForeignSources() ? robot.describeBuild() : robot.describeMissingLibrary();
        }
        return findImport(error)
                .map(name -> "add 'import " + name + ";' above the class")
                .or(() -> findSymbol(error, "class")
                        .map(name -> robot.hasForeignSources()
                                ? robot.describeBuild()
                                : "check the spelling and the imports, or add " + name + ".java to the project"))
                .or(() -> findSymbol(error, "method")
                        .filter(name -> hasMethod(AdvancedRobot.class, name) && !hasMethod(Robot.class, name))
                        .map(name -> name + " is a method of AdvancedRobot; write 'extends AdvancedRobot'"))
                .orElse("");
    }

    private static Optional<String> findImport(Diagnostic<?> error) {
        if (error.getMessage(Locale.ROOT).matches("(?s).*location: +(package|variable).*")) {
            return Optional.empty();
        }
        return findSymbol(error, "class")
                .or(() -> findSymbol(error, "variable"))
                .flatMap(name -> COMMON_PACKAGES.stream()
                        .filter(packageName -> ClassFileInspector.findPlatformType(
                                        packageName.replace('.', '/') + "/" + name)
                                .isPresent())
                        .map(packageName -> packageName + "." + (packageName.equals("robocode") ? "*" : name))
                        .findFirst());
    }

    private static Optional<String> findSymbol(Diagnostic<?> error, String kind) {
        Matcher matcher = SYMBOL.matcher(error.getMessage(Locale.ROOT));
        return error.getCode().startsWith(MISSING_SYMBOL)
                        && matcher.find()
                        && matcher.group(1).equals(kind)
                ? Optional.of(matcher.group(2))
                : Optional.empty();
    }

    private static boolean hasMethod(Class<?> type, String name) {
        return Stream.of(type.getMethods()).anyMatch(method -> method.getName().equals(name));
    }
}
