package @PACKAGE@;

import robocode.AdvancedRobot;
import robocode.RobotDeathEvent;
import robocode.ScannedRobotEvent;
import robocode.util.Utils;
import sabot.movement.Driver;
import sabot.movement.Orbit;
import sabot.tracking.Gun;
import sabot.tracking.HitRates;
import sabot.tracking.Radar;
import sabot.tracking.Tracker;

/** The chart in @CLASS@.mmd decides when each action below runs. */
public final class @CLASS@ extends AdvancedRobot {
    /** Static, so that what the gun learns lasts from round to round. */
    private static final HitRates HIT_RATES = new HitRates();

    final Tracker tracker = new Tracker(this);
    final Radar radar = new Radar(this, tracker);
    final Gun gun = new Gun(this, HIT_RATES);
    final Driver driver = new Driver(this);
    final Orbit orbit = new Orbit(this, Utils.getRandom(), 250);

    final @CLASS@Chart chart = new @CLASS@Chart(this);

    @Override
    public void run() {
        while (true) {
            chart.update();
            execute();
        }
    }

    @Override
    public void onScannedRobot(ScannedRobotEvent scan) {
        tracker.observe(scan);
    }

    @Override
    public void onRobotDeath(RobotDeathEvent death) {
        tracker.observe(death);
    }

    void shoot() {
        gun.attack(radar.target());
    }

    // The chart does not use these two yet.

    void circle() {
        driver.drive(orbit.headingAround(radar.target().position()));
    }

    void reverse() {
        orbit.reverse();
    }
}
