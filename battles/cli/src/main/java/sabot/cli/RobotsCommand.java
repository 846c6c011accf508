package sabot.cli;

import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sabot.cli.output.OutputFormat;
import sabot.cli.output.StderrPrinter;
import sabot.cli.output.Table;
import sabot.host.catalog.Catalog;
import sabot.host.catalog.RobotDescriptor;

@Command(
        name = "robots",
        description = "Lists the robots and teams that Sabot can find.",
        sortOptions = false,
        footer = "  sabot robots --robots rumble --format csv")
final class RobotsCommand implements Runnable {
    private static final int AUTHOR_WIDTH = 24;
    private static final int DESCRIPTION_WIDTH = 56;

    @Spec
    CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "TEXT", description = "Lists only the names that contain this text.")
    String filter = "";

    @Mixin
    RobotsOption robots = new RobotsOption();

    @Mixin
    FormatOption output = new FormatOption();

    @Override
    public void run() {
        Catalog catalog = robots.createCatalog();
        List<RobotDescriptor> descriptors = catalog.listRobots().stream()
                .filter(descriptor ->
                        descriptor.getName().toLowerCase(Locale.ROOT).contains(filter.toLowerCase(Locale.ROOT)))
                .toList();
        (output.format == OutputFormat.TABLE ? createSummaryTable(descriptors) : createDetailedTable(descriptors))
                .print(output.format, spec.commandLine().getOut());
        catalog.getProblems().forEach(new StderrPrinter(spec.commandLine().getErr())::printMessage);
    }

    private static Table createSummaryTable(List<RobotDescriptor> descriptors) {
        Table table = new Table("Name", "Kind", "Author", "Description");
        for (RobotDescriptor descriptor : descriptors) {
            table.add(
                    descriptor.getName(),
                    getKind(descriptor),
                    truncate(descriptor.getAuthor(), AUTHOR_WIDTH),
                    truncate(descriptor.getDescription(), DESCRIPTION_WIDTH));
        }
        return table;
    }

    private static Table createDetailedTable(List<RobotDescriptor> descriptors) {
        Table table = new Table("name", "kind", "class", "version", "author", "description", "webpage", "source");
        for (RobotDescriptor descriptor : descriptors) {
            table.add(
                    descriptor.getName(),
                    getKind(descriptor),
                    descriptor.className(),
                    descriptor.version(),
                    descriptor.getAuthor(),
                    descriptor.getDescription(),
                    descriptor.getWebpage(),
                    descriptor.getSource());
        }
        return table;
    }

    private static String getKind(RobotDescriptor descriptor) {
        return descriptor.team() ? "team" : "robot";
    }

    private static String truncate(String text, int width) {
        String line = text.replaceAll("\\s+", " ");
        return line.length() <= width ? line : line.substring(0, width - 3) + "...";
    }
}
