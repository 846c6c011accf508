package sabot.viewer.recording;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sabot.engine.Battle;
import sabot.engine.BattleSettings;
import sabot.engine.Tank;
import sabot.engine.Team;
import sabot.host.HostedBattle;
import sabot.host.HostedRobot;

/**
 * The properties of a battle that do not change while it runs.
 *
 * @param seed a string, because JavaScript numbers have only 53 bits of precision
 * @param sentryBorder the border width in pixels, or 0 if no sentry takes part
 * @param paintRecorded whether every robot's painting is recorded
 * @param sideNames the name of each team or single robot, in entry order
 * @param robots by tank index
 */
public record BattleInfo(
        int width,
        int height,
        int roundCount,
        String seed,
        int sentryBorder,
        boolean paintRecorded,
        List<String> sideNames,
        List<RobotInfo> robots)
        implements RecordingMessage {

    public record RobotInfo(
            String name,
            int side,
            boolean teamMember,
            boolean droid,
            boolean interactive,
            @Nullable ChartInfo chart) implements Serializable {}

    static BattleInfo of(HostedBattle battle, DisplayNames names, boolean paintRecorded) {
        Battle engine = battle.engine();
        List<RobotInfo> robots = new ArrayList<>();
        for (Tank tank : engine.tanks()) {
            HostedRobot robot = battle.getRobots().get(tank.index());
            robots.add(new RobotInfo(
                    names.getLabel(tank.name()),
                    engine.teams().indexOf(tank.team()),
                    tank.team().isDeclaredTeam(),
                    tank.spec().droid(),
                    robot.isInteractive(),
                    ChartInfo.of(
                            robot.getArchive(),
                            robot.getRunner().getSandbox().getCode().getMainClass())));
        }
        BattleSettings settings = engine.settings();
        boolean hasSentry = engine.tanks().stream().anyMatch(tank -> tank.spec().sentry());
        return new BattleInfo(
                settings.width(),
                settings.height(),
                settings.rounds(),
                Long.toString(battle.getPlan().seed()),
                hasSentry ? settings.sentryBorder() : 0,
                paintRecorded,
                engine.teams().stream().map(Team::name).map(names::getLabel).toList(),
                robots);
    }
}
