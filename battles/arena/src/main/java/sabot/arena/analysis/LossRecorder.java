package sabot.arena.analysis;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import robocode.Rules;
import sabot.engine.Battle;
import sabot.engine.Tank;
import sabot.engine.Team;

/** Assigns every point that the analyzed side concedes to a situation. */
final class LossRecorder {
    private static final int DISTANCE_BAND_WIDTH = 200;

    private final Battle engine;
    private final Team analyzedTeam;
    private final String[] lastDamageCauses;
    private final int[] deathTurns;
    private final Map<PointLoss.Cause, PointLoss> roundLosses = new LinkedHashMap<>();
    private final Map<PointLoss.Cause, PointLoss> battleLosses = new LinkedHashMap<>();

    LossRecorder(Battle engine, Team analyzedTeam) {
        this.engine = engine;
        this.analyzedTeam = analyzedTeam;
        lastDamageCauses = new String[engine.tanks().size()];
        deathTurns = new int[lastDamageCauses.length];
        resetRound();
    }

    Map<PointLoss.Cause, PointLoss> getLosses() {
        return battleLosses;
    }

    void recordBulletHit(ShotTracker shot, Tank victim, double damage) {
        Tank shooter = shot.bullet.owner();
        recordDamageCause(victim, victim.energy() == 0 ? "killed with no energy left" : "killed by a bullet");
        if (victim.team() == analyzedTeam && !victim.spec().sentry()) {
            TankState state = shot.statesAtFiring[victim.index()];
            int bandStart = (int) state.computeDistanceTo(shot.statesAtFiring[shooter.index()])
                    / DISTANCE_BAND_WIDTH
                    * DISTANCE_BAND_WIDTH;
            String situation =
                    "hit from " + bandStart + " to " + (bandStart + DISTANCE_BAND_WIDTH) + " px" + describeState(state);
            addLoss(victim, shooter, situation, damage, shot.turn);
        }
    }

    void recordRam(Tank rammer, Tank victim, TankState victimState) {
        recordDamageCause(victim, victim.energy() == 0 ? "killed with no energy left" : "killed by a ram");
        if (!victim.spec().sentry()) {
            addLoss(victim, rammer, "rammed" + describeState(victimState), Rules.ROBOT_HIT_BONUS, engine.turn());
        }
    }

    void recordDeathPoints(Tank scorer, Tank deadTank, double points) {
        int index = deadTank.index();
        if (deathTurns[index] < 0) {
            deathTurns[index] = engine.turn();
        }
        addLoss(deadTank, scorer, "rounds lost, " + lastDamageCauses[index], points, deathTurns[index]);
    }

    /** Resets the cause of a tank that survived the turn, so that a later death without damage does not inherit it. */
    void recordSurvivedTurn(Tank tank) {
        recordDamageCause(tank, tank.energy() == 0 ? "killed with no energy left" : "forfeited");
    }

    /**
     * Adds the round's losses to the battle's. Skips an enemy whose round score is 0: it has forfeited or is a sentry.
     */
    void commitRound(double[] roundScores) {
        roundLosses.forEach((cause, loss) -> {
            if (roundScores[cause.opponentIndex()] > 0) {
                battleLosses.merge(cause, loss, PointLoss::plus);
            }
        });
        resetRound();
    }

    private void resetRound() {
        roundLosses.clear();
        Arrays.fill(lastDamageCauses, "forfeited");
        Arrays.fill(deathTurns, -1);
    }

    private void recordDamageCause(Tank tank, String cause) {
        lastDamageCauses[tank.index()] = cause;
    }

    private void addLoss(Tank robot, Tank opponent, String situation, double points, int turn) {
        if (robot.team() == analyzedTeam && opponent.team() != analyzedTeam && points > 0) {
            roundLosses.merge(
                    new PointLoss.Cause(robot.index(), opponent.index(), situation),
                    new PointLoss(points, points, engine.round(), turn),
                    PointLoss::plus);
        }
    }

    private static String describeState(TankState state) {
        return state.chartState().isEmpty() ? "" : " in state " + state.chartState();
    }
}
