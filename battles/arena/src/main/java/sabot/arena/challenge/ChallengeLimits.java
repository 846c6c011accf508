package sabot.arena.challenge;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import sabot.arena.Series;
import sabot.engine.BadInputException;
import sabot.engine.RangeCheck;

/**
 * The limits of a challenge, each of which is optional. Under a limit, opponents are played in a random order that
 * depends only on the seed and their labels, and the overall score is an estimate for the whole field.
 *
 * @param sampleSize the maximum number of opponents, at least 1
 * @param battles the maximum number of battles; stored battles count too, so the result is reproducible
 * @param time the duration after which the running battles are cancelled
 */
public record ChallengeLimits(
        @Nullable Integer sampleSize,
        @Nullable Integer battles,
        @Nullable Duration time) {
    public static final ChallengeLimits NONE = new ChallengeLimits(null, null, null);
    public static final int DEFAULT_SEASONS = 5;

    public ChallengeLimits {
        if (sampleSize != null) {
            RangeCheck.requireRange("the sample size", sampleSize, 1, Series.MAX_BATTLES);
        }
        if (battles != null) {
            Series.checkBattleCount(1, battles);
        }
        if (time != null && !time.isPositive()) {
            throw new BadInputException("the time limit of a challenge must be above 0");
        }
    }

    /** Returns the seasons of a challenge that does not set them: unlimited under a battle or time limit, 1 for a sample. */
    public int getDefaultSeasons() {
        if (hasBattleOrTimeLimit()) {
            return Series.MAX_BATTLES;
        }
        return sampleSize == null ? DEFAULT_SEASONS : 1;
    }

    boolean hasBattleOrTimeLimit() {
        return battles != null || time != null;
    }
}
