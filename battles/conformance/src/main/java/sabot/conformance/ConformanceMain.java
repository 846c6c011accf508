package sabot.conformance;

import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The main class of the {@code conform} script. */
@Command(
        name = "conform",
        description = "Compares Sabot with classic Robocode.",
        mixinStandardHelpOptions = true,
        showDefaultValues = true,
        scope = ScopeType.INHERIT,
        subcommands = {
            CompareEnginesCommand.class,
            JarsCommand.class,
            RecordCommand.class,
            SkippedTurnsCommand.class,
            XmlRecordCommand.class,
        })
public final class ConformanceMain {
    private ConformanceMain() {}

    public static void main(String[] args) {
        System.exit(ToolConsole.executeCommand(new ConformanceMain(), args));
    }
}
