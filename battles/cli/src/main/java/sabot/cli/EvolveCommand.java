package sabot.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sabot.arena.challenge.Opposition.OpponentList;
import sabot.arena.setup.ChallengeSetup;
import sabot.arena.setup.MeasurementLoader;
import sabot.cli.output.JsonPrinter;
import sabot.cli.output.StderrPrinter;
import sabot.cli.output.Table;
import sabot.tuning.Fitness;
import sabot.tuning.FitnessImprovement;
import sabot.tuning.Generation;
import sabot.tuning.OptimizerType;
import sabot.tuning.TrainTestSplit;
import sabot.tuning.TunableBot;
import sabot.tuning.TunedJar;
import sabot.tuning.TuningConfig;
import sabot.tuning.TuningRun;

@Command(
        name = "evolve",
        description = "Tunes the parameters that a bot declares, checks the gain, and writes a tuned jar.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = "  sabot evolve MyBot.java --against opponents --out tuned.jar --time 10m")
final class EvolveCommand implements Runnable {

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "BOT", description = "A robot's or team's name, or the path of its file.")
    String botName = "";

    @Mixin
    OpponentsOption opponents = new OpponentsOption();

    @Option(names = "--out", required = true, paramLabel = "JAR", description = "The tuned jar to write.")
    Path outputJar = Path.of("");

    @Option(
            names = "--unseen",
            paramLabel = "OPPONENTS",
            description = "Held-out opponents for the final check (default: a quarter of --against).")
    List<String> heldOutSources = new ArrayList<>();

    @Option(names = "--method", paramLabel = "es|cma|random", description = "The optimizer (default: es).")
    OptimizerType method = OptimizerType.ES;

    @Option(
            names = "--fitness",
            paramLabel = "score|survival",
            description = "The objective to maximize (default: score).")
    Fitness fitness = Fitness.SCORE;

    @Option(
            names = "--start",
            paramLabel = "usual|random",
            description = "The initial parameter values (default: the bot's current ones).")
    TuningConfig.Initialization initialization = TuningConfig.Initialization.USUAL;

    @Option(names = "--hold", paramLabel = "NAME=VALUE", description = "Fixes a parameter at a value; may repeat.")
    Map<String, String> fixedValues = new LinkedHashMap<>();

    @Option(
            names = "--generations",
            paramLabel = "N",
            description = "Maximum generation count (default: 20; unlimited with --time).")
    @Nullable
    Integer generations;

    @Option(
            names = "--time",
            paramLabel = "TIME",
            description = "Starts no generation after a duration, such as 90s, 10m or 8h.")
    @Nullable
    String time;

    @Option(names = "--population", paramLabel = "N", description = "Candidates in a generation (default: 12).")
    int populationSize = TuningConfig.DEFAULT_POPULATION_SIZE;

    @Option(names = "--battles", paramLabel = "N", description = "Battles for each candidate (default: 12).")
    int battlesPerCandidate = TuningConfig.DEFAULT_BATTLES_PER_CANDIDATE;

    @Option(names = "--checks", paramLabel = "N", description = "Battles in each check of the winner (default: 96).")
    int checkBattleCount = TuningConfig.DEFAULT_CHECK_BATTLE_COUNT;

    @Mixin
    BatchOptions options = new BatchOptions();

    @Mixin
    FormatOption output = new FormatOption();

    @Override
    public void run() {
        PrintWriter err = spec.commandLine().getErr();
        StderrPrinter messages = new StderrPrinter(err);
        TuningRun tuningRun = createTuningRun(err);
        TunedJar tunedJar = new TunedJar(outputJar, tuningRun.getEntrants());
        TuningRun.Result result = options.runInArena(
                err,
                List.of(),
                null,
                arena ->
                        tuningRun.run(arena, tunedJar, generation -> messages.printLine(formatGeneration(generation))));
        printResult(tuningRun, result, spec.commandLine().getOut());
        options.report.writeReport(collector -> collector.createTuningReport(tuningRun, result, options.store.file));
    }

    private TuningRun createTuningRun(PrintWriter err) {
        Duration timeLimit = BatchOptions.parseTimeLimit(time);
        TuningConfig tuningConfig = new TuningConfig(
                method,
                initialization,
                populationSize,
                battlesPerCandidate,
                Objects.requireNonNullElse(generations, TuningConfig.getDefaultGenerations(timeLimit)),
                timeLimit,
                checkBattleCount);
        MeasurementLoader loader = opponents.createLoader(options, err);
        ChallengeSetup setup = opponents.loadSetup(List.of(botName), loader);
        TrainTestSplit split = TrainTestSplit.load(setup, heldOutSources, loader);
        return new TuningRun(
                TunableBot.of(setup.bots().getFirst().entrant()).withFixedValues(fixedValues),
                split,
                setup.terms(),
                fitness,
                tuningConfig);
    }

    private static String formatGeneration(Generation generation) {
        return String.format(
                Locale.ROOT,
                "generation %d: best %.2f, mean %.2f",
                generation.number(),
                generation.bestFitness(),
                generation.meanFitness());
    }

    private String formatHeading(TuningRun tuningRun, TuningRun.Result result) {
        return result.tuned().name() + ", after generation " + result.history().size() + " of " + method.getTitle()
                + (initialization == TuningConfig.Initialization.RANDOM ? " from random values; " : "; ")
                + tuningRun.terms().describe() + "; "
                + fitness.describe(tuningRun.opponents().scoring());
    }

    private void printResult(TuningRun tuningRun, TuningRun.Result result, PrintWriter out) {
        Map<String, FitnessImprovement> gains = new LinkedHashMap<>(Map.of("trained", result.trainingImprovement()));
        if (result.heldOutImprovement() != null) {
            gains.put("unseen", result.heldOutImprovement());
        }
        String verdict = result.getVerdict().name().toLowerCase(Locale.ROOT).replace('_', '-');
        Table dataTable = new Table("name", "gain", "low", "high", "battles", "before", "after", "verdict");
        Table displayTable =
                new Table("Opponents", "Before", "After", "Gain", ScoreFormatter.INTERVAL_HEADER, "Battles");
        gains.forEach((name, gain) -> {
            dataTable.addRow(ScoreFormatter.createCells(
                    name,
                    gain.difference(),
                    gain.battleCount(),
                    ScoreFormatter.roundForData(gain.before()),
                    ScoreFormatter.roundForData(gain.after()),
                    verdict));
            displayTable.add(
                    name,
                    ScoreFormatter.roundForDisplay(gain.before()),
                    ScoreFormatter.roundForDisplay(gain.after()),
                    ScoreFormatter.roundForDisplay(gain.difference().value()),
                    ScoreFormatter.formatInterval(gain.difference()),
                    gain.battleCount());
        });
        switch (output.format) {
            case TABLE -> {
                ScoreFormatter.printHeading(formatHeading(tuningRun, result), out);
                TuneCommand.createValueTable(tuningRun.bot(), result.values()).print(output.format, out);
                out.println();
                displayTable.print(output.format, out);
                out.println();
                out.println(result.getVerdict().getDescription());
            }
            case CSV -> dataTable.print(output.format, out);
            case JSON -> {
                Map<String, Object> json = new LinkedHashMap<>();
                json.put("bot", result.tuned().name());
                json.put("verdict", verdict);
                json.put("gains", dataTable);
                json.put("values", result.values());
                json.put(
                        "unseen",
                        tuningRun.opponents().heldOut().keySet().stream()
                                .map(OpponentList::getLabel)
                                .toList());
                JsonPrinter.print(json, out);
            }
        }
    }
}
