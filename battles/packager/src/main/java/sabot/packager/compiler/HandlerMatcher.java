package sabot.packager.compiler;

import com.sun.source.util.JavacTask;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Matches a robot's methods with the event handlers that they were probably meant to override. */
final class HandlerMatcher {
    private static final LevenshteinDistance LEVENSHTEIN = new LevenshteinDistance(2);

    private final JavacTask task;

    HandlerMatcher(JavacTask task) {
        this.task = task;
    }

    /** Returns a method's name and the simple names of its parameter types. */
    static String describe(ExecutableElement method) {
        return method.getParameters().stream()
                .map(parameter -> parameter.asType().toString().replaceFirst("^(\\w+\\.)+", ""))
                .collect(Collectors.joining(", ", method.getSimpleName() + "(", ")"));
    }

    boolean isRobot(TypeElement type) {
        TypeElement robot = task.getElements().getTypeElement("robocode.robotinterfaces.IBasicRobot");
        return task.getTypes().isSubtype(type.asType(), robot.asType());
    }

    /** Returns the handler that {@code method} resembles, if {@code method} is no handler and no class overrides that one. */
    Optional<ExecutableElement> findIntendedHandler(TypeElement type, ExecutableElement method) {
        if (!method.getSimpleName().toString().matches("(?i)on.*|run") || !isRobot(type)) {
            return Optional.empty();
        }
        List<ExecutableElement> members =
                ElementFilter.methodsIn(task.getElements().getAllMembers(type));
        List<ExecutableElement> handlers = members.stream()
                .filter(member -> String.valueOf(member.getEnclosingElement()).startsWith("robocode.")
                        && member.getSimpleName().toString().matches("on[A-Z].*|run"))
                .toList();
        return handlers.stream()
                .filter(handler -> resemblesHandler(method, handler))
                .filter(handler -> members.stream()
                        .noneMatch(member ->
                                !String.valueOf(member.getEnclosingElement()).startsWith("robocode.")
                                        && describe(member).equals(describe(handler))))
                .findFirst()
                .filter(_ -> !overridesApiMethod(type, method));
    }

    private boolean overridesApiMethod(TypeElement type, ExecutableElement method) {
        for (var supertype = task.getTypes().asElement(type.getSuperclass());
                supertype instanceof TypeElement superclass;
                supertype = task.getTypes().asElement(superclass.getSuperclass())) {
            if (ElementFilter.methodsIn(superclass.getEnclosedElements()).stream()
                    .anyMatch(inherited -> task.getElements().overrides(method, inherited, type))) {
                return true;
            }
        }
        return false;
    }

    private static boolean resemblesHandler(ExecutableElement method, ExecutableElement handler) {
        String name = method.getSimpleName().toString().toLowerCase(Locale.ROOT);
        String handlerName = handler.getSimpleName().toString().toLowerCase(Locale.ROOT);
        String parameters = describe(method).substring(name.length());
        boolean hasSameParameters = describe(handler).endsWith(parameters);
        if (handlerName.equals("run")) {
            return name.equals(handlerName) && hasSameParameters;
        }
        return (hasSameParameters && parameters.endsWith("Event)"))
                || (method.getParameters().size() <= 1 && LEVENSHTEIN.apply(name, handlerName) >= 0);
    }
}
