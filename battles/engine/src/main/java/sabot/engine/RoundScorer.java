package sabot.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import robocode.BattleEndedEvent;
import robocode.RobotDeathEvent;
import robocode.RoundEndedEvent;
import robocode.Rules;
import robocode.WinEvent;
import sabot.engine.RobotStatistics.ScoreComponent;

/** Awards points and ranks, and sends the events for deaths, wins and results. */
final class RoundScorer {
    private static final double SURVIVAL_POINTS = 50;
    private static final double LAST_SURVIVOR_POINTS_PER_ENEMY = 10;
    private static final double BULLET_KILL_SHARE = 0.20;
    private static final double RAM_KILL_SHARE = 0.30;

    private final Battle battle;
    private final List<Tank> deadTanks = new ArrayList<>();

    RoundScorer(Battle battle) {
        this.battle = battle;
    }

    static void scoreBulletHit(Tank shooter, Tank victim, double damage) {
        scoreDamage(shooter, victim, damage, ScoreComponent.BULLET_DAMAGE, damage);
    }

    static void scoreRam(Tank rammer, Tank victim) {
        scoreDamage(rammer, victim, Rules.ROBOT_HIT_DAMAGE, ScoreComponent.RAM_DAMAGE, Rules.ROBOT_HIT_BONUS);
    }

    static void scoreBulletKill(Tank shooter, Tank victim) {
        scoreKill(shooter, victim, ScoreComponent.BULLET_BONUS, BULLET_KILL_SHARE, "Bonus");
    }

    static void scoreRamKill(Tank rammer, Tank victim) {
        scoreKill(rammer, victim, ScoreComponent.RAM_BONUS, RAM_KILL_SHARE, "Ram bonus");
    }

    void recordDeath(Tank tank) {
        deadTanks.add(tank);
    }

    void handleDeaths() {
        if (deadTanks.isEmpty()) {
            return;
        }
        int[] order = new int[deadTanks.size()];
        battle.random.shuffle(order, order.length);
        for (int index : order) {
            handleDeath(deadTanks.get(index));
        }
        deadTanks.clear();
    }

    /**
     * Returns whether at most one contestant is alive. While a sentry lives, two or more surviving teammates do not end
     * the round.
     */
    boolean isRoundDecided() {
        if (battle.activeCount() <= 1) {
            return true;
        }
        Team survivingTeam = null;
        for (Tank tank : battle.tanks) {
            if (tank.isAlive()) {
                if (survivingTeam != null && survivingTeam != tank.team) {
                    return false;
                }
                survivingTeam = tank.team;
            }
        }
        return true;
    }

    void announceWinners() {
        Tank leaderOfWinners = null;
        for (int index : battle.shuffleTanks()) {
            Tank tank = battle.tanks[index];
            tank.sendEvent(new RoundEndedEvent(battle.round(), battle.turn(), (int) battle.totalTurns()));
            if (tank.isAlive() && !tank.spec().sentry()) {
                rewardSurvivor(tank);
                leaderOfWinners = tank.team.members().getFirst();
            }
            tank.statistics.commitRound(battle.turn());
        }
        // A team's first place is credited to its leader, even if the leader is dead.
        if (leaderOfWinners != null && leaderOfWinners.statistics.isScoring()) {
            leaderOfWinners.statistics.recordRank(0);
        }
    }

    void announceResults() {
        List<Tank> ranking = new ArrayList<>(battle.tanks());
        ranking.sort(Comparator.comparingDouble(
                tank -> tank.statistics.getTotalScore().total()));
        int rank = ranking.size();
        for (Tank tank : ranking) {
            tank.sendEvent(new BattleEndedEvent(
                    battle.isAborted(), tank.statistics.getTotalScore().toResults(tank.team.name(), rank--)));
        }
    }

    private void rewardSurvivor(Tank tank) {
        int enemyCount = battle.tanks.length - tank.team.members().size();
        tank.statistics.addPoints(ScoreComponent.LAST_SURVIVOR_BONUS, LAST_SURVIVOR_POINTS_PER_ENEMY * enemyCount);
        for (Tank enemy : battle.tanks) {
            if (enemy.team != tank.team) {
                battle.listener.onDeathScored(tank, enemy, LAST_SURVIVOR_POINTS_PER_ENEMY);
            }
        }
        tank.winner = true;
        tank.controller.printLine("SYSTEM: " + tank.getVisibleName(tank) + " wins the round.");
        tank.sendEvent(new WinEvent());
    }

    private void handleDeath(Tank deadTank) {
        deadTank.statistics.recordDeath(battle.turn());
        if (!deadTank.team.isAlive()) {
            int contestantsAhead =
                    (int) battle.teams().stream().filter(Team::hasActiveMember).count();
            if (contestantsAhead > 0 || !deadTank.winner) {
                deadTank.statistics.recordRank(contestantsAhead);
            }
        }
        battle.random.skipShuffle(battle.tanks.length);
        for (Tank tank : battle.tanks) {
            if (tank.isAlive()) {
                tank.sendEvent(new RobotDeathEvent(tank.getVisibleName(deadTank)));
                if (!tank.isTeammateOf(deadTank) && !tank.spec().sentry()) {
                    tank.statistics.addPoints(ScoreComponent.SURVIVAL, SURVIVAL_POINTS);
                    battle.listener.onDeathScored(tank, deadTank, SURVIVAL_POINTS);
                }
            }
        }
    }

    private static void scoreDamage(
            Tank attacker, Tank victim, double damage, ScoreComponent component, double points) {
        if (attacker.canScoreOn(victim)) {
            attacker.statistics.recordDamage(victim, damage);
            attacker.statistics.addPoints(component, points);
        }
    }

    private static void scoreKill(Tank killer, Tank victim, ScoreComponent component, double share, String bonusLabel) {
        double bonus = killer.team.computeKillBonus(victim, share);
        if (killer.canScoreOn(victim) && killer.statistics.isScoring() && bonus > 0) {
            killer.statistics.addPoints(component, bonus);
            killer.battle.listener.onDeathScored(killer, victim, bonus);
            killer.controller.printLine("SYSTEM: " + bonusLabel + " for killing " + killer.getVisibleName(victim) + ": "
                    + (int) (bonus + .5));
        }
    }
}
