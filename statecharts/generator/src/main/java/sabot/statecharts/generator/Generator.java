package sabot.statecharts.generator;

import java.util.List;
import javax.lang.model.SourceVersion;

/** Compiles the chart {@code MyBot.mmd} to the class {@code MyBotChart}, whose owner is {@code MyBot}. Thread-safe. */
public final class Generator {
    /** The extensions of chart files. A Markdown file is a chart only if {@link #containsChart} is true for it. */
    public static final List<String> EXTENSIONS = List.of("mmd", "mermaid", "puml", "plantuml", "md");

    /** The suffix that turns a chart's file name into its class name. */
    public static final String CLASS_SUFFIX = "Chart";

    /** The text that identifies a source file as generated. */
    public static final String NOTICE = "Generated: edit the chart, not this file.";

    private Generator() {}

    /** Returns whether {@code text} has the header line of a Mermaid state diagram or of a PlantUML diagram. */
    public static boolean containsChart(String text) {
        return ChartSource.containsHeader(text);
    }

    /**
     * Parses and validates a chart, and generates its sources.
     *
     * @param file the chart's path, for error messages
     * @param name the file's name without directory or extension
     * @param packageName the owner's package, or an empty string for the default package
     * @param text the file's content
     * @throws ChartException if {@code name}, {@code packageName} or the chart is invalid
     */
    public static GeneratedSources generate(String file, String name, String packageName, String text) {
        if (!SourceVersion.isName(name) || name.contains(".")) {
            throw new ChartException(file + ": the file name must be a class name, such as MyBot.mmd");
        }
        if (!packageName.isEmpty() && !SourceVersion.isName(packageName)) {
            throw new ChartException(file + ": \"" + packageName + "\" is not a package name");
        }
        ChartSource source = ChartSource.parse(file, text);
        Directives directives = Directives.parse(source.directives(), name);
        Chart chart = ChartBuilder.build(source.parseDiagram(), directives);
        ChartValidator.validate(chart);
        String className = name + CLASS_SUFFIX;
        JavaWriter writer = new JavaWriter(chart, packageName, className);
        String java = writer.writeSource();
        String binaryName = packageName.isEmpty() ? className : packageName + "." + className;
        return new GeneratedSources(binaryName, java, JsonWriter.writeChart(chart), writer.getChartLinesByComment());
    }
}
