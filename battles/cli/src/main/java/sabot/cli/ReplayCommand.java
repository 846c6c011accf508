package sabot.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sabot.arena.store.ResultStore;
import sabot.arena.store.StoredBattle;
import sabot.cli.output.StderrPrinter;
import sabot.common.OutputFiles;
import sabot.host.BattlePlan;
import sabot.host.EngineVersion;
import sabot.host.catalog.Catalog;
import sabot.host.recording.BattleExecutor;
import sabot.host.recording.CompositeRecordingSink;
import sabot.host.recording.TextRecording;
import sabot.host.worker.Worker;
import sabot.viewer.HtmlOutputFile;
import sabot.viewer.replay.StoredBattleResolver;

@Command(
        name = "replay",
        description = "Plays a stored battle again, and writes a page that shows it.",
        sortOptions = false,
        footer = "  sabot replay kpvppzrnyp --out loss.html")
final class ReplayCommand implements Callable<Integer> {
    private static final Path TERMINAL_PATH = Path.of("-");

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "ID", description = "A battle's id, from a report or from sabot results.")
    String id = "";

    @Option(names = "--out", paramLabel = "FILE.html", description = "The page to write (default: ID.html).")
    @Nullable
    Path outputFile;

    @Option(names = "--trace", paramLabel = "FILE", description = "Writes every robot's state in every turn, as CSV.")
    @Nullable
    Path traceFile;

    @Option(
            names = "--console",
            paramLabel = "FILE|-",
            description = "Writes what the robots print; - is the terminal.")
    @Nullable
    Path consoleFile;

    @Mixin
    StoreOption store = new StoreOption();

    @Mixin
    PaintOption paint = new PaintOption();

    @Mixin
    RobotsOption robots = new RobotsOption();

    @Mixin
    TrustOption trust = new TrustOption();

    @Mixin
    MemoryOption memory = new MemoryOption();

    @Override
    public Integer call() throws IOException {
        StderrPrinter messages = new StderrPrinter(spec.commandLine().getErr());
        try (BattleExecutor executor = BattleExecutor.ofWorker(new Worker(memory.getMegabytes()));
                ResultStore resultStore = store.openReadOnly();
                CompositeRecordingSink recordings = new CompositeRecordingSink()) {
            StoredBattle storedBattle = resultStore.getBattle(id);
            HtmlOutputFile page = new HtmlOutputFile(
                    outputFile != null
                            ? outputFile
                            : Path.of(storedBattle.outcome().getId() + ".html"));
            addTextRecordings(recordings, page);
            Catalog catalog = robots.createCatalog();
            StoredBattleResolver resolver = new StoredBattleResolver(storedBattle, catalog, EngineVersion.getVersion());
            BattlePlan plan = resolver.createPlan(trust.applyTrust(resolver.getEntrants(), catalog));
            resolver.writeReplay(plan, executor, recordings, page, paint.enabled, messages::printMessage);
            messages.printLine("wrote " + page.path());
        }
        return ExitCode.OK;
    }

    private void addTextRecordings(CompositeRecordingSink recordings, HtmlOutputFile page) throws IOException {
        Map<String, @Nullable Path> files = new LinkedHashMap<>();
        files.put("--trace", traceFile);
        files.put("--console", TERMINAL_PATH.equals(consoleFile) ? null : consoleFile);
        files.put("--out", page.path());
        files.put("--store", store.file);
        OutputFiles.requireDistinct(files);
        if (traceFile != null) {
            recordings.add(TextRecording.createTrace(traceFile));
        }
        if (consoleFile != null) {
            recordings.add(
                    TERMINAL_PATH.equals(consoleFile)
                            ? TextRecording.createConsole(spec.commandLine().getOut())
                            : TextRecording.createConsole(consoleFile));
        }
    }
}
