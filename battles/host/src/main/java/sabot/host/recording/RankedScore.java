package sabot.host.recording;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import robocode.BattleResults;
import sabot.engine.ContestantScore;
import sabot.host.Entrant;

/**
 * One row of a battle's ranking, as commands and pages show it.
 *
 * @param rank from 1; as in classic, contestants with equal rounded scores share the worse rank
 * @param side the contestant's zero-based index in entry order
 * @param name the contestant's name, followed by {@code [trusted]} if it ran outside the sandbox
 * @param sharePercent the contestant's share of all points, from 0 to 100; NaN if nobody scored
 */
public record RankedScore(int rank, int side, String name, BattleResults results, double sharePercent) {
    /** Returns the rows of {@code standings}, highest score first. Both arguments are in entry order. */
    public static List<RankedScore> rankAll(List<ContestantScore> standings, List<Entrant> entrants) {
        List<BattleResults> results =
                standings.stream().map(ContestantScore::toRoundedResults).toList();
        double scoreSum = results.stream().mapToDouble(BattleResults::getScore).sum();
        return IntStream.range(0, results.size())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        side -> -standings.get(side).score().total()))
                .map(side -> {
                    int score = results.get(side).getScore();
                    int rank = (int) results.stream()
                            .filter(other -> other.getScore() >= score)
                            .count();
                    String name =
                            standings.get(side).name() + (entrants.get(side).isTrusted() ? " [trusted]" : "");
                    return new RankedScore(rank, side, name, results.get(side), 100.0 * score / scoreSum);
                })
                .toList();
    }
}
