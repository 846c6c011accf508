package sabot.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import sabot.control.ProgramClassPath;

@Command(
        name = "classpath",
        description = "Prints the class path for programs on the Control API or on Sabot's own.",
        footer = "  sabot classpath")
final class ClassPathCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Override
    public void run() {
        spec.commandLine().getOut().println(ProgramClassPath.moveApiJarLast(System.getProperty("java.class.path")));
    }
}
