package sabot.viewer.recording;

import java.util.List;
import java.util.Locale;
import robocode.BattleResults;
import sabot.engine.ContestantScore;
import sabot.host.Entrant;
import sabot.host.recording.RankedScore;

/**
 * A {@link RankedScore} as a page reads it.
 *
 * @param share the percentage of all points with one decimal, or empty if nobody scored
 */
public record BattleRankingRow(
        int rank,
        int side,
        String name,
        int score,
        String share,
        int survival,
        int survivalBonus,
        int bulletDamage,
        int bulletBonus,
        int ramDamage,
        int ramBonus,
        int firsts,
        int seconds,
        int thirds) {
    /** Returns the ranking of {@code standings}, highest score first. */
    public static List<BattleRankingRow> rankAll(List<ContestantScore> standings, List<Entrant> entrants) {
        return RankedScore.rankAll(standings, entrants).stream()
                .map(BattleRankingRow::from)
                .toList();
    }

    private static BattleRankingRow from(RankedScore row) {
        BattleResults results = row.results();
        return new BattleRankingRow(
                row.rank(),
                row.side(),
                row.name(),
                results.getScore(),
                Double.isNaN(row.sharePercent()) ? "" : String.format(Locale.ROOT, "%.1f", row.sharePercent()),
                results.getSurvival(),
                results.getLastSurvivorBonus(),
                results.getBulletDamage(),
                results.getBulletDamageBonus(),
                results.getRamDamage(),
                results.getRamDamageBonus(),
                results.getFirsts(),
                results.getSeconds(),
                results.getThirds());
    }
}
