package sabot.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sabot.arena.challenge.Challenge;
import sabot.arena.challenge.ChallengeLimits;
import sabot.arena.challenge.RumbleRanking;
import sabot.arena.setup.ChallengeSetup;

/** The options that set how many battles a challenge has. */
final class SeasonOptions {
    @Option(
            names = "--seasons",
            paramLabel = "N",
            description = "Battles against each opponent (default: 5; 1 with --sample; unlimited under a limit below).")
    @Nullable
    Integer seasons;

    @Option(names = "--sample", paramLabel = "N", description = "Estimates the overall score from N random opponents.")
    @Nullable
    Integer sampleSize;

    @Option(
            names = "--max-battles",
            paramLabel = "N",
            description = "Stops after N battles, in a random order of opponents.")
    @Nullable
    Integer maxBattles;

    @Option(names = "--time", paramLabel = "TIME", description = "Stops after a duration, such as 90s, 10m or 1h30m.")
    @Nullable
    String time;

    ChallengeLimits createLimits() {
        return new ChallengeLimits(sampleSize, maxBattles, BatchOptions.parseTimeLimit(time));
    }

    Challenge createChallenge(ChallengeSetup setup, ChallengeLimits limits, @Nullable RumbleRanking ranking) {
        return new Challenge(
                setup.bots().getFirst(),
                setup.opposition(),
                setup.terms(),
                seasons == null ? limits.getDefaultSeasons() : seasons,
                limits,
                ranking);
    }
}
