package sabot.conformance;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import sabot.engine.BadInputException;
import sabot.host.recording.TerminalSanitizer;

/** Argument parsing and output for the {@code conform} and {@code benchmarks} tools. */
public final class ToolConsole {
    private ToolConsole() {}

    /** Runs the picocli command {@code rootCommand}, and returns its exit status. */
    public static int executeCommand(Object rootCommand, String[] arguments) {
        return new CommandLine(rootCommand)
                .registerConverter(CpuAffinity.class, CpuAffinity::new)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    if (failure instanceof BadInputException) {
                        System.err.println(command.getCommandName() + ": "
                                + TerminalSanitizer.sanitizeLine(String.valueOf(failure.getMessage())));
                        return ExitCode.USAGE;
                    }
                    throw failure;
                })
                .execute(arguments);
    }

    /** Prints {@code line} with control characters escaped, because it may contain a robot's text. */
    public static void printLine(String line) {
        System.out.println(TerminalSanitizer.sanitizeIndentedLine(line));
    }

    /** Prints one line, formatted independently of the default locale. */
    @SuppressWarnings("AnnotateFormatMethod")
    public static void printFormatted(String format, @Nullable Object... values) {
        printLine(String.format(Locale.ROOT, format, values));
    }
}
