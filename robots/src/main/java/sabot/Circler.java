package sabot;

import java.awt.Color;
import robocode.AdvancedRobot;
import robocode.RobotDeathEvent;
import robocode.ScannedRobotEvent;
import robocode.util.Utils;
import sabot.movement.Driver;
import sabot.movement.Gutter;
import sabot.movement.Orbit;
import sabot.movement.Patrol;
import sabot.tracking.Gun;
import sabot.tracking.HitRates;
import sabot.tracking.Radar;
import sabot.tracking.Tracker;

/** Orbits its target and fires with virtual guns. Circler.mmd calls the actions below. */
public final class Circler extends AdvancedRobot {
    private static final double RADIUS = 250;

    /** Static, so that the gun learns across rounds. */
    private static final HitRates HIT_RATES = new HitRates();

    final Tracker tracker = new Tracker(this);
    final Radar radar = new Radar(this, tracker);
    final Gun gun = new Gun(this, HIT_RATES);
    final Driver driver = new Driver(this);
    final Patrol patrol = new Patrol(this, Utils.getRandom());
    final Orbit orbit = new Orbit(this, Utils.getRandom(), RADIUS);
    Gutter gutter = new Gutter(this);

    final CirclerChart chart = new CirclerChart(this);

    @Override
    public void run() {
        setColors(Color.DARK_GRAY, Color.ORANGE, Color.WHITE);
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

    void patrolField() {
        driver.drive(patrol.heading());
    }

    /** In a melee, sweeps for other enemies while the gun is too hot to need a lock. */
    void updateRadar() {
        if (getOthers() > 1 && getGunHeat() > 0.6) {
            radar.survey();
        } else {
            radar.track();
        }
    }

    void shoot() {
        gun.attack(radar.target());
    }

    void circle() {
        driver.drive(orbit.headingAround(radar.target().position()));
    }

    void leaveGutter() {
        gutter.bounce(orbit);
        driver.drive(gutter.wayOut(orbit.headingAround(radar.target().position())));
    }
}
