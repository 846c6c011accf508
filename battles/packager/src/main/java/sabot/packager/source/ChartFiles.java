package sabot.packager.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sabot.engine.BadInputException;
import sabot.statecharts.generator.GeneratedSources;
import sabot.statecharts.generator.Generator;

/** Finds chart files among Java sources, and generates their classes. */
public final class ChartFiles {
    private ChartFiles() {}

    /**
     * Generates a chart's class.
     *
     * @param packageName the package of the class; if null, that of the source with the chart's name, or else of the
     *     first source in the chart's directory
     */
    public static GeneratedSources generate(Path chart, @Nullable String packageName) throws IOException {
        return SourceFile.readChart(
                        chart, chart.toString(), packageName == null ? inferPackageName(chart) : packageName)
                .generateClass();
    }

    /**
     * Writes a generated class below the source root {@code directory}, and returns its path. Never overwrites a file
     * that was not generated.
     */
    public static Path write(GeneratedSources generated, Path directory) throws IOException {
        Path file = directory.resolve(generated.path() + ".java");
        if (Files.isRegularFile(directory)) {
            throw new BadInputException(directory + " is not a directory");
        }
        if (Files.exists(file) && !Files.readString(file, ISO_8859_1).contains(Generator.NOTICE)) {
            throw new BadInputException(file + " exists and was not generated; move it, or write to another directory");
        }
        return generated.writeTo(directory);
    }

    public static boolean hasChartExtension(Path file) {
        return Generator.EXTENSIONS.contains(SourceFile.getExtension(file));
    }

    /** A Markdown file is a chart only if it contains a state diagram. */
    public static boolean isChart(Path file) {
        return SourceFile.getExtension(file).equals("md")
                ? Generator.containsChart(SourceFile.readText(file, file.toString()))
                : hasChartExtension(file);
    }

    /**
     * Returns whether a build generates a class from {@code file}. Excludes Markdown diagrams that have no owner class.
     */
    public static boolean isBuildInput(Path file) {
        boolean mayBeDocumentation = SourceFile.getExtension(file).equals("md") && !Files.exists(getOwnerPath(file));
        return isChart(file)
                && (!mayBeDocumentation
                        || SourceFile.readText(file, file.toString()).contains("@owner"));
    }

    private static Path getOwnerPath(Path chart) {
        return chart.resolveSibling(SourceFile.getStem(chart) + ".java");
    }

    private static String inferPackageName(Path chart) throws IOException {
        Path owner = getOwnerPath(chart);
        if (Files.isRegularFile(owner)) {
            return SourceFile.readJava(owner, owner.toString()).getSummary().packageName();
        }
        try (Stream<Path> siblings = Files.list(chart.resolveSibling(""))) {
            return siblings.filter(file -> file.toString().endsWith(".java") && Files.isRegularFile(file))
                    .sorted()
                    .findFirst()
                    .map(file -> SourceFile.readJava(file, file.toString())
                            .getSummary()
                            .packageName())
                    .orElse("");
        }
    }
}
