package sabot.cli.output;

import java.io.PrintWriter;
import java.io.StringWriter;
import sabot.host.recording.TerminalSanitizer;

/** Prints sanitized lines on standard error. */
public final class StderrPrinter {
    private static final int MAX_LENGTH = 1000;

    private final PrintWriter err;

    public StderrPrinter(PrintWriter err) {
        this.err = err;
    }

    /** Prints {@code message} after the program's name, truncated to 1,000 characters. */
    public void printMessage(String message) {
        printLine("sabot: " + (message.length() > MAX_LENGTH ? message.substring(0, MAX_LENGTH) + "..." : message));
    }

    /** Prints {@code text} as one line, which overwrites any progress bar. */
    public void printLine(String text) {
        err.println(TerminalProgressBar.getEraseSequence() + TerminalSanitizer.sanitizeIndentedLine(text));
        err.flush();
    }

    /** Prints the stack trace of an unexpected {@code failure}, which indicates a bug in Sabot. */
    public void printStackTrace(Throwable failure) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        ("sabot: " + trace).lines().forEach(this::printLine);
    }
}
