package sabot.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sabot.arena.Arena;
import sabot.arena.Contestant;
import sabot.arena.Game;
import sabot.arena.ProgressListener;
import sabot.arena.Terms;
import sabot.arena.cluster.ClusterRequest;
import sabot.arena.cluster.SparkHome;
import sabot.arena.setup.MeasurementLoader;
import sabot.cli.output.StderrPrinter;
import sabot.common.WeightClass;
import sabot.engine.BadInputException;
import sabot.host.catalog.Catalog;

/** The options that the measuring commands share: the battle rules, the store, and where the battles run. */
final class BatchOptions {
    private static final Duration MAX_TIME_LIMIT = Duration.ofDays(365);

    @Option(
            names = "--game",
            paramLabel = "duel|melee|teams|twin-duel",
            description = "The rumble format whose field and rounds to use (default: duel, or teams for teams).")
    @Nullable
    String gameName;

    @Option(
            names = "--class",
            paramLabel = "nano|micro|mini",
            description = "Excludes opponents above this weight class.")
    WeightClass weightClass = WeightClass.MEGA;

    @Mixin
    RulesOptions rules = new RulesOptions();

    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "The base seed, from which battle seeds are derived (default: 1).")
    long seed = 1;

    @Option(names = "--keep-data", description = "Keeps robots' saved data between the seasons of a pairing.")
    boolean keepsData;

    @Option(names = "--jobs", paramLabel = "N", description = "Number of parallel battles (default: the core count).")
    @Nullable
    Integer jobs;

    @Option(names = "--spark", paramLabel = "MASTER", description = "Plays on a cluster, such as spark://HOST:7077.")
    @Nullable
    String sparkMaster;

    @Mixin
    StoreOption store = new StoreOption();

    @Mixin
    ReportOption report = new ReportOption();

    @Mixin
    BudgetOption budget = new BudgetOption();

    @Mixin
    MemoryOption memory = new MemoryOption();

    MeasurementLoader createLoader(RobotsOption robots, TrustOption trust, PrintWriter err) {
        Catalog catalog = robots.createCatalog();
        return new MeasurementLoader(
                catalog,
                gameName == null ? null : parseGame(gameName),
                weightClass,
                MeasurementLoader.DEFAULT_REVISION_DIRECTORY,
                defaults -> new Terms(rules.applyTo(defaults), budget.getBudget(), seed, keepsData),
                entrants -> trust.applyTrust(entrants, catalog),
                reason -> {
                    new StderrPrinter(err).printMessage("left out: " + reason);
                    report.addExclusion(reason);
                });
    }

    private static Game parseGame(String gameName) {
        return switch (gameName.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "")) {
            case "duel", "1v1" -> Game.DUEL;
            case "melee" -> Game.MELEE;
            case "teams", "team" -> Game.TEAMS;
            case "twinduel", "twin" -> Game.TWIN_DUEL;
            default -> throw new BadInputException("--game takes duel, melee, teams or twin-duel, not " + gameName);
        };
    }

    /** Parses the value of a {@code --time} option. */
    static @Nullable Duration parseTimeLimit(@Nullable String time) {
        try {
            Duration duration = time == null ? null : Duration.parse("PT" + time.replace(" ", ""));
            if (duration != null && duration.compareTo(MAX_TIME_LIMIT) > 0) {
                throw new BadInputException("--time takes at most " + MAX_TIME_LIMIT.toHours() + "h, not " + time);
            }
            return duration;
        } catch (DateTimeParseException e) {
            throw new BadInputException("--time takes a duration such as 90s, 10m or 1h30m, not " + time, e);
        }
    }

    /**
     * Runs {@code action} in an arena with a progress bar, and then prints a summary.
     *
     * @param bots the measured bots, which are passed to {@link sabot.arena.IncidentCollector}
     */
    <T> T runInArena(PrintWriter err, List<Contestant> bots, @Nullable Duration timeLimit, Function<Arena, T> action) {
        try (BatchProgressReporter progress = new BatchProgressReporter(err, bots, timeLimit);
                Arena arena = openArena(err, report.addCollector(progress))) {
            T result = action.apply(arena);
            progress.printSummary();
            return result;
        }
    }

    /** Returns the number of worker processes on this machine. With {@code --spark}, {@code --jobs} is for the cluster. */
    int getLocalJobCount() {
        return jobs == null || sparkMaster != null ? Runtime.getRuntime().availableProcessors() : jobs;
    }

    Arena openArena(PrintWriter err, ProgressListener progress) {
        if (sparkMaster == null) {
            return Arena.open(store.file, getLocalJobCount(), memory.getMegabytes(), progress);
        }
        ClusterRequest request = ClusterRequest.of(sparkMaster, jobs, memory.getMegabytes());
        return SparkHome.getDefault().openArena(store.file, request, progress, new StderrPrinter(err)::printMessage);
    }
}
