package probe;

import java.io.PrintStream;
import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.BulletMissedEvent;
import robocode.CustomEvent;
import robocode.DeathEvent;
import robocode.Event;
import robocode.HitByBulletEvent;
import robocode.HitRobotEvent;
import robocode.HitWallEvent;
import robocode.RobotDeathEvent;
import robocode.ScannedRobotEvent;
import robocode.SkippedTurnEvent;
import robocode.StatusEvent;
import robocode.WinEvent;
import robocode.robotinterfaces.IAdvancedEvents;
import robocode.robotinterfaces.IAdvancedRobot;
import robocode.robotinterfaces.IBasicEvents;
import robocode.robotinterfaces.peer.IAdvancedRobotPeer;
import robocode.robotinterfaces.peer.IBasicRobotPeer;

/** Implements only the robot interfaces, and calls its peer directly. */
public class InterfaceOnlyProbe implements IAdvancedRobot, IBasicEvents, IAdvancedEvents, Runnable {
    private final ObservationHash observations = new ObservationHash();
    private IAdvancedRobotPeer peer;

    @Override
    public void run() {
        while (true) {
            observations.record(peer.getTime(), peer.getX(), peer.getBodyHeading(), peer.getBodyTurnRemaining());
            switch (observations.nextInt(8)) {
                case 0 -> peer.setMove(observations.nextSigned(200));
                case 1 -> peer.setTurnBody(observations.nextSigned(3));
                case 2 -> peer.turnGun(observations.nextSigned(3));
                case 3 -> peer.setTurnRadar(observations.nextSigned(9));
                case 4 -> observations.record(peer.setFire(observations.nextBetween(0, 3)));
                case 5 -> peer.rescan();
                case 6 -> peer.move(observations.nextSigned(30));
                default -> peer.execute();
            }
        }
    }

    @Override
    public Runnable getRobotRunnable() {
        return this;
    }

    @Override
    public IBasicEvents getBasicEventListener() {
        return this;
    }

    @Override
    public IAdvancedEvents getAdvancedEventListener() {
        return this;
    }

    @Override
    public void setPeer(IBasicRobotPeer newPeer) {
        peer = (IAdvancedRobotPeer) newPeer;
    }

    @Override
    public void setOut(PrintStream out) {
        observations.record(out != null);
    }

    private void handleEvent(Event event) {
        observations.record(event);
    }

    @Override
    public void onStatus(StatusEvent event) {
        handleEvent(event);
    }

    @Override
    public void onBulletHit(BulletHitEvent event) {
        handleEvent(event);
    }

    @Override
    public void onBulletHitBullet(BulletHitBulletEvent event) {
        handleEvent(event);
    }

    @Override
    public void onBulletMissed(BulletMissedEvent event) {
        handleEvent(event);
    }

    @Override
    public void onHitByBullet(HitByBulletEvent event) {
        handleEvent(event);
    }

    @Override
    public void onHitRobot(HitRobotEvent event) {
        handleEvent(event);
    }

    @Override
    public void onHitWall(HitWallEvent event) {
        handleEvent(event);
    }

    @Override
    public void onRobotDeath(RobotDeathEvent event) {
        handleEvent(event);
    }

    @Override
    public void onScannedRobot(ScannedRobotEvent event) {
        handleEvent(event);
    }

    @Override
    public void onWin(WinEvent event) {
        handleEvent(event);
    }

    @Override
    public void onDeath(DeathEvent event) {
        handleEvent(event);
    }

    @Override
    public void onCustomEvent(CustomEvent event) {
        handleEvent(event);
    }

    @Override
    public void onSkippedTurn(SkippedTurnEvent event) {
        handleEvent(event);
    }
}
