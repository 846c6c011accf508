package sabot.control;

import java.io.Serializable;
import java.util.Locale;
import robocode.control.snapshot.BulletState;
import robocode.control.snapshot.IBulletSnapshot;
import robocode.control.snapshot.IDebugProperty;
import robocode.control.snapshot.IRobotSnapshot;
import robocode.control.snapshot.IScoreSnapshot;
import robocode.control.snapshot.ITurnSnapshot;
import sabot.host.BattleObserver;
import sabot.host.HostedBattle;
import sabot.host.peer.RobotDisplayState.Colors;
import sabot.host.worker.WorkerChannel;

/**
 * Runs in the worker, and sends the {@code turn} elements of classic's XML record to an {@link XmlRecordFile}. Each
 * {@code ver} attribute is the version of that element in classic's format.
 */
final class XmlTurnObserver implements BattleObserver {
    /** The UTF-8 text of {@code turnCount} consecutive turns of the round {@code roundIndex}. */
    @SuppressWarnings("ArrayRecordComponent")
    record TurnChunk(int roundIndex, int turnCount, byte[] xml) implements Serializable {}

    private static final int CHUNK_CHARACTERS = 1 << 18;

    private final WorkerChannel<TurnChunk> channel;
    private final SnapshotFactory snapshotFactory = new SnapshotFactory();
    private final XmlBuffer xml = new XmlBuffer(2);
    private int bufferedTurnCount;

    XmlTurnObserver(WorkerChannel<TurnChunk> channel) {
        this.channel = channel;
    }

    @Override
    public void battleStarted(HostedBattle battle) {
        SnapshotFactory.captureRobotOutput(battle);
    }

    @Override
    public void roundStarted(HostedBattle battle) {
        writeTurn(snapshotFactory.createTurnSnapshot(battle, false));
    }

    @Override
    public void turnEnded(HostedBattle battle) {
        writeTurn(snapshotFactory.createTurnSnapshot(battle, true));
        if (xml.getLength() >= CHUNK_CHARACTERS) {
            sendChunk(battle);
        }
    }

    @Override
    public void roundEnded(HostedBattle battle) {
        sendChunk(battle);
    }

    private void sendChunk(HostedBattle battle) {
        channel.send(new TurnChunk(battle.engine().round(), bufferedTurnCount, xml.drainBytes()));
        bufferedTurnCount = 0;
    }

    private void writeTurn(ITurnSnapshot turn) {
        xml.startElement("turn")
                .addAttribute("round", turn.getRound())
                .addAttribute("turn", turn.getTurn())
                .addAttribute("ver", 1);
        xml.startElement("robots");
        for (IRobotSnapshot robot : turn.getRobots()) {
            writeRobot(robot);
        }
        xml.endElement().startElement("bullets");
        for (IBulletSnapshot bullet : turn.getBullets()) {
            writeBullet(bullet);
        }
        xml.endElement().endElement();
        bufferedTurnCount++;
    }

    private void writeRobot(IRobotSnapshot robot) {
        xml.startElement("robot")
                .addAttribute("id", robot.getRobotIndex())
                .addAttribute("vsName", robot.getVeryShortName())
                .addAttribute("state", robot.getState().name())
                .addAttribute("energy", robot.getEnergy())
                .addAttribute("x", robot.getX())
                .addAttribute("y", robot.getY())
                .addAttribute("bodyHeading", robot.getBodyHeading())
                .addAttribute("gunHeading", robot.getGunHeading())
                .addAttribute("radarHeading", robot.getRadarHeading())
                .addAttribute("gunHeat", robot.getGunHeat())
                .addAttribute("velocity", robot.getVelocity())
                .addAttribute("teamName", robot.getTeamName())
                .addAttribute("name", robot.getName())
                .addAttribute("sName", robot.getShortName());
        if (robot.isDroid()) {
            xml.addAttribute("isDroid", "true");
        }
        addColor("bodyColor", robot.getBodyColor(), Colors.DEFAULT.body());
        addColor("gunColor", robot.getGunColor(), Colors.DEFAULT.gun());
        addColor("radarColor", robot.getRadarColor(), Colors.DEFAULT.radar());
        addColor("scanColor", robot.getScanColor(), Colors.DEFAULT.scan());
        xml.addAttribute("ver", 2);
        if (!robot.getOutputStreamSnapshot().isEmpty()) {
            xml.addAttribute("out", robot.getOutputStreamSnapshot());
        }
        xml.startElement("debugProperties");
        for (IDebugProperty property : robot.getDebugProperties()) {
            xml.startElement("debug").addAttribute("key", property.getKey());
            if (property.getValue() != null) {
                xml.addAttribute("value", property.getValue());
            }
            xml.endElement();
        }
        xml.endElement();
        writeScore(robot.getScoreSnapshot());
        xml.endElement();
    }

    private void writeScore(IScoreSnapshot score) {
        xml.startElement("score")
                .addAttribute("name", score.getName())
                .addAttribute("totalScore", score.getTotalScore())
                .addAttribute("totalSurvivalScore", score.getTotalSurvivalScore())
                .addAttribute("totalLastSurvivorBonus", score.getTotalLastSurvivorBonus())
                .addAttribute("totalBulletDamageScore", score.getTotalBulletDamageScore())
                .addAttribute("totalBulletKillBonus", score.getTotalBulletKillBonus())
                .addAttribute("totalRammingDamageScore", score.getTotalRammingDamageScore())
                .addAttribute("totalRammingKillBonus", score.getTotalRammingKillBonus())
                .addAttribute("totalFirsts", score.getTotalFirsts())
                .addAttribute("totalSeconds", score.getTotalSeconds())
                .addAttribute("totalThirds", score.getTotalThirds())
                .addAttribute("currentScore", score.getCurrentScore())
                .addAttribute("currentSurvivalScore", score.getCurrentSurvivalScore())
                .addAttribute("currentBulletDamageScore", score.getCurrentBulletDamageScore())
                .addAttribute("currentBulletKillBonus", score.getCurrentBulletKillBonus())
                .addAttribute("currentRammingDamageScore", score.getCurrentRammingDamageScore())
                .addAttribute("currentRammingKillBonus", score.getCurrentRammingKillBonus())
                .addAttribute("ver", 1)
                .endElement();
    }

    private void writeBullet(IBulletSnapshot bullet) {
        xml.startElement("bullet")
                .addAttribute("id", bullet.getOwnerIndex() + "-" + bullet.getBulletId())
                .addAttribute("state", bullet.getState().name())
                .addAttribute("power", bullet.getPower());
        if (bullet.getState() == BulletState.HIT_VICTIM) {
            xml.addAttribute("victim", bullet.getVictimIndex());
        } else if (bullet.getState() == BulletState.FIRED) {
            xml.addAttribute("owner", bullet.getOwnerIndex()).addAttribute("heading", bullet.getHeading());
        }
        xml.addAttribute("x", bullet.getPaintX()).addAttribute("y", bullet.getPaintY());
        addColor("color", bullet.getColor(), Colors.DEFAULT.bullet());
        if (bullet.getFrame() != 0) {
            xml.addAttribute("frame", bullet.getFrame());
        }
        if (bullet.isExplosion()) {
            xml.addAttribute("isExplosion", "true").addAttribute("explosion", bullet.getExplosionImageIndex());
        }
        xml.addAttribute("ver", 2).endElement();
    }

    private void addColor(String name, int argb, int defaultArgb) {
        if (argb != defaultArgb) {
            xml.addAttribute(name, Integer.toHexString(argb).toUpperCase(Locale.ROOT));
        }
    }
}
