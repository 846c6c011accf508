package sabot.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import sabot.common.OutputFiles;
import sabot.engine.BadInputException;

/** The output path of a page. The constructor validates it, so that an invalid path fails before any battle runs. */
public record HtmlOutputFile(Path path) {
    public HtmlOutputFile {
        // This also prevents a typing error such as "--replay MyBot.java" from overwriting a source file.
        if (!path.toString().matches("(?is).*\\.html?")) {
            throw new BadInputException(path + ": the name of a page must end in .html");
        }
        OutputFiles.requireWritable(path);
    }

    /**
     * Returns this path with {@code number} appended to its base name: {@code duel.html} becomes {@code duel-2.html}.
     */
    public HtmlOutputFile withNumberSuffix(int number) {
        return new HtmlOutputFile(Path.of(path.toString().replaceFirst("\\.\\w+$", "-" + number + "$0")));
    }

    /** Renders {@code template} with {@code data} and replaces the file atomically. */
    public void writePage(PageTemplate template, Object data) {
        OutputFiles.writeAtomically(path, template.renderHtml(data).getBytes(UTF_8));
    }
}
