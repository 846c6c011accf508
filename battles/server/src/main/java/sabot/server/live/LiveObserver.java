package sabot.server.live;

import java.io.Serializable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import robocode.Event;
import sabot.host.HostedBattle;
import sabot.host.HostedRobot;
import sabot.host.incident.Incident;
import sabot.host.worker.ObserverFactory;
import sabot.host.worker.WorkerChannel;
import sabot.viewer.recording.ChunkingObserver;

/** Runs in the worker process. Sends each turn of a live battle, then blocks the battle until the next turn is due. */
final class LiveObserver extends ChunkingObserver {
    private static final long PAINT_QUOTA_PER_ROUND = 32_000_000;
    private static final double MAX_TURNS_PER_SECOND = 1000;
    /** The maximum delay before a command is read while the battle is running. */
    private static final long POLL_INTERVAL_NANOS = 2_000_000;

    /** A command that applies only to the battle with {@code battleSerial}. */
    record SequencedCommand(int battleSerial, WorkerCommand command) implements Serializable {}

    private record IncidentKey(int robotIndex, Incident.Kind kind) {}

    private final WorkerChannel<LiveMessage> channel;
    private final int battleSerial;
    private final boolean collectsStatistics;
    private final Set<IncidentKey> sentIncidents = new HashSet<>();
    private @Nullable RoundStatisticsObserver statisticsObserver;
    private double turnsPerSecond;
    private int pendingStepCount;
    private long lastTurnNanos;

    private LiveObserver(WorkerChannel<LiveMessage> channel, int battleSerial, boolean collectsStatistics) {
        super(message -> channel.send(new LiveMessage.Recording(message)), false, PAINT_QUOTA_PER_ROUND, List.of());
        this.channel = channel;
        this.battleSerial = battleSerial;
        this.collectsStatistics = collectsStatistics;
    }

    static ObserverFactory<LiveMessage> createFactory(int battleSerial, boolean collectsStatistics) {
        return channel -> new LiveObserver(channel, battleSerial, collectsStatistics);
    }

    @Override
    protected void onTurnRecorded(HostedBattle battle, int unsentTurnCount) {
        sendChunk(battle);
        sendNewIncidents(battle);
        if (collectsStatistics) {
            statisticsObserver = statisticsObserver == null
                    ? new RoundStatisticsObserver(channel, battle.engine())
                    : statisticsObserver;
            statisticsObserver.recordTurn(battle.engine());
        }
        while (!battle.engine().isAborted()) {
            Serializable message = turnsPerSecond > 0 || pendingStepCount > 0 ? channel.poll() : channel.take();
            if (message instanceof SequencedCommand sequenced) {
                if (sequenced.battleSerial() == battleSerial) {
                    applyCommand(battle, sequenced.command());
                }
            } else if (pendingStepCount > 0) {
                pendingStepCount--;
                return;
            } else if (turnsPerSecond > 0 && isNextTurnDue()) {
                return;
            } else {
                LockSupport.parkNanos(POLL_INTERVAL_NANOS);
            }
        }
    }

    private boolean isNextTurnDue() {
        long intervalNanos = (long) (1e9 / turnsPerSecond);
        long nowNanos = System.nanoTime();
        if (nowNanos - lastTurnNanos < intervalNanos) {
            return false;
        }
        // Compensates for a late wake-up, but resets the schedule after a pause.
        lastTurnNanos = nowNanos - lastTurnNanos < 2 * intervalNanos + 2 * POLL_INTERVAL_NANOS
                ? lastTurnNanos + intervalNanos
                : nowNanos;
        return true;
    }

    /** Sends the first incident of each robot and kind. */
    private void sendNewIncidents(HostedBattle battle) {
        for (HostedRobot robot : battle.getRobots()) {
            for (Incident incident : robot.getRunner().getIncidents()) {
                if (!battle.engine().isAborted()
                        && sentIncidents.add(new IncidentKey(incident.robotIndex(), incident.kind()))) {
                    channel.send(new LiveMessage.FirstIncident(incident));
                }
            }
        }
    }

    private void applyCommand(HostedBattle battle, WorkerCommand command) {
        List<HostedRobot> robots = battle.getRobots();
        switch (command) {
            case WorkerCommand.Abort _ -> battle.engine().abort();
            case WorkerCommand.Step _ -> pendingStepCount++;
            case WorkerCommand.SetPace(double pace) -> turnsPerSecond = Math.clamp(pace, 0, MAX_TURNS_PER_SECOND);
            case WorkerCommand.SetPainting(Set<Integer> robotIndexes) ->
                robots.forEach(robot ->
                        robot.setPainting(robotIndexes.contains(robot.getTank().index())));
            case WorkerCommand.BroadcastInput(BrowserInputEvent input) ->
                robots.forEach(robot -> sendInput(robot, input));
            case WorkerCommand.SetBulletPower(int power) ->
                sendInput(robots.getLast(), BrowserInputEvent.ofKeyPress(Integer.toString(power)));
        }
    }

    private static void sendInput(HostedRobot robot, BrowserInputEvent input) {
        Event event = input.toRobotEvent();
        if (event != null) {
            robot.sendInput(event);
        }
    }
}
