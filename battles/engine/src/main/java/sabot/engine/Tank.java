package sabot.engine;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import robocode.BattleEndedEvent;
import robocode.DeathEvent;
import robocode.Event;
import robocode.RoundEndedEvent;
import robocode.SkippedTurnEvent;
import robocode.WinEvent;
import robocode.control.snapshot.RobotState;

/**
 * The physical state of one robot in a battle. Positions are in pixels, with y increasing northward; angles are in
 * radians, clockwise from north. Not thread-safe.
 */
public final class Tank {
    public static final int SIZE = 36;
    public static final int MAX_QUEUED_EVENTS = 256;
    static final int HALF_SIZE = SIZE / 2;

    private static final double LEADER_DEATH_DAMAGE = 30;
    private static final double MIN_ENERGY = 0.01;
    private static final double MIN_ENERGY_AFTER_DRAIN = 0.1;

    final Battle battle;
    final Team team;
    final ExecCommands commands = new ExecCommands();
    final RobotStatistics statistics;
    /** As in classic, the box is axis-aligned and has single precision. */
    final Rectangle2D.Float boundingBox = new Rectangle2D.Float();

    final HeadingVectorCache headingVector = new HeadingVectorCache();
    final RadarScanner radar = new RadarScanner(this);

    TankController controller = _ -> {};
    RobotState state = RobotState.ACTIVE;
    double x;
    double y;
    double heading;
    double gunHeading;
    double radarHeading;
    double velocity;
    double energy;
    double gunHeat;
    boolean ramming;
    boolean overshooting;
    boolean winner;
    boolean halted;

    private final TankSpec spec;
    private final int index;
    private final String hiddenName;
    private final List<Event> events = new ArrayList<>();
    private final List<TeamMessage> messages = new ArrayList<>();
    private boolean listening;
    private boolean gainsEnergy;

    Tank(Battle battle, TankSpec spec, int index, Team team, int tankCount) {
        this.battle = battle;
        this.spec = spec;
        this.index = index;
        this.team = team;
        hiddenName = "#" + index;
        statistics = new RobotStatistics(spec.sentry(), tankCount);
    }

    public TankSpec spec() {
        return spec;
    }

    public String name() {
        return spec.name();
    }

    /** Returns the tank's zero-based index in the battle's entry order. */
    public int index() {
        return index;
    }

    public Team team() {
        return team;
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    public double heading() {
        return heading;
    }

    public double gunHeading() {
        return gunHeading;
    }

    public double radarHeading() {
        return radarHeading;
    }

    /** Returns the velocity in pixels per turn, from -8 to 8; negative is backward. */
    public double velocity() {
        return velocity;
    }

    public double energy() {
        return energy;
    }

    public double gunHeat() {
        return gunHeat;
    }

    public RobotState state() {
        return state;
    }

    public RadarScanner getRadar() {
        return radar;
    }

    public RobotStatistics getStatistics() {
        return statistics;
    }

    public ExecCommands getCommands() {
        return commands;
    }

    /** Returns the mutable list of undelivered events. The controller clears it. */
    public List<Event> getEvents() {
        return events;
    }

    /** Returns the mutable list of undelivered team messages. The controller clears it. */
    public List<TeamMessage> getMessages() {
        return messages;
    }

    public boolean isAlive() {
        return state != RobotState.DEAD;
    }

    public boolean isWinner() {
        return winner;
    }

    /** Returns whether the round was decided so many turns ago that the controller must stop. */
    public boolean isHalted() {
        return halted;
    }

    public boolean isListening() {
        return listening;
    }

    /** Sets whether the tank receives events and its controller receives turns. */
    public void setListening(boolean newListening) {
        listening = newListening;
    }

    public void setController(TankController newController) {
        controller = newController;
    }

    /** Sets the position and heading, and aligns the gun and radar with the body. */
    public void setPose(double newX, double newY, double newHeading) {
        x = newX;
        y = newY;
        heading = newHeading;
        setGunAndRadarHeadings(newHeading, newHeading);
        updateBoundingBox();
    }

    public void setGunAndRadarHeadings(double newGunHeading, double newRadarHeading) {
        gunHeading = newGunHeading;
        radarHeading = newRadarHeading;
    }

    /** Sets these values directly for a test scenario, without applying the rules. */
    public void setVelocityEnergyAndGunHeat(double newVelocity, double newEnergy, double newGunHeat) {
        velocity = newVelocity;
        energy = newEnergy;
        gunHeat = newGunHeat;
    }

    public void sendEvent(Event event) {
        if (!listening) {
            return;
        }
        if (events.size() <= MAX_QUEUED_EVENTS || isCritical(event)) {
            events.add(event);
        } else {
            controller.printLine("SYSTEM: more than " + MAX_QUEUED_EVENTS + " events are queued, so they are dropped");
            dropNonCriticalEvents();
        }
    }

    public void dropNonCriticalEvents() {
        events.removeIf(
                event -> !(isCritical(event) || event instanceof RoundEndedEvent || event instanceof BattleEndedEvent));
    }

    /** Disables energy gains from bullet hits for the rest of the round. */
    public void stopGainingEnergy() {
        gainsEnergy = false;
    }

    /** Sets the energy to 0 for the rest of the round. The tank stays alive until it is hit. */
    public void disable() {
        changeEnergyTo(0);
        stopGainingEnergy();
    }

    /** Kills the tank and cancels its points for this round. */
    public void forfeit() {
        kill();
        statistics.cancelRound();
    }

    void resetForRound() {
        state = RobotState.ACTIVE;
        setVelocityEnergyAndGunHeat(
                0, 100 + (spec.sentry() ? 400 : 0) + (isLeader() ? 100 : 0) + (spec.droid() ? 20 : 0), 3);
        winner = false;
        halted = false;
        ramming = false;
        gainsEnergy = true;
        radar.reset();
        events.clear();
        messages.clear();
        commands.copyFrom(new ExecCommands());
    }

    boolean isLeader() {
        return team.isDeclaredTeam() && team.members().getFirst() == this;
    }

    boolean isTeammateOf(Tank other) {
        return team == other.team && team.isDeclaredTeam();
    }

    /** Returns whether damage to {@code other} earns points. */
    boolean canScoreOn(Tank other) {
        return !isTeammateOf(other) && !other.spec.sentry();
    }

    /** Returns the name of {@code other} as it appears in this tank's events. */
    String getVisibleName(Tank other) {
        return battle.settings().hideEnemyNames() && !isTeammateOf(other) ? other.hiddenName : other.name();
    }

    void updateBoundingBox() {
        boundingBox.setRect(x - HALF_SIZE, y - HALF_SIZE, SIZE, SIZE);
    }

    void gainEnergy(double amount) {
        if (gainsEnergy) {
            changeEnergyTo(energy + amount);
        }
    }

    void loseEnergy(double amount) {
        if (gainsEnergy || amount > 0) {
            changeEnergyTo(energy - amount);
        }
    }

    /** Sets the energy without counting the change as activity. */
    void setEnergy(double newEnergy) {
        energy = newEnergy;
        if (energy < MIN_ENERGY) {
            zeroEnergy();
        }
    }

    /** Removes {@code amount} of energy in an inactive or aborted battle, and kills a tank that has none. */
    void drainEnergy(double amount) {
        if (energy == 0) {
            kill();
            return;
        }
        battle.listener.onDrain(this, Math.min(amount, energy));
        energy -= amount;
        if (energy < MIN_ENERGY_AFTER_DRAIN) {
            zeroEnergy();
        }
    }

    void kill() {
        battle.inactivityCounter.recordEnergyLoss(InactivityCounter.RESET_ENERGY_LOSS);
        if (isAlive()) {
            sendEvent(new DeathEvent());
            if (isLeader()) {
                damageTeammates();
            }
            battle.scorer.recordDeath(this);
            battle.bulletPhysics.add(Bullet.createExplosion(this));
        }
        loseEnergy(energy);
        state = RobotState.DEAD;
    }

    private void damageTeammates() {
        for (Tank teammate : team.members()) {
            if (teammate != this && teammate.isAlive()) {
                battle.listener.onLeaderDeath(teammate, Math.min(LEADER_DEATH_DAMAGE, teammate.energy));
                teammate.loseEnergy(LEADER_DEATH_DAMAGE);
                battle.bulletPhysics.add(Bullet.createLeaderDeathHit(this, teammate));
            }
        }
    }

    private void changeEnergyTo(double newEnergy) {
        battle.inactivityCounter.recordEnergyLoss(energy - newEnergy);
        setEnergy(newEnergy);
    }

    private void zeroEnergy() {
        energy = 0;
        commands.stopBody();
    }

    private static boolean isCritical(Event event) {
        return event instanceof DeathEvent || event instanceof WinEvent || event instanceof SkippedTurnEvent;
    }
}
