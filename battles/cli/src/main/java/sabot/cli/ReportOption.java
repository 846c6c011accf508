package sabot.cli;

import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sabot.arena.ProgressListener;
import sabot.viewer.HtmlOutputFile;
import sabot.viewer.report.Report;
import sabot.viewer.report.ReportCollector;

/** The {@code --report} option of the commands that measure robots. */
final class ReportOption {
    @Option(names = "--report", paramLabel = "FILE.html", description = "Also writes a report page of these battles.")
    @Nullable
    Path file;

    private final ReportCollector collector = new ReportCollector();
    private @Nullable HtmlOutputFile page;

    /**
     * Validates the output path before any battle runs, and returns {@code progress} combined with the report's
     * collector.
     */
    ProgressListener addCollector(ProgressListener progress) {
        if (file == null) {
            return progress;
        }
        page = new HtmlOutputFile(file);
        return progress.andThen(collector);
    }

    void addExclusion(String message) {
        collector.addExclusion(message);
    }

    /** Writes the page if the option is present. */
    void writeReport(Function<ReportCollector, Report> reportFactory) {
        if (page != null) {
            reportFactory.apply(collector).writePage(page);
        }
    }
}
