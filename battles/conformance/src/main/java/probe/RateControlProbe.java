package probe;

import robocode.HitWallEvent;
import robocode.RateControlRobot;
import robocode.ScannedRobotEvent;

/** Exercises the velocity and turn rates of {@link RateControlRobot}. */
public class RateControlProbe extends RateControlRobot {
    private final ObservationHash observations = new ObservationHash();

    @Override
    public void run() {
        while (true) {
            observations.record(
                    getX(), getVelocity(), getHeading(), getRadarHeading(), getVelocityRate(), getTurnRate());
            switch (observations.nextInt(12)) {
                case 0 -> setVelocityRate(observations.nextSigned(10));
                case 1 -> setTurnRate(observations.nextSigned(12));
                case 2 -> setGunRotationRate(observations.nextSigned(25));
                case 3 -> setRadarRotationRateRadians(observations.nextSigned(1));
                case 4 -> setAdjustGunForRobotTurn(observations.nextOneIn(2));
                default -> execute();
            }
        }
    }

    @Override
    public void onScannedRobot(ScannedRobotEvent event) {
        observations.record(event, setFireBullet(2));
    }

    @Override
    public void onHitWall(HitWallEvent event) {
        observations.record(event);
        setVelocityRate(-getVelocityRate());
    }
}
