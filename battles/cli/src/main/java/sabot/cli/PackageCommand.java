package sabot.cli;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sabot.cli.output.StderrPrinter;
import sabot.common.WeightClass;
import sabot.host.catalog.ReleaseBuilder;
import sabot.host.catalog.ReleaseOptions;
import sabot.host.recording.TerminalSanitizer;

@Command(
        name = "package",
        description = "Packs a robot or team as an ordinary Robocode jar, and prints its code size and Java level.",
        sortOptions = false,
        footer = {"  sabot package MyBot.java --out MyBot.jar", "  sabot package . --class nano --release 8 --no-source"
        })
final class PackageCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "ROBOT", description = "A source, class or .team file, a project, a jar or a name.")
    String robot = "";

    @Option(
            names = "--out",
            paramLabel = "JAR|DIR",
            description = "The jar, or a directory for a jar named as the rumble expects. Default: this directory.")
    Path destination = Path.of("");

    @Option(
            names = "--class",
            paramLabel = "nano|micro|mini",
            description = "Fails if the code size exceeds this weight class.")
    WeightClass weightClass = ReleaseOptions.DEFAULT.weightClass();

    @Option(
            names = "--release",
            paramLabel = "8|11|17|21|25",
            description = "Fails if the robot needs a newer Java release than this.")
    int javaRelease = ReleaseOptions.DEFAULT.javaRelease();

    @Option(names = "--no-source", description = "Leaves out sources and charts, as robot.include.source=false does.")
    boolean omitsSource;

    @Mixin
    RobotsOption robots = new RobotsOption();

    @Override
    public void run() {
        ReleaseOptions options = new ReleaseOptions(!omitsSource, weightClass, javaRelease);
        ReleaseBuilder builder = new ReleaseBuilder(robots.createCatalog(), robot, options);
        spec.commandLine()
                .getOut()
                .println(TerminalSanitizer.sanitizeLine(
                        builder.writeTo(destination).toString()));
        StderrPrinter messages = new StderrPrinter(spec.commandLine().getErr());
        builder.describeRelease().forEach(messages::printLine);
        builder.findRumbleViolations()
                .forEach(
                        violation -> messages.printMessage("the rumble will reject this jar: " + violation.describe()));
    }
}
