package sabot.control;

import java.io.File;
import java.util.Comparator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds the class path for programs that use the Control API or Sabot's own API. */
public final class ProgramClassPath {
    private ProgramClassPath() {}

    /**
     * Returns {@code classPath} with the {@code robocode.api} jar last, because this module's {@code RobotTestBed} must
     * take precedence over the older one in that jar.
     */
    public static String moveApiJarLast(String classPath) {
        return Stream.of(classPath.split(File.pathSeparator, -1))
                .sorted(Comparator.comparing(entry -> new File(entry).getName().startsWith("robocode.api")))
                .collect(Collectors.joining(File.pathSeparator));
    }
}
