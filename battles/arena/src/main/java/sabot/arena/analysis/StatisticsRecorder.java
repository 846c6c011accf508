package sabot.arena.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import robocode.Rules;
import sabot.engine.Angles;
import sabot.engine.Battle;
import sabot.engine.Bullet;
import sabot.engine.PhysicsListener;
import sabot.engine.Tank;
import sabot.engine.Team;
import sabot.host.HostedBattle;

/** Computes the sums of one battle, for each pair of a robot of the analyzed side and an enemy. */
final class StatisticsRecorder implements PhysicsListener {
    private final Battle engine;
    private final List<RobotSampler> samplers;
    private final LossRecorder lossRecorder;
    private final Consumer<Shot> shotConsumer;
    private final List<AnalysisMessage.PairSummary> pairs = new ArrayList<>();
    private final MatchupStatistics[][] statisticsByPair;
    private final int[][] lastScanTurns;
    private final List<ShotTracker> roundShots = new ArrayList<>();
    private final List<ShotTracker> activeWaves = new ArrayList<>();
    private TankState[] states = {};
    private boolean isRecording = true;

    StatisticsRecorder(HostedBattle battle, Team analyzedTeam, Consumer<Shot> shotConsumer) {
        this.shotConsumer = shotConsumer;
        engine = battle.engine();
        samplers = battle.getRobots().stream().map(RobotSampler::new).toList();
        lossRecorder = new LossRecorder(engine, analyzedTeam);
        int tankCount = samplers.size();
        lastScanTurns = new int[tankCount][tankCount];
        // The pairs that are not analyzed share one object, which is never read.
        MatchupStatistics discardedStatistics = new MatchupStatistics();
        statisticsByPair = new MatchupStatistics[tankCount][tankCount];
        Arrays.stream(statisticsByPair).forEach(row -> Arrays.fill(row, discardedStatistics));
        for (Tank robot : analyzedTeam.members()) {
            for (Tank enemy : engine.tanks()) {
                if (enemy.team() != analyzedTeam) {
                    var pair = new AnalysisMessage.PairSummary(
                            robot.index(), enemy.index(), new MatchupStatistics(), new MatchupStatistics());
                    pairs.add(pair);
                    statisticsByPair[robot.index()][enemy.index()] = pair.robot();
                    statisticsByPair[enemy.index()][robot.index()] = pair.opponent();
                }
            }
        }
    }

    void startRound() {
        Arrays.stream(lastScanTurns).forEach(row -> Arrays.fill(row, 0));
        sampleRobots();
    }

    void endTurn() {
        if (!isRecording) {
            return;
        }
        sampleRobots();
        for (AnalysisMessage.PairSummary pair : pairs) {
            if (samplers.get(pair.robotIndex()).tank.isAlive()
                    && samplers.get(pair.opponentIndex()).tank.isAlive()) {
                addSharedTurn(pair.robotIndex(), pair.opponentIndex());
                addSharedTurn(pair.opponentIndex(), pair.robotIndex());
            }
        }
        if (engine.isRoundDecided()) {
            commitRound();
        } else {
            activeWaves.removeIf(wave -> !wave.advanceWave());
        }
    }

    /** Resumes recording here, because a robot can forfeit before the next round's observers are called. */
    void endRound() {
        isRecording = true;
    }

    AnalysisMessage.Summary createSummary(List<AnalysisMessage.MethodWork> profile) {
        samplers.forEach(RobotSampler::commitBattle);
        for (AnalysisMessage.PairSummary pair : pairs) {
            pair.robot().addAll(samplers.get(pair.robotIndex()).statistics);
            pair.opponent().addAll(samplers.get(pair.opponentIndex()).statistics);
        }
        return new AnalysisMessage.Summary(pairs, lossRecorder.getLosses(), profile);
    }

    @Override
    public void onBulletFired(Bullet bullet) {
        Tank target = isRecording ? findTarget(bullet) : null;
        if (target != null) {
            ShotTracker shot = new ShotTracker(
                    bullet,
                    target,
                    engine.turn(),
                    states,
                    samplers.get(target.index()).getLastVelocity());
            roundShots.add(shot);
            if (shot.advanceWave()) {
                activeWaves.add(shot);
            }
        }
    }

    @Override
    public void onBulletHit(Bullet bullet, Tank victim, double damage) {
        if (!isRecording) {
            return;
        }
        addDamage(bullet.owner(), victim, Metric.BULLET_DAMAGE_TAKEN, damage);
        getStatistics(bullet.owner(), victim).add(Metric.BULLET_DAMAGE_DEALT, damage);
        int column = (int) (victim.x() / engine.settings().width() * Distribution.MAP_SIZE);
        int row = (int) (victim.y() / engine.settings().height() * Distribution.MAP_SIZE);
        getStatistics(victim, bullet.owner())
                .add(Distribution.HITS_TAKEN_BY_CELL, row * Distribution.MAP_SIZE + column, 1);
        roundShots.reversed().stream()
                .filter(shot -> shot.bullet == bullet)
                .findFirst()
                .ifPresent(shot -> lossRecorder.recordBulletHit(shot, victim, damage));
    }

    @Override
    public void onRam(Tank rammer, Tank victim) {
        if (isRecording) {
            double damage = Math.min(Rules.ROBOT_HIT_DAMAGE, victim.energy());
            getStatistics(rammer, victim).add(Metric.RAMS, 1);
            getStatistics(rammer, victim).add(Metric.RAM_DAMAGE_DEALT, damage);
            addDamage(rammer, victim, Metric.RAM_DAMAGE_TAKEN, damage);
            addDamage(victim, rammer, Metric.RAM_DAMAGE_TAKEN, Math.min(Rules.ROBOT_HIT_DAMAGE, rammer.energy()));
            lossRecorder.recordRam(rammer, victim, states[victim.index()]);
        }
    }

    @Override
    public void onWallHit(Tank tank, double damage) {
        addRobotMetric(tank, Metric.WALL_HITS, 1);
        addRobotMetric(tank, Metric.WALL_DAMAGE_TAKEN, damage);
    }

    @Override
    public void onDrain(Tank tank, double damage) {
        addRobotMetric(tank, Metric.INACTIVITY_DAMAGE_TAKEN, damage);
    }

    @Override
    public void onLeaderDeath(Tank tank, double damage) {
        addRobotMetric(tank, Metric.TEAM_DAMAGE_TAKEN, damage);
    }

    @Override
    public void onScan(Tank scanner, Tank target) {
        lastScanTurns[scanner.index()][target.index()] = engine.turn();
    }

    @Override
    public void onDeathScored(Tank scorer, Tank deadTank, double points) {
        if (isRecording) {
            lossRecorder.recordDeathPoints(scorer, deadTank, points);
        }
    }

    /** Allocates a new {@code states} array, because each {@link ShotTracker} references the array of its turn. */
    private void sampleRobots() {
        states = new TankState[samplers.size()];
        for (RobotSampler sampler : samplers) {
            states[sampler.tank.index()] = sampler.sampleTurn(engine.turn());
            if (sampler.tank.isAlive()) {
                lossRecorder.recordSurvivedTurn(sampler.tank);
            }
        }
    }

    private void addSharedTurn(int robotIndex, int opponentIndex) {
        MatchupStatistics statistics = statisticsByPair[robotIndex][opponentIndex];
        statistics.add(Metric.SHARED_TURNS, 1);
        statistics.add(Metric.DISTANCE, states[robotIndex].computeDistanceTo(states[opponentIndex]));
        statistics.add(Metric.SCANNED_TURNS, lastScanTurns[robotIndex][opponentIndex] == engine.turn() ? 1 : 0);
    }

    /** Returns the living enemy whose bearing is nearest to the bullet's heading. */
    private @Nullable Tank findTarget(Bullet bullet) {
        TankState shooter = states[bullet.owner().index()];
        Tank target = null;
        double minOffset = Double.POSITIVE_INFINITY;
        for (Tank tank : engine.tanks()) {
            if (tank.isAlive() && tank.team() != bullet.owner().team()) {
                double offset = Math.abs(
                        Angles.normalizeRelative(bullet.heading() - shooter.computeBearingTo(states[tank.index()])));
                if (offset < minOffset) {
                    minOffset = offset;
                    target = tank;
                }
            }
        }
        return target;
    }

    private void commitRound() {
        isRecording = false;
        for (ShotTracker tracker : roundShots) {
            Shot shot = tracker.toShot(engine.round());
            addShot(shot, tracker.statesAtFiring);
            shotConsumer.accept(shot);
        }
        roundShots.clear();
        activeWaves.clear();
        lossRecorder.commitRound(samplers.stream()
                .mapToDouble(sampler -> sampler.commitRound(engine.round()))
                .toArray());
    }

    private void addShot(Shot shot, TankState[] statesAtFiring) {
        int hitCount = shot.outcome() == Shot.ShotOutcome.HIT ? 1 : 0;
        int opponentIndex = hitCount > 0 ? shot.victimIndex() : shot.targetIndex();
        int distanceBin =
                (int) shot.shooter().computeDistanceTo(statesAtFiring[opponentIndex]) / Distribution.DISTANCE_BIN_WIDTH;
        MatchupStatistics statistics = statisticsByPair[shot.shooterIndex()][opponentIndex];
        statistics.add(Metric.SHOTS, 1);
        statistics.add(Metric.HITS, hitCount);
        statistics.add(Metric.POWER, shot.power());
        statistics.add(Metric.BULLET_COLLISIONS, shot.outcome() == Shot.ShotOutcome.HIT_BULLET ? 1 : 0);
        statistics.add(Distribution.SHOTS_BY_ROUND, shot.round(), 1);
        statistics.add(Distribution.HITS_BY_ROUND, shot.round(), hitCount);
        statistics.add(Distribution.SHOTS_BY_DISTANCE, distanceBin, 1);
        statistics.add(Distribution.HITS_BY_DISTANCE, distanceBin, hitCount);
        // Guess factors are relative to the target, so they do not apply to a hit on another enemy.
        if (opponentIndex == shot.targetIndex()) {
            int aimBin = Distribution.getGuessFactorBin(shot.guessFactor());
            statistics.add(Distribution.SHOTS_BY_GUESS_FACTOR, aimBin, 1);
            statistics.add(Distribution.HITS_BY_GUESS_FACTOR, aimBin, hitCount);
            double visitedGuessFactor = (shot.minHitGuessFactor() + shot.maxHitGuessFactor()) / 2;
            if (!Double.isNaN(visitedGuessFactor)) {
                statistics.add(
                        Distribution.VISITS_BY_GUESS_FACTOR, Distribution.getGuessFactorBin(visitedGuessFactor), 1);
            }
        }
    }

    private void addDamage(Tank source, Tank victim, Metric metric, double damage) {
        if (source.team() == victim.team()) {
            addRobotMetric(victim, Metric.TEAM_DAMAGE_TAKEN, damage);
        } else {
            getStatistics(victim, source).add(metric, damage);
        }
    }

    private void addRobotMetric(Tank tank, Metric metric, double amount) {
        if (isRecording) {
            samplers.get(tank.index()).statistics.add(metric, amount);
        }
    }

    private MatchupStatistics getStatistics(Tank robot, Tank opponent) {
        return statisticsByPair[robot.index()][opponent.index()];
    }
}
