package sabot.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sabot.arena.challenge.Comparison;
import sabot.arena.challenge.Comparison.Row;
import sabot.arena.setup.ChallengeSetup;
import sabot.arena.stats.SequentialTest.Verdict;
import sabot.cli.output.JsonPrinter;
import sabot.cli.output.OutputFormat;
import sabot.cli.output.Table;

/**
 * Prints the results of {@code sabot compare}.
 *
 * @param botNames the command's arguments, of which the last is the baseline
 * @param results one per variant
 */
record ComparisonPrinter(ChallengeSetup setup, List<String> botNames, double margin, List<Comparison.Result> results) {
    void print(OutputFormat format, PrintWriter out) {
        switch (format) {
            case TABLE -> {
                IntStream.range(0, results.size()).forEach(variantIndex -> printDetails(variantIndex, out));
                if (hasSeveralVariants()) {
                    printSummary(out);
                }
            }
            case CSV -> {
                Table table = createDataTable();
                IntStream.range(0, results.size())
                        .forEach(variantIndex -> addDataRows(table, variantIndex, listRows(variantIndex)));
                table.print(format, out);
            }
            case JSON -> {
                List<Map<String, Object>> variants = IntStream.range(0, results.size())
                        .mapToObj(this::createJson)
                        .toList();
                JsonPrinter.print(hasSeveralVariants() ? Map.of("variants", variants) : variants.getFirst(), out);
            }
        }
    }

    private boolean hasSeveralVariants() {
        return results.size() > 1;
    }

    /** Returns the label that the user gave to a bot, or else the argument itself. */
    private String getBotName(int botIndex) {
        String label = setup.bots().get(botIndex).label();
        return botNames.get(botIndex).startsWith(label + "=") ? label : botNames.get(botIndex);
    }

    private List<Row> listRows(int variantIndex) {
        List<Row> rows = new ArrayList<>(results.get(variantIndex).opponents());
        rows.add(results.get(variantIndex).overall());
        return rows;
    }

    private Map<String, Object> createJson(int variantIndex) {
        Comparison.Result result = results.get(variantIndex);
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("a", getBotName(variantIndex));
        json.put("b", getBotName(results.size()));
        json.put("terms", setup.describe());
        json.put("margin", margin);
        json.put("verdict", formatVerdict(result.verdict()));
        json.put("opponents", addDataRows(createDataTable(), variantIndex, result.opponents()));
        json.put(
                "overall",
                addDataRows(createDataTable(), variantIndex, List.of(result.overall()))
                        .toMaps()
                        .getFirst());
        return json;
    }

    private Table createDataTable() {
        List<String> columns = new ArrayList<>(
                List.of("name", "difference", "low", "high", "battles", "a", "b", "contribution", "verdict"));
        if (hasSeveralVariants()) {
            columns.add("variant");
        }
        return new Table(columns);
    }

    private Table addDataRows(Table table, int variantIndex, List<Row> rows) {
        Comparison.Result result = results.get(variantIndex);
        for (Row row : rows) {
            List<@Nullable Object> cells = ScoreFormatter.createCells(
                    row.name(),
                    row.difference(),
                    row.battles(),
                    ScoreFormatter.roundForData(row.scoreA()),
                    ScoreFormatter.roundForData(row.scoreB()),
                    ScoreFormatter.roundForData(row.contribution()),
                    row.equals(result.overall()) ? formatVerdict(result.verdict()) : null);
            if (hasSeveralVariants()) {
                cells.add(getBotName(variantIndex));
            }
            table.addRow(cells);
        }
        return table;
    }

    private void printDetails(int variantIndex, PrintWriter out) {
        ScoreFormatter.printHeading(
                "A is " + getBotName(variantIndex) + " and B is " + getBotName(results.size()) + ". "
                        + setup.describe(),
                out);
        Table table =
                new Table("Opponent", "A", "B", "A - B", ScoreFormatter.INTERVAL_HEADER, "Part of overall", "Battles");
        listRows(variantIndex)
                .forEach(row ->
                        addDisplayRow(table, row.name(), row, ScoreFormatter.roundForDisplay(row.contribution())));
        table.print(OutputFormat.TABLE, out);
        out.println();
        out.println(describeVerdict(results.get(variantIndex).verdict()));
        if (hasSeveralVariants()) {
            out.println();
        }
    }

    private void printSummary(PrintWriter out) {
        ScoreFormatter.printHeading(
                "All variants against " + getBotName(results.size()) + "; the intervals are simultaneous", out);
        Table table = new Table(
                "Variant", "Score", "Baseline", "Difference", ScoreFormatter.INTERVAL_HEADER, "Verdict", "Battles");
        for (int variantIndex = 0; variantIndex < results.size(); variantIndex++) {
            Comparison.Result result = results.get(variantIndex);
            addDisplayRow(table, getBotName(variantIndex), result.overall(), formatVerdict(result.verdict()));
        }
        table.print(OutputFormat.TABLE, out);
    }

    private static void addDisplayRow(Table table, String name, Row row, @Nullable Object detail) {
        table.add(
                name,
                ScoreFormatter.roundForDisplay(row.scoreA()),
                ScoreFormatter.roundForDisplay(row.scoreB()),
                ScoreFormatter.roundForDisplay(row.difference().value()),
                ScoreFormatter.formatInterval(row.difference()),
                detail,
                row.battles());
    }

    private static String formatVerdict(Verdict verdict) {
        return verdict.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private String describeVerdict(Verdict verdict) {
        return switch (verdict) {
            case STRONGER -> "A is stronger than B.";
            case WEAKER -> "A is weaker than B.";
            case WITHIN_MARGIN -> "A is within the margin of B: they differ by less than " + margin + ".";
            case UNDECIDED -> "Undecided. Run it again with a higher --max-battles to continue, or widen --margin.";
        };
    }
}
