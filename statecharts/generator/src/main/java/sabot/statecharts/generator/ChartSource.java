package sabot.statecharts.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The state diagram in a chart file, without the Markdown around it.
 *
 * @param directives the comments that start with {@code @owner} or {@code @attribute}, without the comment marker
 * @param body the lines after the header, stripped of surrounding white space
 */
record ChartSource(SourceLine header, List<SourceLine> directives, List<SourceLine> body) {
    static final int MAX_LINE_LENGTH = 2000;

    private static final Pattern HEADER = Pattern.compile("(?i)stateDiagram(-v2)?\\s*(;|%%.*)?|@startuml\\b.*");
    private static final Pattern CODE_FENCE = Pattern.compile("(```|~~~).*");
    private static final Pattern DIAGRAM_END = Pattern.compile("(?i)(```|~~~).*|@enduml\\b.*");
    private static final Pattern DIRECTIVE = Pattern.compile("(?i)(?:%%|')\\s*(@(?:owner|attribute)\\b.*)");

    static boolean containsHeader(String text) {
        return text.lines().anyMatch(line -> HEADER.matcher(normalizeLine(line)).matches());
    }

    static ChartSource parse(String file, String text) {
        List<SourceLine> lines = new ArrayList<>();
        text.lines().forEach(line -> lines.add(new SourceLine(file, lines.size() + 1, normalizeLine(line))));
        List<SourceLine> headers =
                lines.stream().filter(line -> matches(HEADER, line)).toList();
        if (headers.isEmpty()) {
            throw new SourceLine(file, 1, "")
                    .createError("no state diagram found; one starts with stateDiagram-v2 or @startuml");
        }
        if (headers.size() > 1) {
            throw headers.get(1).createError("a second diagram; a file may contain only one chart");
        }
        SourceLine header = headers.getFirst();
        List<SourceLine> preamble = lines.subList(0, header.number()).reversed().stream()
                .takeWhile(line -> !matches(CODE_FENCE, line))
                .toList()
                .reversed();
        List<SourceLine> body = lines.subList(header.number(), lines.size()).stream()
                .takeWhile(line -> !matches(DIAGRAM_END, line))
                .toList();
        body.forEach(ChartSource::checkLength);
        List<SourceLine> directives = Stream.concat(preamble.stream(), body.stream())
                .flatMap(ChartSource::extractDirective)
                .toList();
        return new ChartSource(header, directives, body);
    }

    static void checkLength(SourceLine line) {
        if (line.text().length() > MAX_LINE_LENGTH) {
            throw line.createError("a line may have at most " + MAX_LINE_LENGTH + " characters");
        }
    }

    Diagram parseDiagram() {
        return header.text().startsWith("@") ? PlantUmlParser.parse(this) : MermaidParser.parse(this);
    }

    private static Stream<SourceLine> extractDirective(SourceLine line) {
        Matcher directive = DIRECTIVE.matcher(line.text());
        return directive.matches() ? Stream.of(line.withText(directive.group(1))) : Stream.empty();
    }

    private static boolean matches(Pattern pattern, SourceLine line) {
        return pattern.matcher(line.text()).matches();
    }

    /**
     * Replaces byte order marks, which editors add, and no-break spaces, which text from a web page contains, with
     * spaces, and strips {@code line}.
     */
    private static String normalizeLine(String line) {
        return line.replace('\uFEFF', ' ').replace('\u00A0', ' ').strip();
    }
}
