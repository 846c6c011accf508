package sabot;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import robocode.AdvancedRobot;
import robocode.RobotDeathEvent;
import robocode.Rules;
import robocode.ScannedRobotEvent;
import robocode.util.Utils;
import sabot.lookahead.DodgeGameTree;
import sabot.lookahead.EnemyBullet;
import sabot.lookahead.Manoeuvre;
import sabot.movement.Driver;
import sabot.movement.Ghost;
import sabot.movement.Gutter;
import sabot.movement.Orbit;
import sabot.movement.Patrol;
import sabot.tactics.Tuning;
import sabot.tracking.Enemy;
import sabot.tracking.Field;
import sabot.tracking.Gun;
import sabot.tracking.HitRates;
import sabot.tracking.Point;
import sabot.tracking.Radar;
import sabot.tracking.Tracker;

/**
 * Orbits its target, and dodges bullets by a minimax search of {@link DodgeGameTree}. Lookahead.mmd calls the actions
 * below.
 */
public final class Lookahead extends AdvancedRobot {
    /** The search depth in bullets. At 0 the search is disabled. */
    private static final int DEPTH = (int) Tuning.number("depth", 2, 0, 3);

    private static final double RADIUS = Tuning.number("radius", 300, 150, 500);
    private static final int TURNS_PER_SEARCH = 6;
    private static final HitRates HIT_RATES = new HitRates();

    private final Tracker tracker = new Tracker(this);
    final Radar radar = new Radar(this, tracker);
    private final Gun gun = new Gun(this, HIT_RATES);
    private final Driver driver = new Driver(this);
    private final Patrol patrol = new Patrol(this, Utils.getRandom());
    private final Orbit orbit = new Orbit(this, Utils.getRandom(), RADIUS);
    private final Gutter gutter = new Gutter(this);
    private final LookaheadChart chart = new LookaheadChart(this);

    private final List<EnemyBullet> enemyBullets = new ArrayList<>();

    /** This robot's state in the two previous turns, latest first. */
    private final List<Ghost> ownHistory = new ArrayList<>();

    private Manoeuvre manoeuvre = Manoeuvre.CLOCKWISE;
    private long nextSearchTurn;

    @Override
    public void run() {
        setColors(new Color(0x5B2C83), Color.LIGHT_GRAY, Color.WHITE);
        while (true) {
            chart.update();
            ownHistory.add(0, Ghost.of(this));
            ownHistory
                    .subList(Math.min(2, ownHistory.size()), ownHistory.size())
                    .clear();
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

    /**
     * Detects a shot from the enemy's energy drop, and removes passed bullets. A detected shot was fired one turn ago,
     * and aimed two turns ago.
     */
    void updateEnemyBullets() {
        Enemy enemy = radar.target();
        if (ownHistory.size() == 2 && enemy.sightings() > 1 && enemy.sighting(1).turn == getTime() - 1) {
            double energyDrop = enemy.sighting(1).energy - enemy.latest().energy;
            if (energyDrop > Rules.MIN_BULLET_POWER - 1e-6 && energyDrop < Rules.MAX_BULLET_POWER + 1e-6) {
                enemyBullets.add(new EnemyBullet(
                        enemy.sighting(1).position, getTime() - 1, energyDrop, ownHistory.get(1), Field.of(this)));
                // Keeps the list sorted by arrival, since a weak bullet can overtake a strong one.
                Point position = Point.of(this);
                for (int i = enemyBullets.size() - 1;
                        i > 0
                                && enemyBullets.get(i).computeArrivalTurn(position)
                                        < enemyBullets.get(i - 1).computeArrivalTurn(position);
                        i--) {
                    Collections.swap(enemyBullets, i, i - 1);
                }
                nextSearchTurn = 0;
            }
        }
        for (int i = enemyBullets.size() - 1; i >= 0; i--) {
            if (enemyBullets.get(i).hasReached(Point.of(this), getTime())) {
                enemyBullets.remove(i);
                nextSearchTurn = 0;
            }
        }
    }

    boolean canDodge() {
        return DEPTH > 0 && !enemyBullets.isEmpty();
    }

    void patrolField() {
        driver.drive(patrol.heading());
    }

    void shoot() {
        gun.attack(radar.target());
    }

    void circle() {
        gutter.bounce(orbit);
        driver.drive(gutter.wayOut(orbit.headingAround(radar.target().position())));
    }

    void dodge() {
        DodgeGameTree gameTree =
                new DodgeGameTree(Field.of(this), radar.target().position(), RADIUS, enemyBullets);
        if (getTime() >= nextSearchTurn && canDodge()) {
            manoeuvre = gameTree.findBestManoeuvre(Ghost.of(this), getTime(), DEPTH);
            nextSearchTurn = getTime() + TURNS_PER_SEARCH;
            if (manoeuvre != Manoeuvre.BRAKE && orbit.isClockwise() != (manoeuvre == Manoeuvre.CLOCKWISE)) {
                orbit.reverse();
            }
        }
        if (manoeuvre == Manoeuvre.BRAKE) {
            setAhead(0);
            setTurnRight(0);
        } else {
            driver.drive(gameTree.computeHeading(manoeuvre, Point.of(this)));
        }
    }
}
