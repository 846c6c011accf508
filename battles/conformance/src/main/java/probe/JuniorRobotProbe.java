package probe;

import robocode.JuniorRobot;

/** Exercises every field and method of {@link JuniorRobot}. */
public class JuniorRobotProbe extends JuniorRobot {
    private final ObservationHash observations = new ObservationHash();

    @Override
    public void run() {
        performRandomAction();
    }

    @Override
    public void onScannedRobot() {
        reactToEvent("onScannedRobot");
    }

    @Override
    public void onHitByBullet() {
        reactToEvent("onHitByBullet");
    }

    @Override
    public void onHitRobot() {
        reactToEvent("onHitRobot");
    }

    @Override
    public void onHitWall() {
        reactToEvent("onHitWall");
    }

    private void reactToEvent(String eventName) {
        observations.record(eventName);
        if (observations.nextOneIn(2)) {
            performRandomAction();
        }
    }

    private void performRandomAction() {
        observations.record(
                energy, robotX, robotY, heading, gunHeading, gunBearing, gunReady, others, fieldWidth, fieldHeight);
        observations.record(
                scannedDistance, scannedAngle, scannedBearing, scannedVelocity, scannedHeading, scannedEnergy);
        observations.record(
                hitByBulletAngle, hitByBulletBearing, hitRobotAngle, hitRobotBearing, hitWallAngle, hitWallBearing);
        int amount = observations.nextInt(300) - 100;
        switch (observations.nextInt(11)) {
            case 0 -> ahead(amount);
            case 1 -> back(amount);
            case 2 -> turnTo(amount);
            case 3 -> turnGunTo(amount);
            case 4 -> bearGunTo(amount);
            case 5 -> turnAheadLeft(amount, observations.nextInt(180));
            case 6 -> turnBackRight(amount, observations.nextInt(180));
            case 7 -> turnGunRight(360);
            case 8 -> fire(observations.nextBetween(0, 3));
            case 9 -> fire();
            default -> doNothing(1 + observations.nextInt(4));
        }
    }
}
