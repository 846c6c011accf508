package sabot.arena.challenge;

import java.util.Locale;
import sabot.arena.stats.ConfidenceInterval;

/**
 * The position that a bot would have in a {@link RumbleRanking}. Ranks count from 1.
 *
 * @param aps the estimated APS against all robots of that ranking, with its 95 % interval
 * @param bestRank the rank at the upper bound of {@code aps}, or {@code rank} if there is no interval
 * @param worstRank the rank at the lower bound of {@code aps}, or {@code rank} if there is no interval
 * @param robotCount the size of the ranking, the bot included
 */
public record RankEstimate(ConfidenceInterval aps, int rank, int bestRank, int worstRank, int robotCount) {
    static RankEstimate of(ConfidenceInterval aps, RumbleRanking rankingWithoutBot) {
        return new RankEstimate(
                aps,
                rankingWithoutBot.computeRank(aps.value()),
                rankingWithoutBot.computeRank(aps.hasBounds() ? aps.high() : aps.value()),
                rankingWithoutBot.computeRank(aps.hasBounds() ? aps.low() : aps.value()),
                rankingWithoutBot.apsByName().size() + 1);
    }

    String describe() {
        return String.format(
                Locale.ROOT,
                "Estimated rank: %d of %d%s, with an APS of %.2f.",
                rank,
                robotCount,
                aps.hasBounds() ? " (95 % interval: " + bestRank + " to " + worstRank + ")" : "",
                aps.value());
    }
}
