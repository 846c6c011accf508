package sabot.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sabot.cli.output.Table;
import sabot.engine.ContestantScore;
import sabot.host.Entrant;
import sabot.host.recording.RankedScore;
import sabot.host.recording.ResultRows;

/** The ranking of a battle, as {@code run} and {@code play} print it. */
final class BattleRankingTable {
    private static final List<String> HEADINGS = List.of(
            "Rank",
            "Robot",
            "Score",
            "%",
            "Survival",
            "Bonus",
            "Bullets",
            "Bonus",
            "Ramming",
            "Bonus",
            "1sts",
            "2nds",
            "3rds");

    private BattleRankingTable() {}

    static Table create(List<ContestantScore> standings, List<Entrant> entrants) {
        Table table = new Table(HEADINGS);
        for (RankedScore score : RankedScore.rankAll(standings, entrants)) {
            List<@Nullable Object> row = new ArrayList<>(ResultRows.of(score.results()));
            row.set(0, score.name());
            row.add(2, Table.roundToDecimals(score.sharePercent(), 1));
            row.addFirst(score.rank());
            table.addRow(row);
        }
        return table;
    }
}
