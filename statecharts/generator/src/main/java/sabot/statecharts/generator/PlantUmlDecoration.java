package sabot.statecharts.generator;

import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognizes the PlantUML statements that affect only the rendering: notes, titles, styles and data boxes. */
final class PlantUmlDecoration {
    private record Block(Pattern start, Pattern end) {
        Block(String start, String end) {
            this(compile(start), compile(end));
        }
    }

    private static final String ALIGNMENT = "(?:(?:left|right|center)\\s*)?";
    private static final String NOTE_HEAD =
            "note\\s+(?:left|right|top|bottom|on|of|as)\\b(?:" + PlantUmlParser.COLOR + "|[^:{])*+";

    private static final List<Block> BLOCKS = List.of(
            new Block(NOTE_HEAD, "end\\s?note"),
            new Block(NOTE_HEAD + "\\{", "}"),
            new Block("title", "end\\s?title"),
            new Block("caption", "end\\s?caption"),
            new Block(ALIGNMENT + "header", "end\\s?header"),
            new Block(ALIGNMENT + "footer", "end\\s?footer"),
            new Block("legend(?:\\s+(?:left|right|top|bottom|center)){0,2}", "end\\s?legend"),
            new Block("<style>(?!.*</style>).*", ".*</style>"),
            new Block("sprite\\s.*<svg\\b(?!.*</svg>).*", ".*</svg>"));
    private static final Pattern BRACE_BLOCK = compile("(?:skinparam|sprite|json|map)\\b.*\\{");
    private static final Pattern SINGLE_LINE = compile("(?:left to right|top to bottom) direction|rotate|<style>.*"
            + "|(?:note|title|caption|legend|mainframe|scale|page|minwidth|skin|skinparam|skinparamlocked|sprite|url"
            + "|json|show|restore)\\s.*|" + ALIGNMENT + "(?:header|footer)[\\s:].*"
            + "|hide\\s+(?:\\S+\\s+)?(?:description|members?|fields?|attributes?|methods?|circles?|stereotypes?|footbox)"
            + "|\\w+\\s*\\.\\.+\\s*\\w+");
    private static final Pattern NAMED_BOX =
            compile("(?:note|json|map)\\s+(?:\".*\"\\s+)?as\\s+(\\w+).*|(?:json|map)\\s+(\\w+).*");
    private static final Pattern QUOTED_TEXT = compile("\"[^\"]*\"");

    private final Set<String> boxNames = new HashSet<>();

    /** Returns whether {@code line} is decoration. If it starts a block, consumes the rest from {@code nextLines}. */
    boolean skip(SourceLine line, Iterator<SourceLine> nextLines) {
        Matcher box = NAMED_BOX.matcher(line.text());
        if (box.matches()) {
            boxNames.add(box.group(1) != null ? box.group(1) : box.group(2));
        }
        for (Block block : BLOCKS) {
            if (block.start.matcher(line.text()).matches()) {
                String text;
                do {
                    text = readBlockLine(line, nextLines);
                } while (!block.end.matcher(text).matches());
                return true;
            }
        }
        if (BRACE_BLOCK.matcher(line.text()).matches()) {
            for (int depth = 1; depth > 0; ) {
                String text =
                        QUOTED_TEXT.matcher(readBlockLine(line, nextLines)).replaceAll("");
                depth += text.replace("}", "").length() - text.replace("{", "").length();
            }
            return true;
        }
        return SINGLE_LINE.matcher(line.text()).matches();
    }

    /** Returns whether {@code name} is a floating note or a data box. An arrow to or from one is decoration too. */
    boolean isBoxName(String name) {
        return boxNames.contains(name);
    }

    private static String readBlockLine(SourceLine start, Iterator<SourceLine> nextLines) {
        if (!nextLines.hasNext()) {
            throw start.createUnclosedError();
        }
        return nextLines.next().text();
    }

    private static Pattern compile(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }
}
