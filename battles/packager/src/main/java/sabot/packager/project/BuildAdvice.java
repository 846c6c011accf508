package sabot.packager.project;

import java.nio.file.Path;
import sabot.packager.source.SourceFile;

/** Tells the user which command to run, since Sabot never runs a project's build script or annotation processor. */
final class BuildAdvice {
    private BuildAdvice() {}

    static String describeBuild(Project project, Path source) {
        String displayPath = project.getFiles().describe(source);
        return project.findBuildCommand()
                .map(command -> "run '" + command + "' in " + project.getFiles().describe(project.getRoot())
                        + ", and Sabot will use the classes that it writes")
                .orElseGet(() -> switch (SourceFile.getExtension(source)) {
                    case "kt" -> describeCommand("kotlinc -cp \"$(sabot classpath)\" -d bin " + displayPath);
                    case "java" ->
                        describeCommand("javac -proc:full -cp \"lombok.jar:$(sabot classpath)\" -d bin " + displayPath);
                    default -> "compile it with the project's own tools, then name the class directory or the jar";
                });
    }

    static String describeMissingLibrary(Project project) {
        return project.findBuildCommand()
                        .filter(command -> command.startsWith("mvn"))
                        .isPresent()
                ? "run 'mvn dependency:copy-dependencies' in "
                        + project.getFiles().describe(project.getRoot()) + ", or name the library with --classpath"
                : "put the library's jar into the project's lib directory, or name it with --classpath";
    }

    private static String describeCommand(String command) {
        return "run '" + command + "', then name the class directory bin, or a jar, in place of the source";
    }
}
