package sabot.cli;

import java.io.PrintWriter;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sabot.arena.ranking.Ranking;
import sabot.arena.store.League;
import sabot.arena.store.ResultStore;
import sabot.arena.store.StoredBattle;
import sabot.arena.store.StoredLeague;
import sabot.cli.output.OutputFormat;
import sabot.cli.output.StreamingTablePrinter;
import sabot.cli.output.Table;
import sabot.engine.BadInputException;
import sabot.host.EngineVersion;

@Command(
        name = "results",
        description = "Lists, ranks, queries and exports stored battles.",
        footer = {"  sabot results list gnat --limit 20", "  sabot results export --format json"})
final class ResultsCommand implements Runnable {

    @Spec
    CommandSpec spec;

    @Override
    public void run() {
        throw new BadInputException("results takes one of list, leagues, rank, query and export");
    }

    @Command(name = "list", description = "Lists battles, the newest first.")
    void listBattles(
            @Parameters(
                            arity = "0..1",
                            paramLabel = "TEXT",
                            defaultValue = "",
                            description = "Part of a robot's label.")
                    String namePart,
            @Option(
                            names = "--limit",
                            paramLabel = "N",
                            defaultValue = "50",
                            description = "The maximum number of battles to list (default: 50).")
                    int limit,
            @Mixin StoreOption storeOption,
            @Mixin FormatOption output) {

        Table table = new Table("id", "played", "robots", "scores", "seed", "league", "incidents");
        try (ResultStore store = storeOption.openReadOnly()) {
            for (StoredBattle battle : store.findLatestBattles(namePart, limit)) {
                table.add(
                        battle.outcome().getId(),
                        battle.playedAt(),
                        String.join(" vs ", battle.request().labels()),
                        battle.outcome().sides().stream()
                                .map(side -> Integer.toString(side.score()))
                                .collect(Collectors.joining(" to ")),
                        battle.getPlan().seed(),
                        battle.league().describe(),
                        battle.outcome().incidents().size());
            }
        }
        table.print(output.format, getOut());
    }

    @Command(name = "leagues", description = "Lists the sets of battles that were played under the same rules.")
    void listLeagues(@Mixin StoreOption storeOption, @Mixin FormatOption output) {
        Table table = new Table("league", "battles", "rules", "budget", "behaviour", "current");
        try (ResultStore store = storeOption.openReadOnly()) {
            for (StoredLeague storedLeague : store.listLeagues()) {
                League league = storedLeague.league();

                table.add(
                        storedLeague.id(),
                        storedLeague.battleCount(),
                        league.describe(),
                        league.budget(),
                        league.behaviourVersion(),
                        isCurrent(league));
            }
        }
        table.print(output.format, getOut());
    }

    @Command(name = "rank", description = "Ranks all the robots of one league.")
    void rankLeague(
            @Option(
                            names = "--league",
                            paramLabel = "N",
                            description = "The league id (default: the largest, preferring this engine version).")
                    @Nullable
                    Long id,
            @Mixin StoreOption storeOption,
            @Mixin FormatOption output) {
        try (ResultStore store = storeOption.openReadOnly()) {
            StoredLeague storedLeague = store.getLeague(id, EngineVersion.getVersion());
            String heading =
                    "League " + storedLeague.id() + ": " + storedLeague.league().describe()
                            + (isCurrent(storedLeague.league()) ? "" : ", from another engine version");
            new RankingTable(Ranking.of(store, storedLeague), heading, Map.of()).print(output.format, getOut());
        }
    }

    @Command(name = "query", description = "Runs a SELECT statement; docs/results.md has the schema.")
    void runQuery(
            @Parameters(paramLabel = "SQL") String sql, @Mixin StoreOption storeOption, @Mixin FormatOption output) {
        printRows(storeOption, output.format, (store, rows) -> store.query(sql, rows::start, rows::add));
    }

    @Command(name = "export", description = "Prints a row for each side of each battle.")
    void exportResults(
            @Mixin StoreOption storeOption,
            @Option(names = "--format", paramLabel = "csv|json", defaultValue = "csv", description = "Default: csv.")
                    OutputFormat format) {
        printRows(storeOption, format, (store, rows) -> store.export(rows::start, rows::add));
    }

    private static boolean isCurrent(League league) {
        return league.behaviourVersion().equals(EngineVersion.getVersion());
    }

    private void printRows(
            StoreOption storeOption, OutputFormat format, BiConsumer<ResultStore, StreamingTablePrinter> query) {
        try (ResultStore store = storeOption.openReadOnly()) {
            StreamingTablePrinter rows = new StreamingTablePrinter(format, getOut());
            query.accept(store, rows);
            rows.finish();
        }
    }

    private PrintWriter getOut() {
        return spec.commandLine().getOut();
    }
}
