package sabot.cli;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import sabot.arena.stats.ConfidenceInterval;
import sabot.cli.output.Table;
import sabot.host.recording.TerminalSanitizer;

/** Formats scores and confidence intervals for the measuring commands. */
final class ScoreFormatter {
    static final String INTERVAL_HEADER = "95 % interval";

    private ScoreFormatter() {}

    /** Returns the five standard column names, followed by {@code extra}. */
    static List<String> createColumnNames(String... extra) {
        List<String> columns = new ArrayList<>(List.of("name", "score", "low", "high", "battles"));
        columns.addAll(List.of(extra));
        return columns;
    }

    static List<@Nullable Object> createCells(
            String name, ConfidenceInterval score, int battles, @Nullable Object... extra) {
        List<@Nullable Object> cells = new ArrayList<@Nullable Object>(Arrays.asList(
                name, roundForData(score.value()), roundForData(score.low()), roundForData(score.high()), battles));
        cells.addAll(Arrays.asList(extra));
        return cells;
    }

    static @Nullable BigDecimal roundForData(double value) {
        return Table.roundToDecimals(value, 4);
    }

    static @Nullable BigDecimal roundForDisplay(double value) {
        return Table.roundToDecimals(value, 2);
    }

    static String formatInterval(ConfidenceInterval interval) {
        return interval.hasBounds()
                ? String.format(Locale.ROOT, "%6.2f to %6.2f", interval.low(), interval.high())
                : "too few battles";
    }

    static void printHeading(String text, PrintWriter out) {
        out.println(TerminalSanitizer.sanitizeLine(text));
        out.println();
    }
}
