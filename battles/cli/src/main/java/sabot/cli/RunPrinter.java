package sabot.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sabot.cli.output.JsonPrinter;
import sabot.cli.output.OutputFormat;
import sabot.cli.output.Table;
import sabot.engine.ContestantScore;
import sabot.host.Entrant;
import sabot.host.incident.Incident;
import sabot.host.recording.BattleSeries;
import sabot.host.recording.BattleSeries.CompletedBattle;
import sabot.host.recording.ResultRows;

/** Prints each battle of a series as soon as it ends. */
final class RunPrinter implements AutoCloseable {
    private final OutputFormat format;
    private final PrintWriter out;
    private final BattleSeries series;
    private final List<Entrant> entrants;
    private List<ContestantScore> totals = List.of();
    private @Nullable JsonPrinter json;

    RunPrinter(OutputFormat format, PrintWriter out, BattleSeries series) {
        this.format = format;
        this.out = out;
        this.series = series;
        entrants = series.firstPlan().entrants();
    }

    void print(CompletedBattle battle) {
        switch (format) {
            case TABLE -> printTable(battle);
            case CSV -> printCsv(battle);
            case JSON -> printJson(battle);
        }
    }

    @Override
    public void close() {
        if (json != null) {
            json.close();
        }
    }

    private void printTable(CompletedBattle battle) {
        List<ContestantScore> standings = battle.result().standings();
        if (series.battleCount() == 1) {
            BattleRankingTable.create(standings, entrants).print(format, out);
            return;
        }
        out.println("Battle " + battle.index() + ", seed " + battle.plan().seed());
        BattleRankingTable.create(standings, entrants).print(format, out);
        out.println();
        totals = totals.isEmpty() ? standings : ContestantScore.sum(totals, standings);
        if (battle.index() == series.battleCount() - 1) {
            out.println("All " + series.battleCount() + " battles");
            BattleRankingTable.create(totals, entrants).print(format, out);
        }
    }

    private void printCsv(CompletedBattle battle) {
        Table table = createResultTable(battle, true, entrants.stream().anyMatch(Entrant::isTrusted));
        if (battle.index() == 0) {
            table.print(format, out);
        } else {
            table.printCsvRows(out);
        }
    }

    private void printJson(CompletedBattle battle) {
        Table incidents = new Table("robot", "kind", "round", "count", "detail");
        for (Incident incident : battle.result().incidents()) {
            incidents.add(incident.robotName(), incident.kind(), incident.round(), incident.count(), incident.detail());
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("battle", battle.index());
        fields.put("seed", battle.plan().seed());
        fields.put("rounds", battle.plan().settings().rounds());
        fields.put("turns", battle.result().turns());
        fields.put("results", createResultTable(battle, false, true));
        fields.put("incidents", incidents);
        if (json == null) {
            json = JsonPrinter.startArray(out);
        }
        json.add(fields);
    }

    private Table createResultTable(CompletedBattle battle, boolean includesBattleColumn, boolean includesTrustColumn) {
        List<String> columns = new ArrayList<>(ResultRows.COLUMNS);
        if (includesBattleColumn) {
            columns.addFirst("battle");
        }
        if (includesTrustColumn) {
            columns.add("trusted");
        }
        Table table = new Table(columns);
        for (int index = 0; index < entrants.size(); index++) {
            List<Object> row = new ArrayList<>(
                    ResultRows.of(battle.result().standings().get(index).toRoundedResults()));
            if (includesBattleColumn) {
                row.addFirst(battle.index());
            }
            if (includesTrustColumn) {
                row.add(entrants.get(index).isTrusted());
            }
            table.addRow(row);
        }
        return table;
    }
}
