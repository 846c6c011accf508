package sabot.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sabot.arena.challenge.Challenge;
import sabot.arena.challenge.Challenge.Row;
import sabot.arena.challenge.ChallengeLimits;
import sabot.arena.challenge.RankEstimate;
import sabot.arena.challenge.RumbleRanking;
import sabot.arena.setup.ChallengeSetup;
import sabot.cli.output.JsonPrinter;
import sabot.cli.output.StderrPrinter;
import sabot.cli.output.Table;

@Command(
        name = "challenge",
        description = "Scores one bot against many, with 95%% confidence intervals.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "  sabot challenge MyBot.java --against sample.Walls,sample.Crazy --seasons 10",
            "  sabot challenge gnat.jar --against bed.rrc --robots rumble",
            "  sabot challenge gnat.jar --against rumble --time 10m --ranking rankings.json"
        })
final class ChallengeCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "BOT", description = "A robot's or team's name, or the path of its file.")
    String bot = "";

    @Mixin
    OpponentsOption opponents = new OpponentsOption();

    @Mixin
    SeasonOptions seasons = new SeasonOptions();

    @Option(
            names = "--ranking",
            paramLabel = "FILE",
            description = "A LiteRumble ranking, for a narrower interval and a rank.")
    @Nullable
    Path rankingFile;

    @Mixin
    BatchOptions options = new BatchOptions();

    @Mixin
    FormatOption output = new FormatOption();

    @Override
    public void run() {
        PrintWriter err = spec.commandLine().getErr();
        ChallengeLimits limits = seasons.createLimits();
        RumbleRanking ranking = rankingFile == null ? null : RumbleRanking.read(rankingFile);
        ChallengeSetup setup = opponents.loadSetup(List.of(bot), opponents.createLoader(options, err));
        Challenge challenge = seasons.createChallenge(setup, limits, ranking);
        Challenge.Result result = options.runInArena(err, setup.bots(), limits.time(), challenge::run);
        PrintWriter out = spec.commandLine().getOut();
        switch (output.format) {
            case TABLE -> printTable(setup, result, out);
            case CSV -> {
                List<Row> rows = new ArrayList<>(result.opponents());
                rows.add(result.overall());
                createDataTable(setup, rows).print(output.format, out);
                result.describeEstimates().forEach(new StderrPrinter(err)::printLine);
            }
            case JSON -> {
                Map<String, Object> json = new LinkedHashMap<>();
                json.put("bot", challenge.bot().label());
                json.put("terms", setup.describe());
                json.put("opponents", createDataTable(setup, result.opponents()));
                json.put("groups", createDataTable(setup, result.groups()));
                json.put(
                        "overall",
                        createDataTable(setup, List.of(result.overall()))
                                .toMaps()
                                .getFirst());
                json.put("field", result.fieldSize());
                RankEstimate rank = result.rank();
                if (rank != null) {
                    json.put("rank", createRankTable(rank).toMaps().getFirst());
                }
                JsonPrinter.print(json, out);
            }
        }
        options.report.writeReport(collector -> collector.createChallengeReport(challenge, result, options.store.file));
    }

    private static Table createDataTable(ChallengeSetup setup, List<Row> rows) {
        Table table = new Table(ScoreFormatter.createColumnNames("group", "type", "convention"));
        for (Row row : rows) {
            table.addRow(ScoreFormatter.createCells(
                    row.name(),
                    row.score(),
                    row.battles(),
                    row.group(),
                    setup.opposition().scoring().type(),
                    setup.opposition().scoring().convention().getTitle()));
        }
        return table;
    }

    private static Table createRankTable(RankEstimate rank) {
        Table table = new Table("rank", "best", "worst", "robots", "aps");
        table.add(
                rank.rank(),
                rank.bestRank(),
                rank.worstRank(),
                rank.robotCount(),
                ScoreFormatter.roundForData(rank.aps().value()));
        return table;
    }

    private void printTable(ChallengeSetup setup, Challenge.Result result, PrintWriter out) {
        ScoreFormatter.printHeading(setup.bots().getFirst().label() + ", " + setup.describe(), out);
        Table table = new Table(
                "Opponent",
                "Score",
                ScoreFormatter.INTERVAL_HEADER,
                "Battles",
                result.groups().isEmpty() ? "" : "Group");
        result.opponents()
                .forEach(row -> addRow(table, row.name(), row, result.groups().isEmpty() ? "" : row.group()));
        table.add("", null, "", null, "");
        result.groups()
                .forEach(
                        row -> addRow(table, "group " + (row.name().isEmpty() ? "with no name" : row.name()), row, ""));
        addRow(table, "overall", result.overall(), "");
        table.print(output.format, out);
        if (!result.describeEstimates().isEmpty()) {
            out.println();
            result.describeEstimates().forEach(out::println);
        }
    }

    private static void addRow(Table table, String name, Row row, String group) {
        table.add(
                name,
                ScoreFormatter.roundForDisplay(row.score().value()),
                ScoreFormatter.formatInterval(row.score()),
                row.battles(),
                group);
    }
}
