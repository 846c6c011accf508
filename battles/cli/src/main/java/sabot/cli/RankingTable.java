package sabot.cli;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sabot.arena.Contestant;
import sabot.arena.ranking.Ranking;
import sabot.arena.ranking.RankingEntry;
import sabot.cli.output.OutputFormat;
import sabot.cli.output.Table;
import sabot.common.WeightClass;

/** Prints a ranking, with the code size of each contestant that is in {@code codeSizes}. */
record RankingTable(Ranking ranking, String heading, Map<Contestant, Long> codeSizes) {
    void print(OutputFormat format, PrintWriter out) {
        if (format == OutputFormat.TABLE) {
            ScoreFormatter.printHeading(
                    heading + "; " + BatchProgressReporter.formatBattleCount(ranking.battleCount())
                            + ", scored as LiteRumble does",
                    out);
        }
        (format == OutputFormat.TABLE ? createDisplayTable() : createDataTable()).print(format, out);
    }

    private Table createDisplayTable() {
        Table table = new Table(
                "#",
                "Name",
                "APS",
                ScoreFormatter.INTERVAL_HEADER,
                "PWIN",
                "ANPP",
                "Vote",
                "Survival",
                "Pairings",
                "Battles",
                codeSizes.isEmpty() ? "" : "Code",
                codeSizes.isEmpty() ? "" : "Class");
        int[] ranks = ranking.computeRanks();
        for (int i = 0; i < ranks.length; i++) {
            RankingEntry entry = ranking.entries().get(i);
            Long codeSize = codeSizes.get(entry.contestant());
            table.add(
                    ranks[i],
                    entry.contestant().label(),
                    ScoreFormatter.roundForDisplay(entry.aps().value()),
                    ScoreFormatter.formatInterval(entry.getApsInterval()),
                    ScoreFormatter.roundForDisplay(entry.pwin()),
                    ScoreFormatter.roundForDisplay(entry.anpp()),
                    ScoreFormatter.roundForDisplay(entry.vote()),
                    ScoreFormatter.roundForDisplay(entry.survival()),
                    entry.pairings().size(),
                    entry.battleCount(),
                    codeSize,
                    formatWeightClass(codeSize));
        }
        return table;
    }

    private Table createDataTable() {
        Table table = new Table(
                ScoreFormatter.createColumnNames("pwin", "anpp", "vote", "survival", "pairings", "codesize", "class"));
        for (RankingEntry entry : ranking.entries()) {
            Long codeSize = codeSizes.get(entry.contestant());
            table.addRow(ScoreFormatter.createCells(
                    entry.contestant().label(),
                    entry.getApsInterval(),
                    entry.battleCount(),
                    ScoreFormatter.roundForData(entry.pwin()),
                    ScoreFormatter.roundForData(entry.anpp()),
                    ScoreFormatter.roundForData(entry.vote()),
                    ScoreFormatter.roundForData(entry.survival()),
                    entry.pairings().size(),
                    codeSize,
                    formatWeightClass(codeSize)));
        }
        return table;
    }

    private static @Nullable String formatWeightClass(@Nullable Long codeSize) {
        return codeSize == null ? null : WeightClass.of(codeSize).name().toLowerCase(Locale.ROOT);
    }
}
