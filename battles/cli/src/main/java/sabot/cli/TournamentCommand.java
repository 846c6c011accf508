package sabot.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sabot.arena.ranking.Ranking;
import sabot.arena.tournament.TournamentLimits;
import sabot.arena.tournament.TournamentRun;

@Command(
        name = "tournament",
        description = "Plays a round robin, and ranks the entrants.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "  sabot tournament homework --report class.html",
            "  sabot tournament participants.txt --robots rumble --time 1h"
        })
final class TournamentCommand implements Runnable {

    @Spec
    CommandSpec spec;

    @Parameters(
            arity = "1..*",
            paramLabel = "ROBOTS",
            description = "Names, robots' files, directories of jars and sources, or participant files.")
    List<String> sources = new ArrayList<>();

    @Option(
            names = "--seasons",
            paramLabel = "N",
            description = "Number of battles per pairing (default: " + TournamentLimits.DEFAULT_SEASONS
                    + ", or as many as a limit below allows).")
    @Nullable
    Integer seasons;

    @Option(
            names = "--max-battles",
            paramLabel = "N",
            description = "Stops after N battles, which are allocated adaptively.")
    @Nullable
    Integer maxBattles;

    @Option(names = "--time", paramLabel = "TIME", description = "Stops after a duration, such as 90s, 10m or 1h30m.")
    @Nullable
    String time;

    @Mixin
    BatchOptions options = new BatchOptions();

    @Mixin
    RobotsOption robots = new RobotsOption();

    @Mixin
    TrustOption trust = new TrustOption();

    @Mixin
    FormatOption output = new FormatOption();

    @Override
    public void run() {
        PrintWriter err = spec.commandLine().getErr();
        TournamentLimits limits = TournamentLimits.of(seasons, maxBattles, BatchOptions.parseTimeLimit(time));
        TournamentRun tournament = options.createLoader(robots, trust, err).loadTournament(sources, limits);
        TournamentRun.Result result = options.runInArena(err, List.of(), limits.time(), tournament::run);
        Ranking ranking = result.ranking();
        new RankingTable(ranking, tournament.describe(), result.codeSizes())
                .print(output.format, spec.commandLine().getOut());
        options.report.writeReport(collector -> collector.createTournamentReport(ranking, options.store.file));
    }
}
