package sabot.common;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;

/** Describes I/O failures. The message of most {@link FileSystemException}s is only a path. */
public final class FileErrors {
    private FileErrors() {}

    /** Returns the cause alone, such as {@code "permission denied"}, for a message that names the file itself. */
    public static String describeCause(IOException exception) {
        return switch (exception) {
            case FileSystemException e when e.getReason() != null -> e.getReason();
            case NoSuchFileException _ -> "no such file";
            case AccessDeniedException _ -> "permission denied";
            case FileAlreadyExistsException _ -> "a file of that name exists";
            case NotDirectoryException _ -> "not a directory";
            case DirectoryNotEmptyException _ -> "the directory is not empty";
            default -> Objects.requireNonNullElse(exception.getMessage(), exception.toString());
        };
    }

    /** Returns the message of {@code exception} or, if it was created without one, the description of its cause. */
    public static String describe(UncheckedIOException exception) {
        IOException cause = Objects.requireNonNull(exception.getCause());
        String message = exception.getMessage();
        return message == null || message.equals(cause.toString()) ? describe(cause) : message;
    }

    /** Returns {@code "PATH: CAUSE"}, or the cause alone if {@code exception} names no file. */
    public static String describe(IOException exception) {
        return exception instanceof FileSystemException e && e.getFile() != null
                ? e.getFile() + ": " + describeCause(e)
                : describeCause(exception);
    }
}
