package sabot.cli;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sabot.arena.analysis.Analysis;
import sabot.arena.analysis.AnalysisTable;
import sabot.arena.analysis.AnalyzedBattle;
import sabot.arena.analysis.Distribution;
import sabot.arena.analysis.Finding;
import sabot.arena.analysis.Matchup;
import sabot.arena.analysis.MatchupStatistics;
import sabot.arena.analysis.Metric;
import sabot.cli.output.JsonPrinter;
import sabot.cli.output.OutputFormat;
import sabot.cli.output.Table;
import sabot.host.recording.TerminalSanitizer;
import sabot.viewer.HtmlOutputFile;
import sabot.viewer.report.AnalysisPage;

/** Prints the results of {@code sabot analyze}. */
final class AnalysisPrinter {
    private static final int MAX_METHOD_COUNT = 15;

    private final Analysis analysis;
    private final PrintWriter out;

    AnalysisPrinter(Analysis analysis, PrintWriter out) {
        this.analysis = analysis;
        this.out = out;
    }

    Table createTable(AnalysisTable source) {
        Table table = new Table(source.getColumns());
        source.createRows(analysis).forEach(table::addRow);
        return table;
    }

    void printJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put(
                "battles",
                analysis.getBattles().stream().map(AnalyzedBattle::id).toList());
        for (AnalysisTable table : AnalysisTable.values()) {
            json.put(table.getKey(), createTable(table));
        }
        JsonPrinter.print(json, out);
    }

    /** Prints the details of a single matchup, or a row for each of several, and ends with the top findings. */
    void printOverview(@Nullable HtmlOutputFile page) {
        List<Matchup> matchups = analysis.getMatchups();
        if (matchups.size() == 1) {
            printSummary(matchups.getFirst());
            printDistances(matchups.getFirst());
            printRounds(matchups.getFirst());
            printStates(matchups.getFirst());
        } else {
            printMatchups(matchups);
        }
        printProfile();
        printFindings(page);
    }

    private void printSummary(Matchup matchup) {
        List<String> columns = AnalysisTable.SUMMARY.getColumns();
        List<List<@Nullable Object>> rows = AnalysisTable.SUMMARY.createRows(analysis);
        Table table = new Table(
                "",
                TerminalSanitizer.sanitizeLine(matchup.robot()),
                TerminalSanitizer.sanitizeLine(matchup.opponent()));
        for (int index = columns.indexOf("rounds"); index < columns.size(); index++) {
            String name = Character.toUpperCase(columns.get(index).charAt(0))
                    + columns.get(index).substring(1).replace('_', ' ');
            Object robotValue = rows.getFirst().get(index);
            Object opponentValue = rows.getLast().get(index);
            if (name.equals("Hit rate") || name.equals("Radar coverage")) {
                table.add(name + " %", toPercentage(robotValue), toPercentage(opponentValue));
            } else {
                table.add(name, robotValue, opponentValue);
            }
        }
        table.print(OutputFormat.TABLE, out);
    }

    private void printDistances(Matchup matchup) {
        Table table = new Table("Distance", "Shots", "Hit %", "Their shots", "Their hit %");
        int binCount = Math.max(
                matchup.robotStatistics().getBinCount(Distribution.SHOTS_BY_DISTANCE),
                matchup.opponentStatistics().getBinCount(Distribution.SHOTS_BY_DISTANCE));
        for (int bin = 0; bin < binCount; bin++) {
            List<@Nullable Object> cells = new ArrayList<>();
            cells.add(bin * Distribution.DISTANCE_BIN_WIDTH + " to " + (bin + 1) * Distribution.DISTANCE_BIN_WIDTH);
            for (MatchupStatistics statistics : List.of(matchup.robotStatistics(), matchup.opponentStatistics())) {
                double shotCount = statistics.getSum(Distribution.SHOTS_BY_DISTANCE, bin);
                cells.add((long) shotCount);
                cells.add(toPercentage(statistics.getSum(Distribution.HITS_BY_DISTANCE, bin) / shotCount));
            }
            table.addRow(cells);
        }
        printSection(table);
    }

    private void printRounds(Matchup matchup) {
        Table table = new Table("Round", "Score", "Hit %", "Their score", "Their hit %");
        for (int round = 0; round < matchup.robotStatistics().getBinCount(Distribution.SCORE_BY_ROUND); round++) {
            List<@Nullable Object> cells = new ArrayList<>();
            cells.add(round + 1);
            for (MatchupStatistics statistics : List.of(matchup.robotStatistics(), matchup.opponentStatistics())) {
                cells.add(Math.round(statistics.getSum(Distribution.SCORE_BY_ROUND, round)));
                cells.add(toPercentage(statistics.getSum(Distribution.HITS_BY_ROUND, round)
                        / statistics.getSum(Distribution.SHOTS_BY_ROUND, round)));
            }
            table.addRow(cells);
        }
        printSection(table);
    }

    private void printStates(Matchup matchup) {
        Table table = new Table("Robot", "State", "Turns", "Time %");
        for (Matchup side : List.of(matchup, matchup.swapSides())) {
            MatchupStatistics statistics = side.robotStatistics();
            statistics
                    .getTurnsByState()
                    .forEach((state, turnCount) -> table.add(
                            side.robot(),
                            state,
                            turnCount,
                            toPercentage(turnCount / statistics.getSum(Metric.ACTIVE_TURNS))));
        }
        if (!table.toMaps().isEmpty()) {
            printSection(table);
        }
    }

    private void printMatchups(List<Matchup> matchups) {
        Table table =
                new Table("Robot", "Opponent", "Score %", "Hit %", "Their hit %", "Power", "Distance", "Wall hits");
        for (Matchup matchup : matchups) {
            MatchupStatistics statistics = matchup.robotStatistics();
            table.add(
                    matchup.robot(),
                    matchup.opponent(),
                    Table.roundToDecimals(matchup.getScorePercentage(), 2),
                    toPercentage(statistics.getHitRate()),
                    toPercentage(matchup.opponentStatistics().getHitRate()),
                    Table.roundToDecimals(statistics.getMeanPower(), 2),
                    Table.roundToDecimals(statistics.getMeanDistance(), 0),
                    (long) statistics.getSum(Metric.WALL_HITS));
        }
        table.print(OutputFormat.TABLE, out);
        out.println("\n--table NAME prints more, as listed in 'sabot analyze --help'.");
    }

    private void printProfile() {
        List<Map<String, @Nullable Object>> rows =
                createTable(AnalysisTable.PROFILE).toMaps();
        Table table = new Table("Self %", "Total %", "Instructions", "Method");
        rows.stream()
                .limit(MAX_METHOD_COUNT)
                .forEach(row -> table.add(
                        toPercentage(row.get("self_share")),
                        toPercentage(row.get("total_share")),
                        row.get("self_work"),
                        row.get("method")));
        if (!rows.isEmpty()) {
            printSection(table);
        }
    }

    private void printFindings(@Nullable HtmlOutputFile page) {
        List<Finding> findings = analysis.getFindings().stream()
                .limit(AnalysisPage.TOP_FINDING_COUNT)
                .toList();
        out.println(
                findings.isEmpty()
                        ? "\nThe bot loses no points."
                        : "\nWhere the points go, as a share of both robots' points:");
        for (Finding finding : findings) {
            String id = finding.battle().id();
            String replay = page == null
                    ? "sabot replay " + id + ", then open " + id + ".html"
                    : AnalysisPage.getReplayFile(page, finding.battle()).path().toString();
            out.println(TerminalSanitizer.sanitizeIndentedLine(String.format(
                    Locale.ROOT,
                    "%5.1f %%  %s against %s: %s",
                    finding.percentage(),
                    finding.robot(),
                    finding.opponent(),
                    finding.situation())));
            out.println(" ".repeat(9) + TerminalSanitizer.sanitizeLine(replay + AnalysisPage.createFragment(finding)));
        }
        out.flush();
    }

    private void printSection(Table table) {
        out.println();
        table.print(OutputFormat.TABLE, out);
    }

    private static @Nullable BigDecimal toPercentage(@Nullable Object ratio) {
        return ratio instanceof Number number ? Table.roundToDecimals(100 * number.doubleValue(), 1) : null;
    }
}
