package sabot.control;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import net.sf.robocode.security.HiddenAccess;
import org.jspecify.annotations.Nullable;
import robocode.BattleResults;
import robocode.BattleRules;
import robocode.control.RobotResults;
import robocode.control.events.BattleCompletedEvent;
import robocode.control.events.BattleFinishedEvent;
import robocode.control.events.BattleStartedEvent;
import robocode.control.events.RoundEndedEvent;
import robocode.control.events.RoundStartedEvent;
import robocode.control.events.TurnEndedEvent;
import robocode.control.events.TurnStartedEvent;
import robocode.robotinterfaces.IBasicRobot;
import sabot.control.RepositoryManager.SelectedParticipant;
import sabot.engine.BadInputException;
import sabot.engine.Battle;
import sabot.engine.BattleSettings;
import sabot.engine.ContestantScore;
import sabot.host.BattleObserver;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.HostedBattle;
import sabot.host.HostedRobot;
import sabot.host.incident.Incident;

/** Runs one battle, and sends its events to the Control API's listeners in classic's order. */
final class BattleEventDispatcher implements Runnable, BattleObserver {
    private static final TurnStartedEvent TURN_STARTED = new TurnStartedEvent();
    /** The incidents that classic reports with onBattleError. */
    private static final Set<Incident.Kind> ERROR_KINDS =
            Set.of(Incident.Kind.CANNOT_START, Incident.Kind.FORBIDDEN, Incident.Kind.STALLED);

    private record RobotFailure(String robotName, Throwable thrown) {}

    private final BattlePlan plan;
    private final List<SelectedParticipant> participants;
    private final RobocodeHome home;
    private final BattleListenerRegistry listeners;
    private final BattleRules rules;
    private final SnapshotFactory snapshotFactory = new SnapshotFactory();
    private final boolean isTesting = Boolean.getBoolean("TESTING");
    private final List<RobotFailure> unreportedFailures = new ArrayList<>();
    private volatile boolean abortRequested;

    BattleEventDispatcher(
            BattlePlan plan,
            List<SelectedParticipant> participants,
            RobocodeHome home,
            BattleListenerRegistry listeners) {
        this.plan = plan;
        this.participants = participants;
        this.home = home;
        this.listeners = listeners;
        BattleSettings settings = plan.settings();
        rules = HiddenAccess.createRules(
                settings.width(),
                settings.height(),
                settings.rounds(),
                settings.gunCoolingRate(),
                settings.inactivityTurns(),
                settings.hideEnemyNames(),
                settings.sentryBorder());
    }

    /** Requests an abort at the start of the next turn. Thread-safe. */
    void abort() {
        abortRequested = true;
    }

    /** A failed battle is reported with onBattleError, and then finishes as an aborted battle does. */
    @Override
    public void run() {
        BattleResult result = runBattle();
        boolean aborted = result == null || result.aborted();
        listeners.notifyListeners(listener -> listener.onBattleFinished(new BattleFinishedEvent(aborted)));
        if (result != null && !aborted) {
            BattleCompletedEvent completedEvent = new BattleCompletedEvent(rules, toClassicResults(result));
            listeners.notifyListeners(listener -> listener.onBattleCompleted(completedEvent));
        }
    }

    private @Nullable BattleResult runBattle() {
        try {
            BattleResult result = home.playBattle(plan, loadedPlan -> {
                try (HostedBattle battle = new HostedBattle(loadedPlan)) {
                    return battle.run(this);
                }
            });
            reportRobotFailures();
            result.incidents().forEach(this::reportIncident);
            return result;
        } catch (RuntimeException | Error e) {
            listeners.notifyError(e instanceof BadInputException ? String.valueOf(e.getMessage()) : e.toString(), e);
            return null;
        }
    }

    private void reportIncident(Incident incident) {
        if (ERROR_KINDS.contains(incident.kind())) {
            listeners.notifyError(incident.describe(), null);
        } else {
            listeners.notifyMessage(incident.describe());
        }
    }

    /** Under -DTESTING=true, classic reports each robot's throwable as an error, which fails a RobotTestBed. */
    private void reportRobotFailures() {
        unreportedFailures.forEach(failure -> listeners.notifyError(
                failure.robotName + " threw " + failure.thrown.getClass().getName(), failure.thrown));
        unreportedFailures.clear();
    }

    /** As in classic, each result's rank is its one-based index in the entry order. */
    private BattleResults[] toClassicResults(BattleResult result) {
        BattleResults[] results = new BattleResults[participants.size()];
        for (int i = 0; i < results.length; i++) {
            ContestantScore standing = result.standings().get(i);
            results[i] = new RobotResults(
                    participants.get(i).leader(), standing.score().toResults(standing.name(), i + 1));
        }
        return results;
    }

    @Override
    public void battleStarted(HostedBattle battle) {
        if (isTesting) {
            for (HostedRobot robot : battle.getRobots()) {
                robot.getRunner()
                        .setUncaughtListener(thrown -> unreportedFailures.add(
                                new RobotFailure(robot.getTank().name(), thrown)));
            }
        }
        BattleStartedEvent startedEvent =
                new BattleStartedEvent(rules, battle.getRobots().size(), false, UUID.randomUUID());
        listeners.notifyListeners(listener -> listener.onBattleStarted(startedEvent));
        if (listeners.needsTurnSnapshots()) {
            SnapshotFactory.captureRobotOutput(battle);
        }
    }

    @Override
    public void roundStarted(HostedBattle battle) {
        int round = battle.engine().round();
        listeners.notifyMessage("Round " + (round + 1) + " initializing..");
        if (listeners.needsRoundSnapshots()) {
            RoundStartedEvent startedEvent = new RoundStartedEvent(
                    snapshotFactory.createTurnSnapshot(battle, false), round, getRobotInstances(battle));
            listeners.notifyListeners(listener -> listener.onRoundStarted(startedEvent));
        }
        startTurn(battle);
    }

    /** As in classic, returns the robot instances only under -DTESTING=true and -DNOSECURITY=true. */
    private @Nullable List<@Nullable IBasicRobot> getRobotInstances(HostedBattle battle) {
        return isTesting && Boolean.getBoolean("NOSECURITY")
                ? battle.getRobots().stream()
                        .<@Nullable IBasicRobot>map(HostedRobot::getInstance)
                        .toList()
                : null;
    }

    @Override
    public void turnEnded(HostedBattle battle) {
        reportRobotFailures();
        if (listeners.needsTurnSnapshots()) {
            SnapshotFactory.captureRobotOutput(battle);
            TurnEndedEvent endedEvent = new TurnEndedEvent(snapshotFactory.createTurnSnapshot(battle, true));
            listeners.notifyListeners(listener -> listener.onTurnEnded(endedEvent));
        }
        if (!battle.engine().isRoundOver()) {
            startTurn(battle);
        }
    }

    private void startTurn(HostedBattle battle) {
        if (abortRequested && !battle.engine().isAborted()) {
            battle.engine().abort();
            battle.getRobots().stream()
                    .filter(robot -> robot.getTank().isAlive())
                    .forEach(robot -> robot.getRunner().printLine("SYSTEM: game aborted."));
        }
        listeners.notifyListeners(listener -> listener.onTurnStarted(TURN_STARTED));
    }

    @Override
    public void roundEnded(HostedBattle battle) {
        Battle engine = battle.engine();
        RoundEndedEvent endedEvent = new RoundEndedEvent(engine.round(), engine.turn(), (int) engine.totalTurns());
        listeners.notifyListeners(listener -> listener.onRoundEnded(endedEvent));
        listeners.notifyMessage("Round " + (engine.round() + 1) + " cleaning up.");
    }
}
