package sabot.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sabot.arena.challenge.ScoreType;
import sabot.arena.setup.ChallengeSetup;
import sabot.arena.setup.MeasurementLoader;

/** The options that select the opponents of a measurement, and its score type. */
final class OpponentsOption {

    @Option(
            names = "--against",
            required = true,
            paramLabel = "OPPONENTS",
            description = "A comma list, a directory, a participant file or an .rrc file; may repeat, except the last.")
    List<String> sources = new ArrayList<>();

    @Option(names = "--score", paramLabel = "TYPE", description = "What to measure: ${COMPLETION-CANDIDATES}.")
    @Nullable
    ScoreType scoreType;

    @Mixin
    RobotsOption robots = new RobotsOption();

    @Mixin
    TrustOption trust = new TrustOption();

    MeasurementLoader createLoader(BatchOptions options, PrintWriter err) {
        return options.createLoader(robots, trust, err);
    }

    ChallengeSetup loadSetup(List<String> botNames, MeasurementLoader loader) {
        ChallengeSetup setup = loader.loadChallenge(botNames, sources);
        return scoreType == null ? setup : setup.withScoreType(scoreType);
    }
}
