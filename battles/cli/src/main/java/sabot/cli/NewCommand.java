package sabot.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sabot.cli.output.StderrPrinter;
import sabot.host.recording.TerminalSanitizer;
import sabot.starter.ProjectGenerator;
import sabot.starter.ProjectTemplate;

@Command(
        name = "new",
        description = "Creates a new robot's project.",
        footer = {"  sabot new Hunter", "  sabot new MyBot --template simple"})
final class NewCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "NAME",
            description = "A new directory, whose name is the bot's: MyBot, or ab.Gnat with a package.")
    Path directory = Path.of("");

    @Option(
            names = "--template",
            paramLabel = "simple|chart|melee|team",
            description = "simple is one file; the others are Maven projects with tests (default: chart).")
    ProjectTemplate template = ProjectTemplate.CHART;

    @Override
    public Integer call() throws IOException {
        Path source = ProjectGenerator.createProject(directory, template);
        spec.commandLine().getOut().println(TerminalSanitizer.sanitizeLine(source.toString()));
        new StderrPrinter(spec.commandLine().getErr())
                .printLine("In " + directory + ", start a battle with 'sabot run . " + template.getOpponents() + "'"
                        + (template.usesMaven() ? ", or test with 'mvn test'" : ""));
        return ExitCode.OK;
    }
}
