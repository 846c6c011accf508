package sabot.testkit;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import robocode.robotinterfaces.IBasicRobot;
import sabot.engine.Battle;
import sabot.engine.BattleSettings;
import sabot.engine.Bullet;
import sabot.host.BattlePlan;
import sabot.host.Entrant;
import sabot.host.HostedBattle;
import sabot.host.HostedRobot;
import sabot.host.RobotConfig;
import sabot.host.catalog.Catalog;
import sabot.host.incident.Incident;
import sabot.sandbox.runtime.RobotCode;

/**
 * A battle that a test sets up and steps, on the test's own thread. The default is one round on an 800 by 600
 * battlefield with seed 1. Not thread-safe.
 *
 * <p>The battle starts at the first step or read. After that, the methods that set rules or add tanks throw
 * {@link IllegalStateException}. Close the scenario afterwards, for example with JUnit's {@code @AutoClose}.
 */
public final class Scenario implements AutoCloseable {
    private static final int DEFAULT_MAX_TURNS = 1000;
    private static final Catalog CATALOG = Catalog.of();

    private final ScenarioParticipants participants = new ScenarioParticipants();
    private List<TestTank<?>> testTanks = List.of();
    private BattleSettings settings = BattleSettings.DEFAULT.withRounds(1);
    private long seed = 1;
    private long budget = BattlePlan.DEFAULT_BUDGET;
    private boolean failOnIncidents = true;
    private @Nullable HostedBattle hostedBattle;
    private boolean inRound;

    /**
     * Sets the battlefield size.
     *
     * @throws sabot.engine.BadInputException if {@code width} or {@code height} is outside 400 to 5000
     */
    public Scenario field(int width, int height) {
        return settings(settings.withField(width, height));
    }

    /**
     * Sets the round count.
     *
     * @throws sabot.engine.BadInputException if {@code rounds} is outside 1 to 1,000,000
     */
    public Scenario rounds(int rounds) {
        return settings(settings.withRounds(rounds));
    }

    /** Replaces all rules, including the battlefield size and the round count. */
    public Scenario settings(BattleSettings newSettings) {
        requireNotStarted();
        settings = newSettings;
        return this;
    }

    /** Sets the bytecode instructions that a sandboxed robot may run per turn, from 1,000 to 10^12. */
    public Scenario budget(long instructions) {
        requireNotStarted();
        budget = instructions;
        return this;
    }

    /** Sets the seed of the battle's random number generator. */
    public Scenario seed(long newSeed) {
        requireNotStarted();
        seed = newSeed;
        return this;
    }

    /** Lets robots throw or skip turns, which otherwise fails the test at once. */
    public Scenario allowIncidents() {
        failOnIncidents = false;
        return this;
    }

    /**
     * Adds a tank that is stationary until the test commands it. It takes wall damage like an {@code AdvancedRobot}.
     */
    public Dummy dummy() {
        return addTank(new Dummy(
                this,
                ScenarioParticipants.createLocalConfig("dummy"),
                RobotCode.fromLoadedClass(Dummy.PlainRobot.class, Dummy.PlainRobot::new)));
    }

    /** Adds a dummy that is a border sentry. */
    public Dummy sentry() {
        return addTank(new Dummy(
                this,
                ScenarioParticipants.createLocalConfig("sentry"),
                RobotCode.fromLoadedClass(Dummy.SentryRobot.class, Dummy.SentryRobot::new)));
    }

    /**
     * Adds a robot from the test's class path, whose fields the test can read. It is not sandboxed, and its static
     * fields keep their values after the scenario.
     *
     * @param factory called once now, to get the robot's class, and then once for each round
     */
    public <R extends IBasicRobot> RobotTank<R> robot(Supplier<R> factory) {
        @SuppressWarnings("unchecked") // An R's class is R or a subclass, and only R's methods are used.
        Class<R> type = (Class<R>) factory.get().getClass();
        return addTank(new RobotTank<>(
                this,
                ScenarioParticipants.createLocalConfig(type.getName()),
                RobotCode.fromLoadedClass(type, factory::get),
                type));
    }

    /**
     * Adds a sample or bundled robot by name, or any robot by path. It runs in the sandbox, as in any battle.
     *
     * @throws IllegalArgumentException if {@code nameOrPath} names no robot, or names a team
     */
    public RobotTank<IBasicRobot> robot(String nameOrPath) {
        Entrant entrant = resolveEntrant(nameOrPath);
        if (entrant.team()) {
            throw new IllegalArgumentException(nameOrPath + " is a team; add it with team(name)");
        }
        return addSandboxedRobot(entrant.members().getFirst());
    }

    /**
     * Adds a team by name or path, and returns its members, the leader first.
     *
     * @throws IllegalArgumentException if {@code nameOrPath} cannot be resolved
     */
    public List<RobotTank<IBasicRobot>> team(String nameOrPath) {
        Entrant entrant = resolveEntrant(nameOrPath);
        List<RobotTank<IBasicRobot>> members =
                entrant.members().stream().map(this::addSandboxedRobot).toList();
        participants.createTeam(entrant.name(), members);
        return members;
    }

    /**
     * Groups tanks that have been added into a team. The first member is the leader.
     *
     * @throws IllegalArgumentException if a member is in a team already, or in another scenario
     */
    public Scenario team(List<? extends TestTank<?>> members) {
        requireNotStarted();
        participants.createTeam("team", members);
        return this;
    }

    /**
     * Adds a bullet at ({@code x}, {@code y}), at no energy cost to {@code owner}. It first moves in the next turn.
     *
     * @param headingDegrees clockwise from north
     * @param power from 0.1 to 3
     */
    public Bullet bullet(TestTank<?> owner, double x, double y, double headingDegrees, double power) {
        return battle().placeBullet(owner.tank(), x, y, Math.toRadians(headingDegrees), power);
    }

    /** Returns the bullets in flight, oldest first. */
    public List<Bullet> bullets() {
        return battle().bullets().stream().filter(Bullet::isFlying).toList();
    }

    /** Returns the number of the latest turn in the current round; 0 before the first turn. */
    public int turn() {
        return battle().turn();
    }

    /**
     * Plays one turn: the physics, then each robot's code. The step after a round's last turn starts the next round.
     *
     * @throws IllegalStateException if the battle is over
     * @throws AssertionError if a robot throws or skips a turn, unless {@link #allowIncidents} was called
     */
    public void step() {
        Battle battle = battle();
        if (!inRound) {
            if (battle.isLastRound()) {
                throw new IllegalStateException("the battle ended at turn " + battle.turn() + " of its last round");
            }
            startRound(battle);
        }
        testTanks.forEach(TestTank::prepareTurn);
        battle.playTurn();
        if (battle.isRoundOver()) {
            endRound(battle);
        }
        failOnIncident();
    }

    /** Calls {@link #step()} {@code turns} times. */
    public void step(int turns) {
        for (int i = 0; i < turns; i++) {
            step();
        }
    }

    /**
     * Steps until {@code condition} is true.
     *
     * @throws AssertionError if it is still false after 1,000 turns, or at the end of the battle
     */
    public void stepUntil(BooleanSupplier condition) {
        stepUntil(condition, DEFAULT_MAX_TURNS);
    }

    /**
     * Steps until {@code condition} is true.
     *
     * @throws AssertionError if it is still false after {@code maxTurns} turns, or at the end of the battle; the
     *     message gives each tank's state
     */
    public void stepUntil(BooleanSupplier condition, int maxTurns) {
        for (int turns = 0; !condition.getAsBoolean(); turns++) {
            if (turns >= maxTurns || isOver()) {
                throw new AssertionError(describeTimeout(turns));
            }
            step();
        }
    }

    /** Plays to the end of this round, or of the next if this one has ended. */
    public void playRound() {
        do {
            step();
        } while (inRound);
    }

    /** Plays to the end of the battle. */
    public void play() {
        while (!isOver()) {
            step();
        }
    }

    /** Returns whether the last round has ended. */
    public boolean isOver() {
        return battle().isLastRound() && !inRound;
    }

    /** Returns the engine's battle, and starts it if necessary. */
    public Battle battle() {
        if (hostedBattle == null) {
            hostedBattle = participants.createBattle(settings, seed, budget);
            testTanks = participants.getTanks();
            DelegatingRandom.install(seed);
            startRound(hostedBattle.engine());
            failOnIncident();
        }
        return hostedBattle.engine();
    }

    @Override
    public void close() {
        if (hostedBattle != null) {
            if (inRound) {
                endRound(hostedBattle.engine());
            }
            hostedBattle.close();
        }
    }

    private String describeTimeout(int steppedTurns) {
        StringBuilder message = new StringBuilder("the condition is still false after " + steppedTurns
                + " turns, at turn " + turn() + (isOver() ? ", the end of the battle:" : ":"));
        testTanks.forEach(testTank -> message.append("\n  ").append(testTank.describeState()));
        return message.toString();
    }

    private void startRound(Battle battle) {
        battle.placeTanks();
        battle.tanks().forEach(tank -> testTanks.get(tank.index()).prepareRound(tank));
        inRound = true;
        battle.startRound();
    }

    private void endRound(Battle battle) {
        inRound = false;
        battle.endRound();
    }

    /** The host catches a robot's exceptions, assertion errors included, so they are rethrown here. */
    private void failOnIncident() {
        if (!failOnIncidents || hostedBattle == null) {
            return;
        }
        for (HostedRobot robot : hostedBattle.getRobots()) {
            for (Incident incident : robot.getRunner().getIncidents()) {
                if (testTanks.get(incident.robotIndex()) instanceof RobotTank<?> bot) {
                    throw new AssertionError(incident.describe() + "\nIts console:\n" + bot.console());
                }
            }
        }
    }

    private RobotTank<IBasicRobot> addSandboxedRobot(RobotConfig robotConfig) {
        return addTank(new RobotTank<>(this, robotConfig, null, IBasicRobot.class));
    }

    private <A extends TestTank<?>> A addTank(A testTank) {
        requireNotStarted();
        participants.add(testTank);
        return testTank;
    }

    private static Entrant resolveEntrant(String nameOrPath) {
        synchronized (CATALOG) {
            return CATALOG.resolve(nameOrPath);
        }
    }

    private void requireNotStarted() {
        if (hostedBattle != null) {
            throw new IllegalStateException("set the scenario up before stepping it or reading from it");
        }
    }
}
