package sabot.packager.compiler;

import java.util.List;
import sabot.engine.BadInputException;

/** Thrown when a source does not compile. The message is the first error, on one line. */
public final class CompileException extends BadInputException {
    private final transient List<SourceMessage> errors;
    private final List<String> details;
    private final boolean hasUnresolvedNames;

    CompileException(List<SourceMessage> errors, List<String> details, boolean hasUnresolvedNames) {
        super(errors.getFirst().toString());
        this.errors = List.copyOf(errors);
        this.details = List.copyOf(details);
        this.hasUnresolvedNames = hasUnresolvedNames;
    }

    /** Returns the first errors, at most ten and at least one. */
    public List<SourceMessage> getErrors() {
        return errors;
    }

    /**
     * Returns the lines to print below the message: the source line, then further errors. They contain no control
     * characters.
     */
    public List<String> getDetails() {
        return details;
    }

    /** Returns whether a package or symbol is missing, which the project's own build may supply. */
    public boolean hasUnresolvedNames() {
        return hasUnresolvedNames;
    }
}
