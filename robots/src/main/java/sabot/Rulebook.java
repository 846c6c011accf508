package sabot;

import static sabot.tactics.Fact.not;

import java.awt.Color;
import robocode.AdvancedRobot;
import robocode.RobotDeathEvent;
import robocode.ScannedRobotEvent;
import robocode.util.Utils;
import sabot.movement.Driver;
import sabot.movement.Gutter;
import sabot.movement.Orbit;
import sabot.movement.Patrol;
import sabot.tactics.Fact;
import sabot.tactics.Rule;
import sabot.tactics.RuleSet;
import sabot.tactics.Tuning;
import sabot.tracking.Gun;
import sabot.tracking.HitRates;
import sabot.tracking.Point;
import sabot.tracking.Radar;
import sabot.tracking.Sighting;
import sabot.tracking.Tracker;

/** A rule set selects the state of Rulebook.mmd. The debug property {@code rule} shows the rule that fired. */
public final class Rulebook extends AdvancedRobot {
    static final String CIRCLE = "Circling";
    static final String CLOSE_IN = "Closing";
    static final String FLEE = "Fleeing";
    static final String RAM = "Ramming";

    private static final Fact COWARDLY = Fact.trait("cowardly", Tuning.number("cowardice", 0.7, 0, 1));
    private static final Fact AGGRESSIVE = Fact.trait("aggressive", Tuning.number("aggression", 0.7, 0, 1));
    private static final double LOW_ENERGY = Tuning.number("lowEnergy", 20, 0, 60);
    private static final double ENERGY_LEAD = Tuning.number("lead", 40, 10, 100);
    private static final double RADIUS = Tuning.number("radius", 280, 150, 500);
    private static final HitRates HIT_RATES = new HitRates();

    private final Tracker tracker = new Tracker(this);
    final Radar radar = new Radar(this, tracker);
    private final Gun gun = new Gun(this, HIT_RATES);
    private final Driver driver = new Driver(this);
    private final Patrol patrol = new Patrol(this, Utils.getRandom());
    private final Gutter gutter = new Gutter(this);
    private final Orbit nearOrbit = new Orbit(this, Utils.getRandom(), RADIUS * 0.7);
    private final Orbit defaultOrbit = new Orbit(this, Utils.getRandom(), RADIUS);
    private final Orbit farOrbit = new Orbit(this, Utils.getRandom(), RADIUS * 3);
    private final RulebookChart chart = new RulebookChart(this);

    private final Fact energyLow = Fact.of("energy low", () -> getEnergy() < LOW_ENERGY);
    private final Fact largeEnergyLead =
            Fact.of("far ahead", () -> getEnergy() > getTargetSighting().energy + ENERGY_LEAD);
    private final Fact enemyDisabled = Fact.of("enemy disabled", () -> getTargetSighting().energy == 0);
    private final Fact enemyClose = Fact.of("enemy close", () -> getTargetDistance() < RADIUS / 2);
    private final Fact manyOpponents = Fact.of("crowded", () -> getOthers() > 2);

    private final RuleSet<String> rules = RuleSet.when(enemyDisabled.and(not(manyOpponents)), RAM)
            .when(energyLow.and(COWARDLY), FLEE)
            .when(manyOpponents.and(COWARDLY), FLEE)
            .when(enemyClose, FLEE)
            .when(largeEnergyLead.and(AGGRESSIVE), CLOSE_IN)
            .otherwise(CIRCLE);

    private String selectedState = CIRCLE;
    private String reportedRule = "";

    @Override
    public void run() {
        setColors(new Color(0x2F4F7F), Color.WHITE, Color.YELLOW);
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

    void evaluateRules() {
        Rule<String> firedRule = rules.decide();
        selectedState = firedRule.action;
        if (!firedRule.toString().equals(reportedRule)) {
            reportedRule = firedRule.toString();
            setDebugProperty("rule", reportedRule);
        }
    }

    boolean shouldEnter(String stateName) {
        return selectedState.equals(stateName) && !chart.isIn(stateName);
    }

    void roam() {
        driver.drive(patrol.heading());
    }

    void shoot() {
        if (chart.isIn(RAM)) {
            gun.attack(radar.target(), 0);
        } else {
            gun.attack(radar.target());
        }
    }

    void circle() {
        followOrbit(defaultOrbit);
    }

    void closeIn() {
        followOrbit(nearOrbit);
    }

    void flee() {
        followOrbit(farOrbit);
    }

    void ram() {
        driver.drive(Point.of(this).headingTo(getTargetSighting().position));
    }

    private void followOrbit(Orbit orbit) {
        gutter.bounce(orbit);
        driver.drive(gutter.wayOut(orbit.headingAround(getTargetSighting().position)));
        // Keeps the orbits in one direction, so that a change of state does not reverse the tank.
        for (Orbit other : new Orbit[] {nearOrbit, defaultOrbit, farOrbit}) {
            if (other.isClockwise() != orbit.isClockwise()) {
                other.reverse();
            }
        }
    }

    private Sighting getTargetSighting() {
        return radar.target().latest();
    }

    private double getTargetDistance() {
        return Point.of(this).distanceTo(getTargetSighting().position);
    }
}
