package sabot.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sabot.cli.output.OutputFormat;
import sabot.cli.output.Table;
import sabot.host.Entrant;
import sabot.host.RobotConfig;
import sabot.host.catalog.Catalog;
import sabot.host.recording.TerminalSanitizer;
import sabot.packager.rumble.RumbleCheck;
import sabot.packager.rumble.RumbleViolation;

@Command(
        name = "check",
        description = "Checks whether the rumble client, Robocode 1.11.2, will load a robot. Exits with 1 if not.",
        sortOptions = false,
        footer = {"  sabot check MyBot.java", "  sabot check rumble/*.jar --format csv"})
final class CheckCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(arity = "1..*", paramLabel = "ROBOT", description = "A robot or team: a name, jar, source or project.")
    List<String> robotArguments = List.of();

    @Mixin
    RobotsOption robots = new RobotsOption();

    @Mixin
    FormatOption output = new FormatOption();

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        Catalog catalog = robots.createCatalog();
        Table table = new Table("robot", "class", "line", "kind", "reference", "advice");
        boolean allAccepted = true;
        for (String robotArgument : robotArguments) {
            Entrant entrant = catalog.resolve(robotArgument);
            List<RumbleViolation> violations = RumbleCheck.findViolations(
                    entrant.members().stream().map(RobotConfig::robot).toList());
            allAccepted &= violations.isEmpty();
            if (output.format == OutputFormat.TABLE) {
                out.println(TerminalSanitizer.sanitizeLine(entrant.name())
                        + (violations.isEmpty() ? ": accepted" : ": rejected"));
                violations.forEach(
                        violation -> out.println("  " + TerminalSanitizer.sanitizeLine(violation.describe())));
            } else {
                violations.forEach(violation -> table.add(
                        entrant.name(),
                        violation.className(),
                        violation.line(),
                        violation.kind().name(),
                        violation.reference(),
                        violation.advice()));
            }
        }
        if (output.format != OutputFormat.TABLE) {
            table.print(output.format, out);
        }
        return allAccepted ? 0 : 1;
    }
}
