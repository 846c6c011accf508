package sabot.starter;

import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import sabot.engine.BadInputException;
import sabot.packager.Packager;

/**
 * The package and class derived from a project name: {@code my-bot} gives {@code mybot.MyBot}, and a qualified name
 * such as {@code ab.Gnat} is unchanged.
 */
record BotName(String packageName, String className) {
    private static final Set<String> RESERVED_PACKAGES =
            Set.of("java", "javax", "sabot", "sample", "org", "jdk", "sun");

    static BotName of(String name) {
        int lastDotIndex = name.lastIndexOf('.');
        String className = Arrays.stream(name.substring(lastDotIndex + 1).split("[- ]"))
                .filter(word -> !word.isEmpty())
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(Collectors.joining());
        String packageName = lastDotIndex < 0 ? className.toLowerCase(Locale.ROOT) : name.substring(0, lastDotIndex);
        if (lastDotIndex < 0 && (SourceVersion.isKeyword(packageName) || RESERVED_PACKAGES.contains(packageName))) {
            packageName = "my";
        }
        String fullName = packageName + "." + className;
        if (!fullName.matches("[\\w.]+") || !SourceVersion.isName(fullName) || packageName.matches("java(\\..*)?")) {
            throw new BadInputException(
                    "'" + name + "' cannot name a robot; use letters and digits, as in MyBot or ab.Gnat");
        }
        Packager.requireValidRobotName(fullName, name);
        return new BotName(packageName, className);
    }

    String getPackagePath() {
        return packageName.replace('.', '/');
    }
}
