package sabot.arena.lists;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import sabot.common.InputFiles;
import sabot.engine.BadInputException;

/** A non-blank line of a file. {@code text} is trimmed, and each run of whitespace is replaced with one space. */
record TextLine(Path file, int number, String text) {
    static final int MAX_FILE_BYTES = 4 << 20;

    static List<TextLine> readAll(Path file) {
        String content = InputFiles.readText(file, MAX_FILE_BYTES);
        List<TextLine> lines = new ArrayList<>();
        int number = 0;
        for (String line : content.lines().toList()) {
            number++;
            String text = line.replaceAll("[\\h\\uFEFF\\u200B]+", " ").strip();
            if (!text.isEmpty()) {
                lines.add(new TextLine(file, number, text));
            }
        }
        return lines;
    }

    /** Splits {@code list} at commas, and drops empty items. */
    static List<String> splitAtCommas(String list) {
        return Arrays.stream(list.split(",", -1))
                .map(String::strip)
                .filter(part -> !part.isEmpty())
                .toList();
    }

    String prependLocation(String message) {
        return file + ":" + number + ": " + message;
    }

    BadInputException createError(String cause) {
        return new BadInputException(prependLocation(cause));
    }

    /** Runs {@code action}, and prepends the file and line number to the message of any BadInputException. */
    <T> T runWithLineContext(Supplier<T> action) {
        try {
            return action.get();
        } catch (BadInputException e) {
            throw new BadInputException(prependLocation(String.valueOf(e.getMessage())), e);
        }
    }
}
