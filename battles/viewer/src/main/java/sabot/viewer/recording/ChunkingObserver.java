package sabot.viewer.recording;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import sabot.engine.Battle;
import sabot.host.BattleObserver;
import sabot.host.HostedBattle;
import sabot.host.HostedRobot;
import sabot.host.worker.WorkerChannel;

/** Records a battle as {@link RecordingMessage}s. A subclass chooses the length of the {@link Chunk}s. */
public abstract class ChunkingObserver implements BattleObserver {
    private final WorkerChannel<RecordingMessage> channel;
    private final boolean paintRecorded;
    private final long paintQuota;
    private final List<String> sideLabels;
    private final List<RobotRecorder> robotRecorders = new ArrayList<>();
    private final BulletRecorder bulletRecorder = new BulletRecorder();
    private final Set<String> sentNotices = new HashSet<>();
    /** Each side's count of first places before the current round. Empty once the round's result is sent. */
    private List<Integer> firstsBeforeRound = List.of();

    private int unsentTurnCount;

    /**
     * Creates an observer that sends to {@code channel}.
     *
     * @param paintQuota the maximum number of characters of painting per robot and round
     * @param sideLabels the label to show for each entrant, or an empty list to show the battle's names
     */
    protected ChunkingObserver(
            WorkerChannel<RecordingMessage> channel, boolean paintRecorded, long paintQuota, List<String> sideLabels) {
        this.sideLabels = sideLabels;
        this.channel = channel;
        this.paintRecorded = paintRecorded;
        this.paintQuota = paintQuota;
    }

    /** Called after each turn is recorded, including turn 0. */
    protected abstract void onTurnRecorded(HostedBattle battle, int unsentTurnCount);

    @Override
    public final void battleStarted(HostedBattle battle) {
        battle.captureConsoles();
        DisplayNames names = new DisplayNames(battle, sideLabels);
        for (HostedRobot robot : battle.getRobots()) {
            robot.setPainting(paintRecorded);
            robotRecorders.add(
                    new RobotRecorder(robot, names, battle.engine()::turn, paintQuota, this::sendTruncationNotice));
        }
        channel.send(BattleInfo.of(battle, names, paintRecorded));
    }

    @Override
    public final void roundStarted(HostedBattle battle) {
        firstsBeforeRound = countFirsts(battle.engine());
        turnEnded(battle);
    }

    @Override
    public final void turnEnded(HostedBattle battle) {
        Battle engine = battle.engine();
        if (engine.isRoundDecided() && !engine.isAborted() && !firstsBeforeRound.isEmpty()) {
            sendRoundResult(engine);
        }
        for (RobotRecorder recorder : robotRecorders) {
            recorder.recordTurn(engine.isRoundDecided());
        }
        bulletRecorder.recordTurn(engine.turn(), engine.bullets());
        onTurnRecorded(battle, ++unsentTurnCount);
    }

    @Override
    public final void roundEnded(HostedBattle battle) {
        robotRecorders.forEach(RobotRecorder::endRound);
        bulletRecorder.endRound();
        sendChunk(battle);
    }

    /** Sends everything recorded since the last call. Discards the chunk if the battle was aborted. */
    protected final void sendChunk(HostedBattle battle) {
        Chunk chunk = bulletRecorder.drainChunk(
                battle.engine().round(),
                unsentTurnCount,
                robotRecorders.stream().map(RobotRecorder::drainTimeline).toList());
        unsentTurnCount = 0;
        if (!battle.engine().isAborted()) {
            channel.send(chunk);
        }
    }

    private void sendRoundResult(Battle engine) {
        List<Integer> firsts = countFirsts(engine);
        // A surviving team gets no first place if its leader was disabled.
        List<Integer> winners = IntStream.range(0, firsts.size())
                .filter(side -> firsts.get(side) > firstsBeforeRound.get(side)
                        || engine.teams().get(side).members().stream()
                                .anyMatch(tank -> tank.isAlive() && !tank.spec().sentry()))
                .boxed()
                .toList();
        firstsBeforeRound = List.of();
        channel.send(new RoundResult(engine.round(), engine.turn(), winners));
    }

    private static List<Integer> countFirsts(Battle engine) {
        return engine.standings().stream()
                .map(standing -> standing.score().firsts())
                .toList();
    }

    private void sendTruncationNotice(String text) {
        if (sentNotices.add(text)) {
            channel.send(new RecordingMessage.TruncationNotice(text));
        }
    }
}
