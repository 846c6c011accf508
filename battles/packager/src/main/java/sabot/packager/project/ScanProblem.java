package sabot.packager.project;

import java.nio.file.Path;
import sabot.engine.BadInputException;

/**
 * A file or directory that seems meant as a robot or team, but cannot be used.
 *
 * @param error its message is one line that names the cause
 */
public record ScanProblem(Path file, BadInputException error) {
    public ScanProblem(Path file, String message) {
        this(file, new BadInputException(message));
    }

    public String getMessage() {
        return String.valueOf(error.getMessage());
    }

    /** Returns the message, with {@link #file} in front unless the message names it. */
    public String describe() {
        return getMessage().contains(file.toString()) || getMessage().contains(file.getFileName() + ":")
                ? getMessage()
                : file + ": " + getMessage();
    }
}
