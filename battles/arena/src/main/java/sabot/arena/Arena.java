package sabot.arena;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import sabot.arena.run.BattleRunner;
import sabot.arena.run.WorkerPool;
import sabot.arena.store.BattleRequest;
import sabot.arena.store.KeyedPlan;
import sabot.arena.store.Outcome;
import sabot.arena.store.ResultStore;
import sabot.host.BattlePlan;
import sabot.host.EngineVersion;
import sabot.host.worker.Worker;

/**
 * Plays the battles that are missing from its result store, and stores each battle when it ends. Repeating a request
 * after a crash therefore resumes it. Not thread-safe.
 */
public final class Arena implements AutoCloseable {
    /** Bounds the memory used by plans, and is large enough that workers are rarely idle between batches. */
    private static final int MAX_BATCH_SIZE = 20_000;

    @SuppressWarnings("UnnecessaryLambda") // Compared by identity, which a method reference does not have.
    private static final BooleanSupplier NO_TIME_LIMIT = () -> true;

    private final ResultStore store;
    private final BattleRunner runner;
    private final String behaviourVersion;
    private final ProgressListener progressListener;

    /**
     * Creates an arena that owns {@code store} and {@code runner}, and closes both in {@link #close}.
     *
     * @param behaviourVersion the behaviour version of the engine that {@code runner} uses
     */
    public Arena(ResultStore store, BattleRunner runner, String behaviourVersion, ProgressListener progressListener) {
        this.store = store;
        this.runner = runner;
        this.behaviourVersion = behaviourVersion;
        this.progressListener = progressListener;
    }

    /**
     * Opens an arena with local worker processes, the default heap size and no progress reports.
     *
     * @param storeFile the result store, which is created if it does not exist
     * @param jobCount the number of worker processes, from 1 to 1,024
     * @throws sabot.engine.BadInputException if {@code jobCount} is out of range, or {@code storeFile} is not a writable
     *     store
     */
    public static Arena open(Path storeFile, int jobCount) {
        return open(storeFile, jobCount, Worker.DEFAULT_HEAP_MEGABYTES, ProgressListener.NONE);
    }

    /** Opens an arena like {@link #open(Path, int)}, with {@code heapMegabytes} of heap for each worker process. */
    public static Arena open(Path storeFile, int jobCount, int heapMegabytes, ProgressListener progressListener) {
        WorkerPool workerPool = WorkerPool.ofProcesses(jobCount, heapMegabytes);
        return new Arena(ResultStore.open(storeFile), workerPool, EngineVersion.getVersion(), progressListener);
    }

    /** Returns the result store, which stays open until this arena is closed. */
    public ResultStore getStore() {
        return store;
    }

    /**
     * Returns the outcome of each plan, in the order of {@code plans}. Plans that share robots run faster if they are
     * adjacent.
     */
    public List<Outcome> play(List<BattlePlan> plans) {
        return playRequests(plans.stream()
                .map(plan -> BattleRequest.of(plan, BattleRequest.Purpose.MEASUREMENT))
                .toList());
    }

    /** Works like {@link #play}, for plans with labels and a purpose. */
    public List<Outcome> playRequests(List<BattleRequest> requests) {
        return playRequests(requests, NO_TIME_LIMIT);
    }

    /** Throws {@link CancellationException} if {@code shouldContinue} returns false before all battles have ended. */
    List<Outcome> playRequests(List<BattleRequest> requests, BooleanSupplier shouldContinue) {
        progressListener.onBatchStarted(requests.size());
        List<KeyedPlan> keyedPlans = requests.stream()
                .map(request -> store.createKeyedPlan(request, behaviourVersion))
                .toList();
        Map<String, Outcome> outcomes = findOrPlayBattles(keyedPlans, shouldContinue);
        if (!keyedPlans.stream().allMatch(keyedPlan -> outcomes.containsKey(keyedPlan.key()))) {
            throw new CancellationException("the battles were cancelled");
        }
        return keyedPlans.stream()
                .map(keyedPlan -> Objects.requireNonNull(outcomes.get(keyedPlan.key())))
                .toList();
    }

    /**
     * Plays each series until it has its requested number of battles. Series that share robots run faster if they are
     * adjacent.
     */
    public void complete(List<Series> seriesList) {
        complete(seriesList, NO_TIME_LIMIT);
    }

    /** Works like {@link #complete(List)}, but cancels all battles once {@code shouldContinue} returns false. */
    public void complete(List<Series> seriesList, BooleanSupplier shouldContinue) {
        progressListener.onBatchStarted(
                seriesList.stream().mapToLong(Series::getMissingCount).sum());
        List<Series> batch = new ArrayList<>();
        long battleCount = 0;
        for (Series series : seriesList) {
            batch.add(series);
            battleCount += series.getMissingCount();
            if (battleCount >= MAX_BATCH_SIZE) {
                completeBatch(batch, shouldContinue);
                batch.clear();
                battleCount = 0;
            }
        }
        completeBatch(batch, shouldContinue);
    }

    private void completeBatch(List<Series> batch, BooleanSupplier shouldContinue) {
        while (batch.stream().anyMatch(series -> series.getMissingCount() > 0) && shouldContinue.getAsBoolean()) {
            Map<Series, List<KeyedPlan>> plansBySeries = new LinkedHashMap<>();
            for (Series series : batch) {
                plansBySeries.put(
                        series,
                        series.createNextRequests(MAX_BATCH_SIZE).stream()
                                .map(request -> store.createKeyedPlan(request, behaviourVersion))
                                .toList());
            }
            Map<String, Outcome> outcomes = findOrPlayBattles(
                    plansBySeries.values().stream().flatMap(List::stream).toList(), shouldContinue);
            plansBySeries.forEach((series, keyedPlans) -> keyedPlans.stream()
                    .map(keyedPlan -> outcomes.get(keyedPlan.key()))
                    .takeWhile(Objects::nonNull)
                    .forEach(outcome -> series.addOutcome(Objects.requireNonNull(outcome))));
        }
    }

    /** Returns the outcomes by key. Plans with equal keys are played once. */
    private Map<String, Outcome> findOrPlayBattles(List<KeyedPlan> keyedPlans, BooleanSupplier shouldContinue) {
        Map<String, Outcome> outcomes = new HashMap<>();
        Map<String, List<KeyedPlan>> missingPlansByKey = new LinkedHashMap<>();
        for (KeyedPlan keyedPlan : keyedPlans) {
            store.findOutcome(keyedPlan)
                    .ifPresentOrElse(
                            outcome -> {
                                outcomes.put(keyedPlan.key(), outcome);
                                progressListener.onBattleFinished(keyedPlan.request(), outcome, true);
                            },
                            () -> missingPlansByKey
                                    .computeIfAbsent(keyedPlan.key(), _ -> new ArrayList<>())
                                    .add(keyedPlan));
        }
        List<List<KeyedPlan>> planGroups = List.copyOf(missingPlansByKey.values());
        List<BattlePlan> plans = planGroups.stream()
                .map(duplicates -> duplicates.getFirst().getPlan())
                .toList();
        BattleRunner.ResultListener listener = (index, result) -> {
            List<KeyedPlan> duplicates = planGroups.get(index);
            Outcome outcome = store.addResult(duplicates.getFirst(), result);
            outcomes.put(outcome.key(), outcome);
            for (int i = 0; i < duplicates.size(); i++) {
                progressListener.onBattleFinished(duplicates.get(i).request(), outcome, i > 0);
            }
            return shouldContinue.getAsBoolean();
        };
        if (shouldContinue.equals(NO_TIME_LIMIT)) {
            runner.run(plans, listener);
        } else {
            runner.run(plans, listener, shouldContinue);
        }
        return outcomes;
    }

    @Override
    public void close() {
        try (store) {
            runner.close();
        }
    }
}
