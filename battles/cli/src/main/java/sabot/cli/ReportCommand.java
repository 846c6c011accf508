package sabot.cli;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import sabot.cli.output.StderrPrinter;
import sabot.viewer.HtmlOutputFile;
import sabot.viewer.report.Report;

@Command(
        name = "report",
        description = "Writes one page of rankings and pairings for the stored battles.",
        sortOptions = false,
        footer = "  sabot report --store class.db --out class.html")
final class ReportCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Option(names = "--out", paramLabel = "FILE.html", description = "The page to write (default: ${DEFAULT-VALUE}).")
    Path outputFile = Path.of("report.html");

    @Mixin
    StoreOption store = new StoreOption();

    @Override
    public void run() {
        HtmlOutputFile page = new HtmlOutputFile(outputFile);
        Report.fromStore(store.file).writePage(page);
        new StderrPrinter(spec.commandLine().getErr()).printLine("wrote " + outputFile);
    }
}
