package sabot.arena.analysis;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sabot.arena.Arena;
import sabot.arena.ProgressListener;
import sabot.arena.run.WorkerPool;
import sabot.arena.store.BattleRequest;
import sabot.arena.store.Outcome;
import sabot.arena.store.ResultStore;
import sabot.common.TemporaryDirectory;
import sabot.engine.BadInputException;
import sabot.engine.RangeCheck;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.EngineVersion;
import sabot.host.recording.BattleExecutor;
import sabot.host.recording.RecordingSink;
import sabot.host.worker.Worker;

/**
 * Collects battles and analyzes them. A battle that an arena from {@link #openArena} plays is analyzed in that run; any
 * other is played again from its seed. Analysis never changes a battle. Not thread-safe.
 */
public final class Analyzer implements ProgressListener, AutoCloseable {
    private record CompletedRun(AnalysisRecording recording, BattleResult result) {}

    private final AnalysisOptions options;
    private final WorkerPool workerPool;
    private final Map<String, BattleRequest> requestsById = new TreeMap<>();
    private final Map<BattlePlan, CompletedRun> runsByPlan = new ConcurrentHashMap<>();
    private @Nullable TemporaryDirectory spoolDirectory;
    private int spoolFileCount;

    /**
     * Creates an analyzer with {@code jobCount} worker processes, from 1 to 1,024, and the default heap size.
     *
     * @throws BadInputException if {@code jobCount} is out of range
     */
    public Analyzer(AnalysisOptions options, int jobCount) {
        this(options, jobCount, () -> BattleExecutor.ofWorker(new Worker(Worker.DEFAULT_HEAP_MEGABYTES)));
    }

    /** Creates an analyzer that plays on up to {@code jobCount} executors from {@code executorFactory}, and closes them. */
    public Analyzer(AnalysisOptions options, int jobCount, Supplier<BattleExecutor> executorFactory) {
        this.options = options;
        workerPool = new WorkerPool(jobCount, () -> new AnalyzingExecutor(executorFactory.get()));
    }

    /** Opens an arena like {@link Arena#open}, and adds every battle that a measurement requests from it. */
    public Arena openArena(Path storeFile, ProgressListener progressListener) {
        return new Arena(
                ResultStore.open(storeFile), workerPool, EngineVersion.getVersion(), progressListener.andThen(this));
    }

    /**
     * Adds a battle, and replaces any that has the same {@code id}.
     *
     * @throws BadInputException if the battle has no entrant at {@link AnalysisOptions#side}
     */
    public void addBattle(String id, BattleRequest request) {
        RangeCheck.requireRange(
                "the analyzed side", options.side(), 0, request.labels().size() - 1);
        requestsById.put(id, request);
    }

    @Override
    public void onBattleFinished(BattleRequest request, Outcome outcome, boolean reused) {
        if (request.purpose().isMeasured()) {
            addBattle(outcome.getId(), request);
        }
    }

    /** Returns the number of added battles that {@link #analyze} has to play. */
    public int getPendingCount() {
        return listPendingPlans().size();
    }

    /**
     * Plays the added battles that are not analyzed yet, and returns the analysis of all.
     *
     * @throws BadInputException if a robot cannot be loaded
     */
    public Analysis analyze() {
        return analyze(_ -> {});
    }

    /** Works like {@link #analyze()}, and passes the number of battles played so far to {@code progressListener}. */
    public Analysis analyze(IntConsumer progressListener) {
        AtomicInteger playedCount = new AtomicInteger();
        workerPool.run(listPendingPlans(), (_, _) -> {
            progressListener.accept(playedCount.incrementAndGet());
            return true;
        });
        List<Analysis.RecordedBattle> battles = new ArrayList<>();
        requestsById.forEach((id, request) -> {
            CompletedRun run = requireNonNull(runsByPlan.get(request.plan()));
            battles.add(new Analysis.RecordedBattle(AnalyzedBattle.of(id, request, run.result), run.recording));
        });
        return new Analysis(battles);
    }

    /** Stops the workers, and deletes the recorded shots and events. */
    @Override
    public void close() {
        workerPool.close();
        synchronized (this) {
            if (spoolDirectory != null) {
                spoolDirectory.close();
            }
        }
    }

    /** Makes the battles of the same robots adjacent, as {@link WorkerPool} expects. */
    private List<BattlePlan> listPendingPlans() {
        return requestsById.values().stream()
                .sorted(Comparator.comparing(request -> request.labels().toString()))
                .map(BattleRequest::plan)
                .filter(plan -> !runsByPlan.containsKey(plan))
                .distinct()
                .toList();
    }

    private synchronized Path createSpoolPath() {
        if (spoolDirectory == null) {
            try {
                spoolDirectory = TemporaryDirectory.create("sabot-analysis");
            } catch (IOException e) {
                throw TemporaryDirectory.createWriteFailure(e);
            }
        }
        return spoolDirectory.getPath().resolve(spoolFileCount++ + ".ser");
    }

    /** Records the analysis of each battle that is played without a {@link RecordingSink}. */
    private final class AnalyzingExecutor implements BattleExecutor {
        private final BattleExecutor delegate;

        AnalyzingExecutor(BattleExecutor delegate) {
            this.delegate = delegate;
        }

        @Override
        public BattleResult play(BattlePlan plan) {
            try (AnalysisRecording recording = new AnalysisRecording(options, Analyzer.this::createSpoolPath)) {
                BattleResult result = play(plan, recording);
                runsByPlan.put(
                        plan,
                        new CompletedRun(
                                recording,
                                new BattleResult(
                                        result.standings(),
                                        result.turns(),
                                        result.instructionCount(),
                                        result.incidents(),
                                        Map.of(),
                                        result.nextSeed(),
                                        result.aborted())));
                return result;
            }
        }

        @Override
        public BattleResult play(BattlePlan plan, RecordingSink<?> recording) {
            return delegate.play(plan, recording);
        }

        @Override
        public void close() {
            delegate.close();
        }
    }
}
