package sabot.control;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import robocode.control.snapshot.IBulletSnapshot;
import robocode.control.snapshot.IDebugProperty;
import robocode.control.snapshot.IRobotSnapshot;
import robocode.control.snapshot.IScoreSnapshot;
import robocode.control.snapshot.ITurnSnapshot;
import sabot.engine.Battle;
import sabot.engine.Bullet;
import sabot.engine.Score;
import sabot.engine.Tank;
import sabot.engine.Team;
import sabot.host.HostedBattle;
import sabot.host.HostedRobot;
import sabot.host.peer.RobotDisplayState;

/** Creates the Control API's snapshots for one battle. */
final class SnapshotFactory {
    private final long startNanos = System.nanoTime();
    /** The colour of each bullet, which is fixed when it is fired. */
    private final Map<Bullet, Integer> bulletColors = new WeakHashMap<>();
    /** A bullet is fired before its owner runs in that turn, so it has the colour of the previous snapshot. */
    private final Map<HostedRobot, Integer> previousBulletColors = new HashMap<>();

    /** Starts collecting the console output and debug properties that snapshots contain. */
    static void captureRobotOutput(HostedBattle battle) {
        battle.captureConsoles();
        battle.getRobots().forEach(robot -> robot.getRunner().getDisplayState().startRecordingDebugUpdates());
    }

    ITurnSnapshot createTurnSnapshot(HostedBattle battle, boolean drainsConsoles) {
        Battle engine = battle.engine();
        List<IRobotSnapshot> robots = new ArrayList<>();
        List<IScoreSnapshot> teamScores = new ArrayList<>();
        int teamCount = 0;
        for (Team team : engine.teams()) {
            int teamIndex = team.isDeclaredTeam() ? teamCount++ : -1;
            for (Tank tank : team.members()) {
                HostedRobot robot = battle.getRobots().get(tank.index());
                robots.add(createRobotSnapshot(robot, teamIndex, drainsConsoles ? robot.takeConsoleText() : ""));
            }
            teamScores.add(
                    team.isDeclaredTeam()
                            ? createScoreSnapshot(team.name(), team.members())
                            : robots.getLast().getScoreSnapshot());
        }
        List<IBulletSnapshot> bullets = new ArrayList<>();
        for (Bullet bullet : engine.bullets()) {
            HostedRobot owner = battle.getRobots().get(bullet.owner().index());
            bullets.add(createBulletSnapshot(
                    bullet,
                    bulletColors.computeIfAbsent(
                            bullet,
                            _ -> previousBulletColors.getOrDefault(
                                    owner, owner.getColors().bullet()))));
        }
        battle.getRobots()
                .forEach(robot ->
                        previousBulletColors.put(robot, robot.getColors().bullet()));
        int turnsPerSecond = (int) (engine.totalTurns() * 1e9 / (System.nanoTime() - startNanos));
        return new Snapshots.Turn(engine.round(), engine.turn(), turnsPerSecond, robots, bullets, teamScores);
    }

    private static IRobotSnapshot createRobotSnapshot(HostedRobot robot, int teamIndex, String console) {
        Tank tank = robot.getTank();
        RobotDisplayState.Colors colors = robot.getColors();
        List<IDebugProperty> properties = new ArrayList<>();
        robot.getRunner()
                .getDisplayState()
                .getSubmittedDebugUpdates()
                .forEach(update -> properties.add(new Snapshots.Property(update.key(), update.value())));
        return new Snapshots.Robot(
                tank.name(),
                tank.team().name(),
                tank.index(),
                teamIndex,
                tank.state(),
                tank.x(),
                tank.y(),
                tank.heading(),
                tank.gunHeading(),
                tank.radarHeading(),
                tank.velocity(),
                tank.energy(),
                tank.gunHeat(),
                colors.body(),
                colors.gun(),
                colors.radar(),
                colors.scan(),
                tank.spec().droid(),
                tank.spec().sentry(),
                robot.getType().isPaintRobot(),
                properties,
                console,
                createScoreSnapshot(tank.name(), List.of(tank)));
    }

    private static IBulletSnapshot createBulletSnapshot(Bullet bullet, int color) {
        Tank victim = bullet.victim();
        return new Snapshots.Bullet(
                bullet.id(),
                bullet.owner().index(),
                victim == null ? -1 : victim.index(),
                bullet.state(),
                bullet.power(),
                bullet.heading(),
                bullet.x(),
                bullet.y(),
                bullet.getPaintX(),
                bullet.getPaintY(),
                color,
                bullet.frame());
    }

    private static IScoreSnapshot createScoreSnapshot(String name, List<Tank> tanks) {
        Score totalScore = Score.ZERO;
        Score roundScore = Score.ZERO;
        for (Tank tank : tanks) {
            totalScore = totalScore.plus(tank.getStatistics().getTotalScore());
            roundScore = roundScore.plus(tank.getStatistics().getRoundScore());
        }
        return new Snapshots.ScoreSnapshot(
                name,
                totalScore.total(),
                totalScore.survival(),
                totalScore.lastSurvivorBonus(),
                totalScore.bulletDamage(),
                totalScore.bulletBonus(),
                totalScore.ramDamage(),
                totalScore.ramBonus(),
                totalScore.firsts(),
                totalScore.seconds(),
                totalScore.thirds(),
                roundScore.total(),
                roundScore.survival(),
                roundScore.lastSurvivorBonus(),
                roundScore.bulletDamage(),
                roundScore.bulletBonus(),
                roundScore.ramDamage(),
                roundScore.ramBonus());
    }
}
