package sabot.packager.source;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import sabot.common.InputFiles;
import sabot.engine.BadInputException;
import sabot.statecharts.generator.ChartException;
import sabot.statecharts.generator.GeneratedSources;
import sabot.statecharts.generator.Generator;

/** A Java source or a chart, as it was when it was read. Instances are compared by identity. */
public final class SourceFile {
    /** The maximum size of a source or chart, in bytes. */
    public static final int MAX_BYTES = 8 << 20;

    private final Path path;
    private final String displayPath;
    private final String text;
    private final SourceSummary summary;

    private SourceFile(Path path, String displayPath, String text, SourceSummary summary) {
        this.path = path;
        this.displayPath = displayPath;
        this.text = text;
        this.summary = summary;
    }

    /**
     * Reads a Java source.
     *
     * @param displayPath names the file in messages
     * @throws BadInputException if the file is unreadable, is not text, or exceeds {@link #MAX_BYTES}
     */
    public static SourceFile readJava(Path path, String displayPath) {
        String text = readText(path, displayPath);
        return new SourceFile(path, displayPath, text, SourceSummarizer.summarize(text));
    }

    /** Reads a chart whose generated class belongs to {@code packageName}. Throws as {@link #readJava} does. */
    public static SourceFile readChart(Path path, String displayPath, String packageName) {
        var type = new TypeDeclaration(getStem(path) + Generator.CLASS_SUFFIX, true, true, List.of(), 1);
        String text = readText(path, displayPath);
        Set<String> names = SourceSummarizer.summarize(text).names();
        return new SourceFile(
                path,
                displayPath,
                text,
                new SourceSummary(packageName, List.of(), List.of(type), names, Set.of(), true, false, false));
    }

    /** Reads UTF-8 text. Throws as {@link #readJava} does. */
    public static String readText(Path path, String displayPath) {
        try {
            return InputFiles.readText(path, MAX_BYTES);
        } catch (BadInputException e) {
            throw new BadInputException(String.valueOf(e.getMessage()).replace(path.toString(), displayPath), e);
        }
    }

    /** Returns the file name of {@code path} up to its last dot. */
    public static String getStem(Path path) {
        String name = String.valueOf(path.getFileName());
        return name.lastIndexOf('.') < 0 ? name : name.substring(0, name.lastIndexOf('.'));
    }

    /** Returns the lower-case file name extension of {@code path}, without the dot; empty if there is none. */
    public static String getExtension(Path path) {
        String name = String.valueOf(path.getFileName());
        return name.lastIndexOf('.') < 0
                ? ""
                : name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    public Path getPath() {
        return path;
    }

    public String getDisplayPath() {
        return displayPath;
    }

    public String getText() {
        return text;
    }

    public SourceSummary getSummary() {
        return summary;
    }

    public boolean isChart() {
        return ChartFiles.hasChartExtension(path);
    }

    /** Returns the binary name that the type {@code simpleName} has in this file's package. */
    public String qualify(String simpleName) {
        return summary.packageName().isEmpty() ? simpleName : summary.packageName() + "." + simpleName;
    }

    /** Returns the package's directory in a jar, with a trailing slash; empty for the default package. */
    public String getPackagePath() {
        return qualify("").replace('.', '/');
    }

    /**
     * Generates this chart's class.
     *
     * @throws BadInputException if the chart is invalid
     */
    public GeneratedSources generateClass() {
        try {
            return Generator.generate(displayPath, getStem(path), summary.packageName(), text);
        } catch (ChartException e) {
            throw new BadInputException(String.valueOf(e.getMessage()), e);
        }
    }
}
