package probe;

import robocode.BattleEndedEvent;
import robocode.Bullet;
import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.BulletMissedEvent;
import robocode.CustomEvent;
import robocode.DeathEvent;
import robocode.Event;
import robocode.HitByBulletEvent;
import robocode.HitRobotEvent;
import robocode.HitWallEvent;
import robocode.MessageEvent;
import robocode.RobotDeathEvent;
import robocode.RoundEndedEvent;
import robocode.ScannedRobotEvent;
import robocode.SkippedTurnEvent;
import robocode.StatusEvent;
import robocode.TeamRobot;
import robocode.WinEvent;

/** Base class that records every event and getter value, and derives its commands from them. */
abstract class Probe extends TeamRobot {
    final ObservationHash observations = new ObservationHash();
    private Bullet lastBullet;

    @Override
    public void run() {
        observations.record(
                getName(), getBattleFieldWidth(), getBattleFieldHeight(), getGunCoolingRate(), getSentryBorderSize());
        while (true) {
            recordState();
            runIteration();
        }
    }

    /** Runs one iteration of the main loop, which takes at least one turn. */
    void runIteration() {
        setRandomCommand();
        execute();
    }

    void reactToEvent(Event event) {}

    final void recordState() {
        observations.record(
                getTime(), getX(), getY(), getEnergy(), getVelocity(), getGunHeat(), getOthers(), lastBullet);
        observations.record(getHeading(), getGunHeading(), getRadarHeading(), getNumSentries(), getRoundNum());
        observations.record(getDistanceRemaining(), getTurnRemaining(), getGunTurnRemaining(), getRadarTurnRemaining());
    }

    final void setRandomCommand() {
        switch (observations.nextInt(14)) {
            case 0 -> setAhead(observations.nextSigned(200));
            case 1 -> setBack(observations.nextSigned(30));
            case 2 -> setTurnLeft(observations.nextSigned(120));
            case 3 -> setTurnGunRightRadians(observations.nextSigned(2));
            case 4, 5 -> setTurnRadarRight(observations.nextSigned(400));
            case 6 -> lastBullet = setFireBullet(observations.nextBetween(0, 3.5));
            case 7 -> setMaxVelocity(observations.nextBetween(2, 12));
            case 8 -> setMaxTurnRate(observations.nextBetween(1, 14));
            case 9 -> setAdjustGunForRobotTurn(observations.nextOneIn(2));
            case 10 -> setAdjustRadarForGunTurn(observations.nextOneIn(2));
            case 11 -> setAdjustRadarForRobotTurn(observations.nextOneIn(2));
            case 12 ->
                observations.record(isAdjustGunForRobotTurn(), isAdjustRadarForGunTurn(), isAdjustRadarForRobotTurn());
            default -> setTurnRightRadians(observations.nextSigned(0.1));
        }
    }

    private void handleEvent(Event event) {
        observations.record(event, getTime());
        reactToEvent(event);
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

    @Override
    public void onCustomEvent(CustomEvent event) {
        handleEvent(event);
    }

    @Override
    public void onSkippedTurn(SkippedTurnEvent event) {
        handleEvent(event);
    }

    @Override
    public void onMessageReceived(MessageEvent event) {
        handleEvent(event);
    }
}
