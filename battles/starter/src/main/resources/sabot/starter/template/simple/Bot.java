package @PACKAGE@;

import robocode.HitByBulletEvent;
import robocode.HitWallEvent;
import robocode.Robot;
import robocode.ScannedRobotEvent;

public class @CLASS@ extends Robot {
    /** Runs once in each round. Each call in the loop returns when its move is complete. */
    @Override
    public void run() {
        out.println("Ready at x = " + Math.round(getX()) + ", y = " + Math.round(getY()));
        while (true) {
            ahead(150); // pixels
            turnGunRight(360); // degrees; the radar turns with the gun
            turnRight(60);
        }
    }

    /** Runs when the radar passes over another robot. */
    @Override
    public void onScannedRobot(ScannedRobotEvent event) {
        // A bullet's power is from 0.1 to 3. It costs that much energy, and a strong bullet is slow.
        fire(event.getDistance() < 200 ? 3 : 1);
    }

    @Override
    public void onHitByBullet(HitByBulletEvent event) {
        // Turns sideways to the bullet, so that the next move leaves the line of fire.
        turnRight(event.getBearing() > 0 ? event.getBearing() - 90 : event.getBearing() + 90);
    }

    @Override
    public void onHitWall(HitWallEvent event) {
        back(50);
        turnRight(90);
    }
}
