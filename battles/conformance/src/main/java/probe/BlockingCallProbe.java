package probe;

import robocode.BattleEndedEvent;
import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.BulletMissedEvent;
import robocode.DeathEvent;
import robocode.Event;
import robocode.HitByBulletEvent;
import robocode.HitRobotEvent;
import robocode.HitWallEvent;
import robocode.Robot;
import robocode.RobotDeathEvent;
import robocode.RoundEndedEvent;
import robocode.ScannedRobotEvent;
import robocode.StatusEvent;
import robocode.WinEvent;

/** Exercises {@link Robot}: blocking calls in event handlers, scan, stop, resume and fire assistance. */
public class BlockingCallProbe extends Robot {
    private final ObservationHash observations = new ObservationHash();

    @Override
    public void run() {
        while (true) {
            performRandomAction();
        }
    }

    private void performRandomAction() {
        observations.record(getTime(), getX(), getY(), getHeading(), getGunHeading(), getRadarHeading(), getEnergy());
        switch (observations.nextInt(13)) {
            case 0 -> ahead(observations.nextSigned(150));
            case 1 -> back(observations.nextSigned(20));
            case 2 -> turnRight(observations.nextSigned(90));
            case 3, 4 -> turnGunLeft(observations.nextSigned(300));
            case 5 -> turnRadarRight(observations.nextSigned(200));
            case 6 -> observations.record(fireBullet(observations.nextBetween(0, 3)));
            case 7 -> scan();
            case 8 -> stop(observations.nextOneIn(2));
            case 9 -> resume();
            case 10 -> setAdjustGunForRobotTurn(observations.nextOneIn(2));
            case 11 -> turnRadarLeft(getRadarHeading() - getGunHeading());
            default -> doNothing();
        }
    }

    private void handleEvent(Event event) {
        observations.record(event, getTime());
        if (event instanceof ScannedRobotEvent && observations.nextOneIn(2)) {
            fire(1);
        }
        boolean mayBlock = !(event instanceof StatusEvent
                || event instanceof RoundEndedEvent
                || event instanceof BattleEndedEvent);
        while (mayBlock && observations.nextOneIn(2)) {
            performRandomAction();
        }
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
    public void onRoundEnded(RoundEndedEvent event) {
        handleEvent(event);
    }

    @Override
    public void onBattleEnded(BattleEndedEvent event) {
        handleEvent(event);
    }
}
