package sabot.server.live;

import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sabot.engine.BadInputException;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.incident.Incident;
import sabot.host.worker.Worker;
import sabot.packager.compiler.CompileException;
import sabot.viewer.recording.BattleInfo;
import sabot.viewer.recording.BattleRankingRow;
import sabot.viewer.recording.Chunk;
import sabot.viewer.recording.RecordingMessage;
import sabot.viewer.recording.RoundResult;

/** Runs consecutive battles, and serves the page that shows and controls them. */
public final class LiveSession implements AutoCloseable {
    private final Worker worker;
    private final LivePlanner planner;
    private final boolean evolvesOpponents;
    private final SseBroadcaster broadcaster = new SseBroadcaster();
    private final BattleController controller;
    private final LiveServer server;
    private final @Nullable PollingFileWatcher fileWatcher;
    private final Semaphore restartRequests = new Semaphore(0);
    private final AtomicInteger battleIndex = new AtomicInteger();
    /** Incremented at every start, so that a delayed command cannot reach the next battle. */
    private final AtomicInteger battleSerial = new AtomicInteger();

    private final List<String> truncationNotices = new ArrayList<>();
    private final List<Incident> incidents = new ArrayList<>();
    private EvolutionProgress progress = EvolutionProgress.INITIAL;
    private int roundIndex;
    private volatile boolean running;

    /**
     * Starts the server. No battle starts before {@link #run} is called.
     *
     * @param robotArguments the robots' names or paths; {@link LiveOptions#watch} covers the sources among them
     * @param planLoader resolves those robots and returns their battle. With {@link LiveOptions#watch} it is called for
     *     each battle, and otherwise once. The first plan's seed is the first battle's, and each new battle adds 1.
     * @param worker plays the battles; the caller closes it
     * @throws BadInputException if the port is unavailable or the plan is invalid, except for a build error in a
     *     watched source file
     */
    public LiveSession(LiveOptions options, List<String> robotArguments, Supplier<BattlePlan> planLoader, Worker worker)
            throws IOException {
        this.worker = worker;
        planner = new LivePlanner(options, robotArguments, planLoader);
        evolvesOpponents = options.evolve();
        IntConsumer powerListener = power -> broadcaster.updateStatus(status -> status.bulletPower = power);
        controller =
                new BattleController(this::sendToWorker, this::startNextBattle, options.drive() ? powerListener : null);
        broadcaster.updateStatus(status -> {
            status.bulletPower = options.drive() ? HumanControlledRobot.DEFAULT_BULLET_POWER : null;
            status.evolution = evolvesOpponents ? progress : null;
        });
        server = new LiveServer(options.port(), broadcaster, controller);
        fileWatcher = options.watch() ? new PollingFileWatcher(planner::computeFingerprint, this::restartBattle) : null;
    }

    /** Returns the page's URL, which contains the session's secret token. */
    public URI getAddress() {
        return server.getAddress();
    }

    /**
     * Plays battles until the thread is interrupted. After each one it waits for a restart, which a page, a saved file
     * or the end of an evolved round requests. Call it from one thread only.
     */
    public void run(LiveListener listener) throws InterruptedException {
        while (true) {
            restartRequests.drainPermits();
            try {
                runBattle(planner.createPlan(battleIndex.get()), listener);
            } catch (BadInputException error) {
                List<String> lines = new ArrayList<>(List.of(String.valueOf(error.getMessage())));
                if (error instanceof CompileException compileError) {
                    lines.addAll(compileError.getDetails());
                }
                broadcaster.updateStatus(status -> status.notices = List.of(String.join("\n", lines)));
                listener.onInputError(lines);
            }
            restartRequests.acquire();
        }
    }

    /** Aborts the running battle, if any, and starts one with the next seed. */
    private void startNextBattle() {
        battleIndex.incrementAndGet();
        restartBattle();
    }

    /** Aborts the running battle, if any, and starts it again with the same seed. */
    private void restartBattle() {
        restartRequests.release();
        sendToWorker(new WorkerCommand.Abort());
    }

    private void runBattle(BattlePlan plan, LiveListener listener) {
        BattleResult result;
        try {
            result = worker.run(
                    plan,
                    LiveObserver.createFactory(battleSerial.incrementAndGet(), evolvesOpponents),
                    message -> handleWorkerMessage(message, listener));
        } finally {
            running = false;
            broadcaster.updateStatus(status -> status.running = false);
        }
        if (!result.aborted()) {
            incidents.clear();
            incidents.addAll(result.incidents());
            publishNotices();
            broadcaster.updateStatus(
                    status -> status.ranking = BattleRankingRow.rankAll(result.standings(), plan.entrants()));
            listener.onBattleFinished(plan, result);
        }
    }

    private void handleWorkerMessage(LiveMessage message, LiveListener listener) {
        switch (message) {
            case LiveMessage.Recording(RecordingMessage content) -> publishRecording(content);
            case LiveMessage.FirstIncident(Incident incident) -> {
                incidents.add(incident);
                publishNotices();
            }
            case LiveMessage.GenerationResult result -> {
                double meanFitness = planner.recordRound(result.sides());
                progress = progress.withRound(new EvolutionProgress.RoundOutcome(result.playerWon(), meanFitness));
                broadcaster.updateStatus(status -> status.evolution = progress);
                listener.onGenerationFinished(progress);
                startNextBattle();
            }
        }
    }

    private void publishRecording(RecordingMessage message) {
        switch (message) {
            case BattleInfo battle -> startBattle(battle);
            case Chunk chunk -> {
                if (chunk.round() != roundIndex) {
                    roundIndex = chunk.round();
                    controller.startRound();
                }
                broadcaster.publishChunk(chunk);
            }
            case RoundResult result -> broadcaster.publishRoundResult(result);
            case RecordingMessage.TruncationNotice(String text) -> {
                truncationNotices.add(text);
                publishNotices();
            }
        }
    }

    private void startBattle(BattleInfo battle) {
        running = true;
        roundIndex = -1;
        incidents.clear();
        truncationNotices.clear();
        controller.startBattle();
        broadcaster.startBattle(battle);
        if (restartRequests.availablePermits() > 0) {
            sendToWorker(new WorkerCommand.Abort());
        }
    }

    private void publishNotices() {
        List<String> notices = Stream.concat(incidents.stream().map(Incident::describe), truncationNotices.stream())
                .toList();
        broadcaster.updateStatus(status -> status.notices = notices);
    }

    private void sendToWorker(WorkerCommand command) {
        if (running) {
            worker.send(new LiveObserver.SequencedCommand(battleSerial.get(), command));
        }
    }

    /** Stops the server and the file watcher. */
    @Override
    public void close() {
        server.close();
        if (fileWatcher != null) {
            fileWatcher.close();
        }
    }
}
