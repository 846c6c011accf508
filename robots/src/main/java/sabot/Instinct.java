package sabot;

import java.awt.Color;
import java.util.HashSet;
import java.util.Set;
import robocode.AdvancedRobot;
import robocode.RobotDeathEvent;
import robocode.Rules;
import robocode.ScannedRobotEvent;
import robocode.util.Utils;
import sabot.movement.Driver;
import sabot.movement.Gutter;
import sabot.movement.Orbit;
import sabot.movement.Patrol;
import sabot.tactics.Tuning;
import sabot.tracking.Field;
import sabot.tracking.Gun;
import sabot.tracking.HitRates;
import sabot.tracking.Point;
import sabot.tracking.Predictors;
import sabot.tracking.Radar;
import sabot.tracking.Tracker;

/**
 * A tunable probabilistic statechart. Each instinct, such as {@link #FEAR}, is the probability in percent
 * of a transition of Instinct.mmd. Movement and the gun are concurrent regions.
 */
public final class Instinct extends AdvancedRobot {
    private enum Type {
        /** Fights at long range. */
        SNIPER(450, Color.CYAN),
        /** Fights at short range. */
        BRAWLER(150, Color.RED),
        /** Waits in a corner until an enemy is in range. */
        AMBUSHER(300, Color.GREEN);

        final double range;
        final int rgb;

        Type(double range, Color color) {
            this.range = range;
            rgb = color.getRGB();
        }
    }

    static final double HUNTING = Tuning.number("hunting", 80, 0, 100);
    static final double WANDERING = Tuning.number("wandering", 5, 0, 100);
    static final double SHOOTING = Tuning.number("shooting", 80, 0, 100);
    static final double POUNCING = Tuning.number("pouncing", 20, 0, 100);
    static final double RAGE = Tuning.number("rage", 10, 0, 100);
    static final double PURSUIT = Tuning.number("pursuit", 30, 0, 100);
    static final double CAUTION = Tuning.number("caution", 60, 0, 100);
    static final double FEAR = Tuning.number("fear", 30, 0, 100);
    static final double COURAGE = Tuning.number("courage", 60, 0, 100);
    private static final double SWERVING = Tuning.number("swerving", 20, 0, 100);

    /** The integer part selects the type: 0 is a sniper, 1 a brawler and 2 an ambusher. */
    private static final Type TYPE = Type.values()[(int) Tuning.number("type", 0.5, 0, 2.999)];

    private static final double RANGE = TYPE.range * Tuning.number("rangePercent", 100, 50, 150) / 100;
    private static final double POWER = Tuning.number("power", 2, 0.5, 3);
    private static final double LOW_ENERGY_THRESHOLD = Tuning.number("hurtEnergy", 30, 0, 100);
    private static final int ROLL_INTERVAL_TURNS = (int) Tuning.number("turnsBetweenUrges", 15, 4, 40);

    private static final double AMBUSH_WALL_MARGIN = 60;
    private static final int AMBUSH_TIMEOUT_TURNS = 300;
    private static final HitRates HIT_RATES = new HitRates(Predictors.TURNING, Predictors.STILL);

    private final Tracker tracker = new Tracker(this);
    final Radar radar = new Radar(this, tracker);
    private final Gun gun = new Gun(this, HIT_RATES);
    private final Driver driver = new Driver(this);
    private final Patrol patrol = new Patrol(this, Utils.getRandom());
    private final Orbit orbit = new Orbit(this, Utils.getRandom(), RANGE);
    private final Gutter gutter = new Gutter(this);
    private final InstinctChart chart = new InstinctChart(this);
    private final Set<String> livingInstinctRobotNames = new HashSet<>();

    @Override
    public void run() {
        setColors(new Color(TYPE.rgb), Color.DARK_GRAY, Color.WHITE);
        setDebugProperty("type", TYPE.name());
        while (true) {
            chart.update();
            execute();
        }
    }

    /** Ignores other Instincts while any different enemy is alive. */
    @Override
    public void onScannedRobot(ScannedRobotEvent scan) {
        boolean isInstinct = scan.getName().startsWith(Instinct.class.getName());
        if (isInstinct) {
            livingInstinctRobotNames.add(scan.getName());
        }
        if (!isInstinct || livingInstinctRobotNames.size() >= getOthers()) {
            tracker.observe(scan);
        }
    }

    @Override
    public void onRobotDeath(RobotDeathEvent death) {
        livingInstinctRobotNames.remove(death.getName());
        tracker.observe(death);
    }

    /** Returns {@link #rollNow} once every {@link #ROLL_INTERVAL_TURNS} turns, and false on other turns. */
    boolean roll(double percent) {
        return getTime() % ROLL_INTERVAL_TURNS == 0 && rollNow(percent);
    }

    /** Returns true with a probability of {@code percent}, from 0 to 100. */
    boolean rollNow(double percent) {
        return Utils.getRandom().nextDouble() * 100 < percent;
    }

    boolean canEngage() {
        return radar.hasTarget() && (!isAmbushing() || isInRange());
    }

    boolean isInRange() {
        return Point.of(this).distanceTo(getTargetPosition()) < 1.3 * RANGE;
    }

    boolean isHurt() {
        return getEnergy() < LOW_ENERGY_THRESHOLD;
    }

    void patrol() {
        if (!isAmbushing()) {
            driver.drive(patrol.heading());
            return;
        }
        Field field = Field.of(this);
        Point corner =
                new Point(getX() < field.width / 2 ? 0 : field.width, getY() < field.height / 2 ? 0 : field.height);
        Point ambushPosition = field.confine(corner, AMBUSH_WALL_MARGIN);
        if (Point.of(this).distanceTo(ambushPosition) > AMBUSH_WALL_MARGIN / 2) {
            driver.drive(Point.of(this).headingTo(ambushPosition));
        } else {
            setAhead(0);
        }
    }

    void approach() {
        driver.drive(Point.of(this).headingTo(getTargetPosition()));
    }

    void strafe() {
        if (roll(SWERVING)) {
            orbit.reverse();
        }
        gutter.bounce(orbit);
        driver.drive(gutter.wayOut(orbit.headingAround(getTargetPosition())));
    }

    void flee() {
        driver.drive(gutter.wayOut(getTargetPosition().headingTo(Point.of(this))));
    }

    void aim() {
        gun.attack(radar.target(), 0);
    }

    void shoot() {
        gun.attack(radar.target(), Math.max(Rules.MIN_BULLET_POWER, Math.min(POWER, getEnergy() / 5)));
    }

    private boolean isAmbushing() {
        return TYPE == Type.AMBUSHER && getTime() < AMBUSH_TIMEOUT_TURNS;
    }

    private Point getTargetPosition() {
        return radar.target().position();
    }
}
