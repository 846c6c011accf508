package output;

import java.awt.Color;
import robocode.AdvancedRobot;
import robocode.DeathEvent;
import robocode.RoundEndedEvent;
import robocode.ScannedRobotEvent;
import robocode.WinEvent;

/** Prints, sets debug properties and changes colours in its main loop, in handlers and during blocking calls. */
public class ConsoleAndDebugRobot extends AdvancedRobot {
    @Override
    public void run() {
        out.println("markup: <a href=\"b\">&amp;</a>\tend");
        setDebugProperty("round", "" + getRoundNum());
        while (true) {
            setDebugProperty("phase", "overwritten");
            setDebugProperty("phase", "moving");
            setBodyColor(new Color((int) getTime()));
            ahead(60);
            System.out.print("turn " + getTime() + "; ");
            setDebugProperty("phase", null);
            turnRight(100);
        }
    }

    @Override
    public void onScannedRobot(ScannedRobotEvent event) {
        setDebugProperty("target", event.getName());
        setBulletColor(new Color((int) getTime()));
        setFire(3);
    }

    @Override
    public void onWin(WinEvent event) {
        out.println("onWin");
    }

    @Override
    public void onDeath(DeathEvent event) {
        out.println("onDeath");
    }

    @Override
    public void onRoundEnded(RoundEndedEvent event) {
        out.println("onRoundEnded");
    }
}
