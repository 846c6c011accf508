package sabot.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sabot.arena.Arena;
import sabot.arena.analysis.Analysis;
import sabot.arena.analysis.AnalysisOptions;
import sabot.arena.analysis.AnalysisTable;
import sabot.arena.analysis.AnalyzedBattle;
import sabot.arena.analysis.Analyzer;
import sabot.arena.analysis.Finding;
import sabot.arena.challenge.Challenge;
import sabot.arena.challenge.ChallengeLimits;
import sabot.arena.setup.ChallengeSetup;
import sabot.arena.store.BattleRequest;
import sabot.arena.store.ResultStore;
import sabot.arena.store.StoredBattle;
import sabot.cli.output.OutputFormat;
import sabot.cli.output.StderrPrinter;
import sabot.cli.output.TerminalProgressBar;
import sabot.common.OutputFiles;
import sabot.engine.BadInputException;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.EngineVersion;
import sabot.host.catalog.Catalog;
import sabot.host.recording.BattleExecutor;
import sabot.host.recording.BattleSeries;
import sabot.host.worker.Worker;
import sabot.viewer.HtmlOutputFile;
import sabot.viewer.replay.ReplaySink;
import sabot.viewer.replay.StoredBattleResolver;
import sabot.viewer.report.AnalysisPage;

@Command(
        name = "analyze",
        description = "Shows where a bot wins and loses its points: shots, damage, movement and work.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "  sabot analyze MyBot.java --against sample.Walls --report why.html",
            "  sabot analyze kpvppzrnyp --profile",
            "  sabot analyze gnat.jar --against rumble --sample 20 --shots shots.csv"
        })
final class AnalyzeCommand implements Callable<Integer> {
    /** The options of a challenge that also apply to a stored battle. */
    private static final Set<String> STORED_BATTLE_OPTIONS = Set.of("--jobs", "--store", "--report", "--memory");

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "ID|BOT", description = "A stored battle's id or, with --against, a robot or team.")
    String battleIdOrBotName = "";

    @Option(names = "--against", paramLabel = "OPPONENTS", description = "The opponents of BOT, as for challenge.")
    List<String> opponents = new ArrayList<>();

    @Option(
            names = "--for",
            paramLabel = "NAME",
            description = "The entry of battle ID to analyze (default: the first).")
    @Nullable
    String entryName;

    @Option(names = "--table", paramLabel = "NAME", description = "Prints one table: ${COMPLETION-CANDIDATES}.")
    @Nullable
    AnalysisTable table;

    @Option(names = "--profile", description = "Lists the bot's methods by counted work.")
    boolean profile;

    @Option(names = "--shots", paramLabel = "FILE.csv", description = "Writes a row for each bullet.")
    @Nullable
    Path shotsFile;

    @Option(names = "--events", paramLabel = "FILE.jsonl", description = "Writes the events that each robot received.")
    @Nullable
    Path eventsFile;

    @Mixin
    FormatOption output = new FormatOption();

    @Mixin
    RobotsOption robots = new RobotsOption();

    @Mixin
    TrustOption trust = new TrustOption();

    @Mixin
    SeasonOptions seasons = new SeasonOptions();

    @Mixin
    BatchOptions options = new BatchOptions();

    @Override
    public Integer call() throws IOException {
        checkOutputFiles();
        HtmlOutputFile page = options.report.file == null ? null : new HtmlOutputFile(options.report.file);
        if (opponents.isEmpty()) {
            analyzeStoredBattle(page);
        } else {
            analyzeChallenge(page);
        }
        return ExitCode.OK;
    }

    private void checkOutputFiles() throws IOException {
        Map<String, @Nullable Path> files = new LinkedHashMap<>();
        files.put("--shots", shotsFile);
        files.put("--events", eventsFile);
        files.values().stream().filter(Objects::nonNull).forEach(OutputFiles::requireWritable);
        files.put("--report", options.report.file);
        files.put("--store", options.store.file);
        OutputFiles.requireDistinct(files);
    }

    private void analyzeStoredBattle(@Nullable HtmlOutputFile page) throws IOException {
        rejectChallengeOptions();
        StoredBattle storedBattle;
        try (ResultStore store = options.store.openReadOnly()) {
            storedBattle = store.getBattle(battleIdOrBotName);
        } catch (BadInputException e) {
            throw new BadInputException(e.getMessage() + "; to analyze a bot, add --against", e);
        }
        List<String> labels = storedBattle.request().labels();
        if (labels.size() < 2) {
            throw new BadInputException("battle " + battleIdOrBotName + " has no opponent to analyze");
        }
        Catalog catalog = robots.createCatalog();
        StoredBattleResolver resolver = new StoredBattleResolver(storedBattle, catalog, EngineVersion.getVersion());
        BattlePlan plan = resolver.createPlan(trust.applyTrust(resolver.getEntrants(), catalog));
        try (Analyzer analyzer = createAnalyzer(entryName == null ? 0 : findSideIndex(labels, entryName))) {
            analyzer.addBattle(
                    storedBattle.outcome().getId(),
                    new BattleRequest(plan, labels, storedBattle.request().purpose()));
            Analysis analysis = analyzer.analyze();
            BattleResult result = analysis.getBattles().getFirst().result();
            StderrPrinter messages = new StderrPrinter(spec.commandLine().getErr());
            resolver.listDifferences(result).forEach(messages::printMessage);
            result.incidents()
                    .forEach(incident -> messages.printMessage(
                            storedBattle.request().labelIncident(incident).describe()));
            writeOutputs(analysis, page);
        }
    }

    private void rejectChallengeOptions() {
        for (String mixinName : List.of("seasons", "options")) {
            for (OptionSpec option :
                    Objects.requireNonNull(spec.mixins().get(mixinName)).options()) {
                String name = option.longestName();
                if (!STORED_BATTLE_OPTIONS.contains(name)
                        && spec.commandLine().getParseResult().hasMatchedOption(name)) {
                    throw new BadInputException(
                            name + " needs BOT --against OPPONENTS; a stored battle is played as it was");
                }
            }
        }
    }

    /** Prefers the entry whose label is {@code name} to those whose labels contain it. */
    private static int findSideIndex(List<String> labels, String name) {
        if (labels.contains(name)) {
            return labels.indexOf(name);
        }
        List<String> matches = labels.stream()
                .filter(label -> label.toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT)))
                .distinct()
                .toList();
        if (matches.size() != 1) {
            throw new BadInputException("--for " + name + " must match one of " + String.join(", ", labels));
        }
        return labels.indexOf(matches.getFirst());
    }

    private void analyzeChallenge(@Nullable HtmlOutputFile page) throws IOException {
        if (entryName != null) {
            throw new BadInputException("--for needs a battle's id; with --against, BOT is analyzed");
        }
        PrintWriter err = spec.commandLine().getErr();
        ChallengeLimits limits = seasons.createLimits();
        ChallengeSetup setup =
                options.createLoader(robots, trust, err).loadChallenge(List.of(battleIdOrBotName), opponents);
        Challenge challenge = seasons.createChallenge(setup, limits, null);
        try (Analyzer analyzer = createAnalyzer(0);
                BatchProgressReporter progress = new BatchProgressReporter(err, setup.bots(), limits.time());
                Arena arena = options.sparkMaster == null
                        ? analyzer.openArena(options.store.file, progress)
                        : options.openArena(err, progress.andThen(analyzer))) {
            challenge.run(arena);
            progress.printSummary();
            Analysis analysis;
            try (TerminalProgressBar bar = new TerminalProgressBar(err, "Replays", analyzer.getPendingCount())) {
                analysis = analyzer.analyze(bar::stepTo);
            }
            writeOutputs(analysis, page);
        }
    }

    private Analyzer createAnalyzer(int sideIndex) {
        int megabytes = options.memory.getMegabytes();
        return new Analyzer(
                new AnalysisOptions(sideIndex, shotsFile != null, eventsFile != null, isProfiling()),
                options.getLocalJobCount(),
                () -> BattleExecutor.ofWorker(new Worker(megabytes)));
    }

    private boolean isProfiling() {
        return profile || table == AnalysisTable.PROFILE;
    }

    private void writeOutputs(Analysis analysis, @Nullable HtmlOutputFile page) throws IOException {
        StderrPrinter messages = new StderrPrinter(spec.commandLine().getErr());
        if (isProfiling() && analysis.getProfile().isEmpty()) {
            messages.printMessage("the profile is empty: the bot is trusted, or does too little work to be sampled");
        }
        AnalysisPrinter printer =
                new AnalysisPrinter(analysis, spec.commandLine().getOut());
        if (table != null || output.format == OutputFormat.CSV) {
            AnalysisTable defaultTable = profile ? AnalysisTable.PROFILE : AnalysisTable.SUMMARY;
            printer.createTable(table == null ? defaultTable : table)
                    .print(output.format, spec.commandLine().getOut());
        } else if (output.format == OutputFormat.JSON) {
            printer.printJson();
        } else {
            printer.printOverview(page);
        }
        if (shotsFile != null) {
            TrainingFiles.writeShots(analysis, shotsFile);
        }
        if (eventsFile != null) {
            TrainingFiles.writeEvents(analysis, eventsFile);
        }
        if (page != null) {
            AnalysisPage.writePage(analysis, page, writeReplays(analysis, page, messages));
            messages.printLine("wrote " + page.path());
        }
    }

    /** Writes the replays of the top findings beside {@code page}, and returns the ids of their battles. */
    private Set<String> writeReplays(Analysis analysis, HtmlOutputFile page, StderrPrinter messages)
            throws IOException {
        Set<String> battleIds = new HashSet<>();
        try (BattleExecutor executor = BattleExecutor.ofWorker(new Worker(options.memory.getMegabytes()))) {
            for (Finding finding : analysis.getFindings().stream()
                    .limit(AnalysisPage.TOP_FINDING_COUNT)
                    .toList()) {
                AnalyzedBattle battle = finding.battle();
                if (!battleIds.contains(battle.id())) {
                    BattleSeries series = new BattleSeries(battle.plan(), 1, null);
                    HtmlOutputFile file = AnalysisPage.getReplayFile(page, battle);
                    series.play(
                            executor,
                            new ReplaySink(series, file, false, battle.request().labels(), _ -> List.of()),
                            _ -> {});
                    battleIds.add(battle.id());
                }
            }
        } catch (BadInputException e) {
            messages.printMessage("the report has no replays: " + e.getMessage());
        }
        return battleIds;
    }
}
