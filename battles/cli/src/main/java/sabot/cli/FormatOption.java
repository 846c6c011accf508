package sabot.cli;

import picocli.CommandLine.Option;
import sabot.cli.output.OutputFormat;

/** The {@code --format} option: the format of a command's results. */
final class FormatOption {
    @Option(names = "--format", paramLabel = "table|csv|json", description = "The output format (default: table).")
    OutputFormat format = OutputFormat.TABLE;
}
