package sabot.engine;

/**
 * Signals invalid user input. The message is one line that names the cause; a command prints it without a stack trace
 * and exits with status 2.
 */
public class BadInputException extends IllegalArgumentException {
    /** Creates an exception whose {@code message} is one line for the user. */
    public BadInputException(String message) {
        super(message);
    }

    /** Creates an exception whose {@code message} is one line for the user, with the underlying {@code cause}. */
    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }
}
