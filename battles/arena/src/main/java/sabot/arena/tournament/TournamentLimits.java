package sabot.arena.tournament;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import sabot.arena.Series;
import sabot.engine.BadInputException;

/**
 * The limits of a tournament, which ends when it reaches any of them. At least one must be non-null.
 *
 * @param seasons the number of seasons, or null to allocate the battles adaptively
 * @param battles the maximum number of battles; stored battles count too, so the ranking is reproducible
 * @param time the duration after which running battles are cancelled
 */
public record TournamentLimits(
        @Nullable Integer seasons,
        @Nullable Integer battles,
        @Nullable Duration time) {
    public static final int DEFAULT_SEASONS = 2;

    public TournamentLimits {
        if (seasons == null && battles == null && time == null) {
            throw new BadInputException("a tournament needs a number of seasons, a number of battles or a time limit");
        }
        Series.checkBattleCount(seasons == null ? 1 : seasons, 1);
        Series.checkBattleCount(1, battles == null ? 1 : battles);
        if (time != null && !time.isPositive()) {
            throw new BadInputException("the time limit of a tournament must be above 0");
        }
    }

    /** Creates limits from optional values. If all are null, the limit is {@link #DEFAULT_SEASONS}. */
    public static TournamentLimits of(@Nullable Integer seasons, @Nullable Integer battles, @Nullable Duration time) {
        return seasons == null && battles == null && time == null
                ? ofSeasons(DEFAULT_SEASONS)
                : new TournamentLimits(seasons, battles, time);
    }

    public static TournamentLimits ofSeasons(int seasons) {
        return new TournamentLimits(seasons, null, null);
    }

    public static TournamentLimits ofBattles(int battles) {
        return new TournamentLimits(null, battles, null);
    }

    public static TournamentLimits ofTime(Duration time) {
        return new TournamentLimits(null, null, time);
    }

    /** Returns these limits with {@code elapsed} subtracted from the time. At least half of the time remains. */
    public TournamentLimits subtractTime(Duration elapsed) {
        if (time == null) {
            return this;
        }
        return new TournamentLimits(seasons, battles, time.minus(Collections.min(List.of(elapsed, time.dividedBy(2)))));
    }

    /** Returns a supplier that is true until {@code time / divisor} has elapsed. */
    BooleanSupplier startTimer(int divisor) {
        long startNanos = System.nanoTime();
        return () ->
                time == null || Duration.ofNanos(System.nanoTime() - startNanos).compareTo(time.dividedBy(divisor)) < 0;
    }

    boolean hasBattleOrTimeLimit() {
        return battles != null || time != null;
    }
}
