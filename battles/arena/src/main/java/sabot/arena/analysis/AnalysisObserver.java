package sabot.arena.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import robocode.Event;
import sabot.engine.Team;
import sabot.host.BattleObserver;
import sabot.host.HostedBattle;
import sabot.host.HostedRobot;
import sabot.host.worker.WorkerChannel;
import sabot.sandbox.runtime.Profiler;

/** Runs with a battle, and sends its analysis. It runs no robot code, so the battle is the same as without it. */
final class AnalysisObserver implements BattleObserver {
    private static final int MAX_BUFFERED_EVENT_COUNT = 4096;

    private record QueuedEvent(int robotIndex, Event event) {}

    private final AnalysisOptions options;
    private final WorkerChannel<AnalysisMessage> channel;
    private final Map<Integer, Profiler> profilersByRobot = new TreeMap<>();
    private final List<Shot> shots = new ArrayList<>();
    private final List<QueuedEvent> events = new ArrayList<>();
    private @Nullable StatisticsRecorder recorder;

    AnalysisObserver(AnalysisOptions options, WorkerChannel<AnalysisMessage> channel) {
        this.options = options;
        this.channel = channel;
    }

    @Override
    public void battleStarted(HostedBattle battle) {
        Team analyzedTeam = battle.engine().teams().get(options.side());
        recorder = new StatisticsRecorder(battle, analyzedTeam, options.recordsShots() ? shots::add : _ -> {});
        battle.engine().setPhysicsListener(recorder);
        for (HostedRobot robot : battle.getRobots()) {
            int index = robot.getTank().index();
            if (options.recordsEvents()) {
                robot.setEventAndStatusListener(event -> events.add(new QueuedEvent(index, event)));
            }
            if (options.profiles() && robot.getTank().team() == analyzedTeam) {
                profilersByRobot.put(
                        index, robot.getRunner().getSandbox().getScheduler().startProfiling());
            }
        }
    }

    @Override
    public void roundStarted(HostedBattle battle) {
        requireNonNull(recorder).startRound();
    }

    @Override
    public void turnEnded(HostedBattle battle) {
        requireNonNull(recorder).endTurn();
        if (events.size() >= MAX_BUFFERED_EVENT_COUNT) {
            sendDetails(battle.engine().round());
        }
    }

    @Override
    public void roundEnded(HostedBattle battle) {
        requireNonNull(recorder).endRound();
        if (!shots.isEmpty() || !events.isEmpty()) {
            sendDetails(battle.engine().round());
        }
    }

    @Override
    public void battleEnded(HostedBattle battle) {
        List<AnalysisMessage.MethodWork> profile = new ArrayList<>();
        profilersByRobot.forEach((index, profiler) -> profiler.getTotalCounts()
                .forEach((method, totalWork) -> profile.add(new AnalysisMessage.MethodWork(
                        index, method, profiler.getSelfCounts().getOrDefault(method, 0L), totalWork))));
        channel.send(requireNonNull(recorder).createSummary(profile));
    }

    private void sendDetails(int round) {
        channel.send(new AnalysisMessage.Details(
                List.copyOf(shots),
                events.stream()
                        .map(queuedEvent -> ReceivedEvent.of(round, queuedEvent.robotIndex, queuedEvent.event))
                        .toList()));
        shots.clear();
        events.clear();
    }
}
