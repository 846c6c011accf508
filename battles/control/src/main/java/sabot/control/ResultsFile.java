package sabot.control;

import java.text.NumberFormat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.sf.robocode.util.StringUtil;
import robocode.BattleResults;
import sabot.engine.ContestantScore;
import sabot.host.recording.TerminalSanitizer;

/** Formats the table that classic's {@code -results} writes, byte for byte. */
final class ResultsFile {
    private static final String HEADINGS = "Robot Name\t    Total Score    \tSurvival\tSurv Bonus\tBullet Dmg\t"
            + "Bullet Bonus\tRam Dmg * 2\tRam Bonus\t 1sts \t 2nds \t 3rds \t";

    private ResultsFile() {}

    static String format(List<ContestantScore> standings, int rounds) {
        // If scores are equal, the later entrant is listed first.
        List<BattleResults> byDescendingScore = standings.stream()
                .map(ContestantScore::toRoundedResults)
                .sorted(Comparator.comparingInt(BattleResults::getScore))
                .toList()
                .reversed();
        double totalScore =
                byDescendingScore.stream().mapToDouble(BattleResults::getScore).sum();
        List<String> lines =
                new ArrayList<>(List.of("Results for " + rounds + (rounds == 1 ? " round" : " rounds"), HEADINGS));
        for (BattleResults result : byDescendingScore) {
            long rank = byDescendingScore.stream()
                    .filter(other -> other.getScore() >= result.getScore())
                    .count();
            lines.add(formatOrdinal(rank) + ": " + formatRow(result, totalScore));
        }
        return StringUtil.toBasicLatin(String.join(System.lineSeparator(), lines) + System.lineSeparator());
    }

    private static String formatRow(BattleResults result, double totalScore) {
        String share = totalScore == 0
                ? ""
                : " (" + NumberFormat.getPercentInstance().format(result.getScore() / totalScore) + ")";
        return Stream.of(
                        TerminalSanitizer.sanitizeLine(result.getTeamLeaderName()),
                        result.getScore() + share,
                        result.getSurvival(),
                        result.getLastSurvivorBonus(),
                        result.getBulletDamage(),
                        result.getBulletDamageBonus(),
                        result.getRamDamage(),
                        result.getRamDamageBonus(),
                        result.getFirsts(),
                        result.getSeconds(),
                        result.getThirds())
                .map(cell -> cell + "\t")
                .collect(Collectors.joining());
    }

    /** As in classic, 111 is "111st". */
    private static String formatOrdinal(long rank) {
        int lastDigit = rank > 10 && rank < 14 ? 0 : (int) (rank % 10);
        return rank + List.of("th", "st", "nd", "rd").get(lastDigit <= 3 ? lastDigit : 0);
    }
}
