package sabot.squad;

import java.awt.Color;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import robocode.HitRobotEvent;
import robocode.MessageEvent;
import robocode.RobotDeathEvent;
import robocode.ScannedRobotEvent;
import robocode.TeamRobot;
import robocode.util.Utils;
import sabot.tactics.Tuning;
import sabot.tracking.Enemy;
import sabot.tracking.Field;
import sabot.tracking.Gun;
import sabot.tracking.HitRates;
import sabot.tracking.Point;
import sabot.tracking.Predictors;
import sabot.tracking.Radar;
import sabot.tracking.Tracker;

/**
 * A squad member. It reports to the commander, performs its task as SquadRobot.mmd specifies, and attacks during every
 * task.
 */
abstract class SquadRobot extends TeamRobot {
    static final String WAIT = "Waiting";
    static final String ATTACK = "Attacking";
    static final String TAKE = "Taking";
    static final String PROTECT = "Protecting";
    static final double ATTACK_RANGE = Tuning.number("attackRange", 300, 150, 600);
    static final double GUARD_RANGE = 150;

    private static final int MESSAGE_INTERVAL_TURNS = 20;

    /** The assigned enemy is the target unless its distance exceeds the nearest enemy's by this factor. */
    private static final double MAX_ASSIGNED_TARGET_DISTANCE_RATIO = 1.4;

    /** Sorts names by their numeric suffix, which follows the team's order, so the leader is first. */
    private static final Comparator<String> TEAM_ORDER =
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

    private static final HitRates HIT_RATES = new HitRates(Predictors.TURNING, Predictors.STRAIGHT, Predictors.STILL);

    private final Tracker tracker = new Tracker(this);
    private final Radar radar = new Radar(this, tracker);
    private final Gun gun = new Gun(this, HIT_RATES);
    private final WorldModel world = new WorldModel();
    private final MinimumRiskMovement movement = new MinimumRiskMovement(this, world, Utils.getRandom());
    private final SquadRobotChart chart = new SquadRobotChart(this);
    private final Commander commander;

    /** In team order. The first is the commander. */
    private final List<String> livingMemberNames = new ArrayList<>();

    private @Nullable Task task;

    SquadRobot(FuzzyTaskUtility taskUtility) {
        commander = new Commander(taskUtility, world);
    }

    @Override
    public void run() {
        setColors(new Color(0x556B2F), Color.BLACK, Color.ORANGE);
        livingMemberNames.add(getName());
        if (getTeammates() != null) {
            Collections.addAll(livingMemberNames, getTeammates());
        }
        livingMemberNames.sort(TEAM_ORDER);
        while (true) {
            chart.update();
            execute();
        }
    }

    @Override
    public void onScannedRobot(ScannedRobotEvent scan) {
        tracker.observe(scan);
        if (!scan.isSentryRobot()) {
            Point location = Point.of(this).moved(getHeadingRadians() + scan.getBearingRadians(), scan.getDistance());
            world.recordObservation(
                    new RobotObservation(scan.getName(), location, scan.getEnergy(), getTime()),
                    isTeammate(scan.getName()));
        }
    }

    @Override
    public void onRobotDeath(RobotDeathEvent death) {
        tracker.observe(death);
        world.recordDeath(death.getName());
        livingMemberNames.remove(death.getName());
    }

    @Override
    public void onHitRobot(HitRobotEvent collision) {
        movement.discardDestination();
    }

    @Override
    public void onMessageReceived(MessageEvent event) {
        if (event.getMessage() instanceof byte[]) {
            try {
                Task assignedTask = TeamMessageCodec.decodeMessage((byte[]) event.getMessage(), world, getName());
                task = event.getSender().equals(livingMemberNames.get(0)) ? assignedTask : task;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** Members send their observations, and one turn later the commander broadcasts the assignments. */
    void exchangeMessages() {
        boolean isCommander = livingMemberNames.get(0).equals(getName());
        if (getTime() % MESSAGE_INTERVAL_TURNS != (isCommander ? 1 : 0) || getOthers() < livingMemberNames.size()) {
            return;
        }
        RobotObservation self = new RobotObservation(getName(), Point.of(this), getEnergy(), getTime());
        world.recordObservation(self, true);
        try {
            if (isCommander) {
                Map<RobotObservation, Task> assignments = commander.assignTasks(Field.of(this));
                task = assignments.get(self);
                setDebugProperty("goal", commander.chart.path());
                broadcastMessage(TeamMessageCodec.encodeMessage(world, assignments));
            } else {
                sendMessage(livingMemberNames.get(0), TeamMessageCodec.encodeMessage(world, Collections.emptyMap()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean shouldEnter(String state) {
        return getStateNameForTask().equals(state) && !chart.isIn(state);
    }

    /** Sweeps and selects a target while the gun is too hot to need a lock. */
    void updateRadar() {
        if (getGunHeat() <= 0.5) {
            radar.track();
            return;
        }
        Enemy nearest = tracker.nearest(Radar.TURNS_UNTIL_LOST);
        Enemy assignedTarget = task == null ? null : tracker.named(task.subject);
        if (nearest != null) {
            Point position = Point.of(this);
            boolean isAssignedTargetNear = assignedTarget != null
                    && position.distanceTo(assignedTarget.position())
                            < MAX_ASSIGNED_TARGET_DISTANCE_RATIO * position.distanceTo(nearest.position());
            radar.choose(assignedTarget != null && isAssignedTargetNear ? assignedTarget : nearest);
        }
        radar.search();
    }

    void shoot() {
        if (!radar.hasTarget()) {
            return;
        }
        if (getGunHeat() < 0.5 && isTeammateInLineOfFire(radar.target())) {
            gun.attack(radar.target(), 0);
        } else {
            gun.attack(radar.target());
        }
    }

    /** Keeps {@code distance} from the task's location; with no task, from the target or else the centre. */
    void maintainDistance(double distance) {
        Point location;
        if (task == null) {
            location = radar.hasTarget()
                    ? radar.target().position()
                    : Field.of(this).centre();
        } else {
            RobotObservation subject = world.findByName(task.subject);
            location = subject == null ? task.location : subject.position;
        }
        movement.maintainDistance(location, distance);
    }

    private String getStateNameForTask() {
        if (task == null || world.isDead(task.subject)) {
            return WAIT;
        }
        switch (task.kind) {
            case ATTACK:
                return ATTACK;
            case TAKE_FREE_ZONE:
            case TAKE_HELD_ZONE:
                return TAKE;
            default:
                return PROTECT;
        }
    }

    private boolean isTeammateInLineOfFire(Enemy target) {
        Point position = Point.of(this);
        for (RobotObservation teammate : world.teammates) {
            double distance = position.distanceTo(teammate.position);
            if (!teammate.name.equals(getName()) && distance < position.distanceTo(target.position())) {
                double offsetRadians =
                        Utils.normalRelativeAngle(position.headingTo(teammate.position) - getGunHeadingRadians());
                if (Math.abs(offsetRadians) * distance < 3 * Field.TANK_HALF_SIZE) {
                    return true;
                }
            }
        }
        return false;
    }
}
