package sabot.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sabot.host.recording.TerminalSanitizer;
import sabot.packager.source.ChartFiles;

@Command(
        name = "fsm",
        description = "Turns a Mermaid or PlantUML statechart into a Java class.",
        sortOptions = false,
        footer = "  sabot fsm Hunter.mmd --out generated --package hunter")
final class FsmCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "CHART", description = "MyBot.mmd gives the class MyBotChart, for the owner MyBot.")
    Path chart = Path.of("");

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The source root to write to.")
    Path outputDirectory = Path.of("");

    @Option(
            names = "--package",
            paramLabel = "NAME",
            description = "The owner's package. Default: that of the sources beside the chart.")
    @Nullable
    String packageName;

    @Override
    public Integer call() throws IOException {
        Path generatedFile = ChartFiles.write(ChartFiles.generate(chart, packageName), outputDirectory);
        spec.commandLine().getOut().println(TerminalSanitizer.sanitizeLine(generatedFile.toString()));
        return ExitCode.OK;
    }
}
