package sabot.engine;

import java.util.ArrayList;
import java.util.List;
import robocode.control.snapshot.RobotState;

/**
 * The state of one battle, advanced one turn at a time. A round is {@link #placeTanks}, {@link #startRound},
 * {@link #playTurn} until {@link #isRoundOver}, and {@link #endRound}. Random numbers are drawn in the same order as in
 * classic Robocode, so equal seeds give equal battles. Not thread-safe.
 */
public final class Battle {
    // Both limits count from the turn that decides the round.
    private static final int TURNS_UNTIL_HALT = 121;
    private static final int TURNS_UNTIL_END = 150;

    private static final double INACTIVITY_DRAIN = 0.1;
    private static final double ABORT_DRAIN = 5;

    final BattleRandom random;
    final Tank[] tanks;
    final InactivityCounter inactivityCounter = new InactivityCounter();
    final RoundScorer scorer;
    final BulletPhysics bulletPhysics;
    PhysicsListener listener = PhysicsListener.NONE;

    private final BattleSettings settings;
    private final List<Tank> tankList;
    private final List<Team> teams = new ArrayList<>();
    private final StartPositionGenerator positionGenerator;
    private final LazyShuffle tankShuffle;
    private final int[] tankOrder;
    private int round = -1;
    private int turn;
    private long totalTurns;
    private int turnsSinceDecided;
    private int activeCount;
    private int sentryCount;
    private boolean aborted;

    /** Creates a battle of the tanks in {@code specs}, in which the members of a team are adjacent and its leader is first. */
    public Battle(BattleSettings settings, List<TankSpec> specs, List<StartPosition> positions, BattleRandom random) {
        this.settings = settings;
        this.random = random;
        tanks = new Tank[specs.size()];
        for (int index = 0; index < tanks.length; index++) {
            TankSpec spec = specs.get(index);
            if (index == 0
                    || spec.teamName() == null
                    || !spec.teamName().equals(specs.get(index - 1).teamName())) {
                teams.add(new Team(spec));
            }
            tanks[index] = new Tank(this, spec, index, teams.getLast(), tanks.length);
            teams.getLast().members().add(tanks[index]);
        }
        tankList = List.of(tanks);
        tankOrder = new int[tanks.length];
        positionGenerator = new StartPositionGenerator(settings, positions, random);
        tankShuffle = new LazyShuffle(random);
        scorer = new RoundScorer(this);
        bulletPhysics = new BulletPhysics(this);
    }

    /** Advances to the next round, and resets every tank at its start position. */
    public void placeTanks() {
        round++;
        turn = 0;
        turnsSinceDecided = 0;
        countActiveTanks();
        for (Tank tank : tanks) {
            positionGenerator.placeTank(tank, tanks, sentryCount > 0);
            tank.resetForRound();
        }
        countActiveTanks();
    }

    /** Calls each tank's controller for its first commands, in shuffled order. */
    public void startRound() {
        inactivityCounter.startRound();
        for (int index : shuffleTanks()) {
            Tank tank = tanks[index];
            tank.statistics.startRound();
            tank.controller.startRound(tank);
        }
    }

    /** Plays one turn: updates the physics, then calls the controllers. */
    public void playTurn() {
        turn++;
        totalTurns++;
        loadCommandsAndFire();
        bulletPhysics.updateAll();
        moveTanks();
        performScans();
        scorer.handleDeaths();
        updateRoundEnd();
        inactivityCounter.countTurn();
        countActiveTanks();
        publishStatuses();
        wakeControllers();
    }

    /** Stops every controller and removes all bullets. */
    public void endRound() {
        for (Tank tank : tanks) {
            tank.controller.endRound(tank);
            tank.setListening(false);
        }
        bulletPhysics.clear();
    }

    /** Makes the current round the last one, and drains its tanks' energy. The result is marked as aborted. */
    public void abort() {
        aborted = true;
    }

    public void setPhysicsListener(PhysicsListener newListener) {
        listener = newListener;
    }

    /** Adds a bullet for a test scenario. It first moves in the next turn, and costs {@code owner} no energy. */
    public Bullet placeBullet(Tank owner, double x, double y, double headingRadians, double power) {
        Bullet bullet = new Bullet(owner, new BulletCommand(0, power), power, x, y, headingRadians);
        bulletPhysics.add(bullet);
        return bullet;
    }

    /** Returns whether the current round's scores are final. The round then continues until {@link #isRoundOver}. */
    public boolean isRoundDecided() {
        return turnsSinceDecided > 0;
    }

    public boolean isRoundOver() {
        return turnsSinceDecided > TURNS_UNTIL_END;
    }

    public boolean isLastRound() {
        return round + 1 == settings.rounds();
    }

    public boolean isAborted() {
        return aborted;
    }

    public BattleSettings settings() {
        return settings;
    }

    /** Returns the tanks in entry order, which is the order of {@link Tank#index()}. */
    public List<Tank> tanks() {
        return tankList;
    }

    public List<Team> teams() {
        return teams;
    }

    /** Returns a copy of the list of bullets and explosions, oldest first. */
    public List<Bullet> bullets() {
        return bulletPhysics.getBullets();
    }

    /** Returns the zero-based index of the current round, or -1 before the first round. */
    public int round() {
        return round;
    }

    /** Returns the number of turns played in the current round. */
    public int turn() {
        return turn;
    }

    /** Returns the number of turns played in all rounds. */
    public long totalTurns() {
        return totalTurns;
    }

    /** Returns the number of tanks, sentries excluded, that were alive at the end of the last turn. */
    public int activeCount() {
        return activeCount;
    }

    /** Returns the number of sentries that were alive at the end of the last turn. */
    public int sentryCount() {
        return sentryCount;
    }

    /** Returns each contestant's score over the decided rounds, in entry order. */
    public List<ContestantScore> standings() {
        return teams.stream().map(Team::getContestantScore).toList();
    }

    /** Returns the tank indexes in shuffled order. The next call reuses the array. */
    int[] shuffleTanks() {
        random.shuffle(tankOrder, tanks.length);
        return tankOrder;
    }

    private void loadCommandsAndFire() {
        for (Tank tank : tanks) {
            if (tank.commands.bulletCommand != null) {
                bulletPhysics.fire(tank, tank.commands.bulletCommand);
            }
            tank.radar.scanRequested |= tank.commands.scan;
        }
    }

    private void moveTanks() {
        boolean draining = aborted || inactivityCounter.exceedsTurnLimit(settings.inactivityTurns());
        for (int index : shuffleTanks()) {
            Tank tank = tanks[index];
            tankShuffle.startSearch(tanks.length);
            if (tank.isAlive()) {
                moveTank(tank);
                if (draining) {
                    tank.drainEnergy(aborted ? ABORT_DRAIN : INACTIVITY_DRAIN);
                }
            }
        }
        for (Tank tank : tanks) {
            if (tank.state == RobotState.HIT_ROBOT) {
                tank.updateBoundingBox();
            }
        }
    }

    private void moveTank(Tank tank) {
        double x = tank.x;
        double y = tank.y;
        double heading = tank.heading;
        double gunHeading = tank.gunHeading;
        double radarHeading = tank.radarHeading;
        tank.state = RobotState.ACTIVE;
        tank.radar.recordStartHeading();

        tank.gunHeat = Math.max(0, tank.gunHeat - settings.gunCoolingRate());
        if (!tank.ramming) {
            TankRotation.turnBody(tank);
        }
        TankRotation.turnGun(tank);
        TankRotation.turnRadar(tank);
        TankMovement.move(tank);
        WallCollisions.keepInField(tank, settings);
        if (tank.spec().sentry()) {
            WallCollisions.keepInBorder(tank, settings);
        }
        RobotCollisions.resolveCollisions(tank, tanks, tankShuffle);
        tank.radar.scanRequested |= x != tank.x
                || y != tank.y
                || heading != tank.heading
                || gunHeading != tank.gunHeading
                || radarHeading != tank.radarHeading;
    }

    private void performScans() {
        for (int index : shuffleTanks()) {
            Tank tank = tanks[index];
            tankShuffle.startSearch(tanks.length);
            if (tank.isAlive()) {
                tank.radar.scan(tanks, tankShuffle);
                tank.team.deliverMessagesOf(tank);
            }
        }
    }

    private void updateRoundEnd() {
        if (!aborted && !scorer.isRoundDecided()) {
            return;
        }
        if (turnsSinceDecided == 0) {
            if (aborted) {
                random.skipShuffle(tanks.length);
            } else {
                scorer.announceWinners();
            }
            if (aborted || isLastRound()) {
                scorer.announceResults();
            }
        }
        if (turnsSinceDecided == TURNS_UNTIL_HALT) {
            for (Tank tank : tanks) {
                tank.halted = true;
            }
        }
        turnsSinceDecided++;
    }

    private void countActiveTanks() {
        activeCount = 0;
        sentryCount = 0;
        for (Tank tank : tanks) {
            if (tank.isAlive() && tank.spec().sentry()) {
                sentryCount++;
            } else if (tank.isAlive()) {
                activeCount++;
            }
        }
    }

    private void publishStatuses() {
        for (Tank tank : tanks) {
            if (tank.isListening()) {
                tank.controller.readStatus(tank);
            }
        }
    }

    private void wakeControllers() {
        for (int index : shuffleTanks()) {
            Tank tank = tanks[index];
            if (tank.isListening()) {
                tank.controller.takeTurn(tank);
            }
        }
    }
}
