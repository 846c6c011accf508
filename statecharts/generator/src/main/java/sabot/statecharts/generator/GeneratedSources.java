package sabot.statecharts.generator;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;

/**
 * The files that are generated from one chart. Immutable.
 *
 * @param binaryName the qualified name of the machine's class
 * @param java the source of that class
 * @param json the chart's structure, which is packaged as a resource beside the class
 * @param chartLinesByComment the line number in the chart for each comment in {@code java}
 */
public record GeneratedSources(String binaryName, String java, String json, Map<String, Integer> chartLinesByComment) {
    /** Returns the path of the class relative to a source root or a jar, without an extension. */
    public String path() {
        return binaryName.replace('.', '/');
    }

    /** Returns the chart line that a line of the Java source was generated from, or 1 if none. Both start at 1. */
    public int chartLine(long javaLine) {
        return java.lines()
                .limit(Math.max(javaLine, 0))
                .map(line -> chartLinesByComment.get(line.strip()))
                .filter(Objects::nonNull)
                .reduce(1, (earlier, later) -> later);
    }

    /**
     * Writes both files below a source root, and returns the path of the Java file.
     *
     * @throws IOException if a file cannot be read or written
     */
    public Path writeTo(Path sourceRoot) throws IOException {
        writeIfChanged(sourceRoot.resolve(path() + ".json"), json);
        return writeIfChanged(sourceRoot.resolve(path() + ".java"), java);
    }

    /** An unchanged file keeps its modification time, so that a build does not compile it again. */
    private static Path writeIfChanged(Path file, String text) throws IOException {
        if (!Files.exists(file) || !Files.readString(file).equals(text)) {
            Files.createDirectories(file.toAbsolutePath().getParent());
            Files.writeString(file, text);
        }
        return file;
    }
}
