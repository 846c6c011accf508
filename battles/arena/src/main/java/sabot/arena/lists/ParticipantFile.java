package sabot.arena.lists;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Parses the rumble's participant list: one robot name per line, optionally followed by a comma and a download URL,
 * which is ignored. If the file has {@code <pre>} tags, only the text between them is read.
 */
final class ParticipantFile {
    private static final Pattern PRE_TAG = Pattern.compile("(?i)</?pre(?: [^<>]*)?>");
    /** Matches a URL, a file name, or a numeric id of the former robot repository. */
    private static final Pattern LOCATION =
            Pattern.compile("(?i)[\"' ]*(|\\d+(\"?[,;].*)?|[a-z]+:.*|.*\\.(jar|zip))[\"',; ]*");

    /**
     * Spreadsheets may write a semicolon or a tab, which TextLine has replaced with a space. A robot name has at most
     * one space.
     */
    private static final Pattern SEPARATOR = Pattern.compile("[,;]| (?=\"?https?://)|(?<= \\S{1,99}) (?=\\d+$)");

    private ParticipantFile() {}

    /** Returns one line per robot, containing only its name. */
    static List<TextLine> readNames(Path file) {
        List<TextLine> names = new ArrayList<>();
        for (TextLine line : extractPreContent(TextLine.readAll(file))) {
            String[] cells = SEPARATOR.split(line.text(), 2);
            String name = cells[0].replace("\"", "").strip();
            if (name.startsWith("#") || line.text().matches("[\",; ]*|sep=.?")) {
                continue;
            }
            if (name.isEmpty()
                    || (cells.length > 1 && !LOCATION.matcher(cells[1]).matches())) {
                throw line.createError("expected one robot on each line, optionally followed by a comma and its URL");
            }
            names.add(new TextLine(file, line.number(), name));
        }
        return names;
    }

    private static List<TextLine> extractPreContent(List<TextLine> lines) {
        boolean isInsidePre =
                lines.stream().noneMatch(line -> PRE_TAG.matcher(line.text()).find());
        List<TextLine> content = new ArrayList<>();
        for (TextLine line : lines) {
            for (String part : PRE_TAG.splitWithDelimiters(line.text(), -1)) {
                if (PRE_TAG.matcher(part).matches()) {
                    isInsidePre = !part.startsWith("</");
                } else if (isInsidePre) {
                    content.add(new TextLine(line.file(), line.number(), part));
                }
            }
        }
        return content;
    }
}
