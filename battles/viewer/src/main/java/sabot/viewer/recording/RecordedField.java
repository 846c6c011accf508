package sabot.viewer.recording;

import java.util.function.ToIntFunction;
import sabot.engine.RobotStatistics;
import sabot.engine.Tank;
import sabot.host.HostedRobot;
import sabot.host.peer.RobotDisplayState.Colors;

/**
 * The integers that are recorded for each robot and turn. {@link #X} to {@link #GUN_HEAT} are in tenths; angles are in
 * degrees.
 */
public enum RecordedField {
    X,
    Y,
    HEADING,
    GUN,
    RADAR,
    VELOCITY,
    ENERGY,
    GUN_HEAT,
    ALIVE,
    /** The score in whole points, including the current round. */
    SCORE,
    /** The score of the robot's whole team, rounded after summation. It is 0 for all but a team's leader. */
    TEAM_SCORE,
    // Colours are ARGB, or 0 if the robot has not set one.
    BODY_COLOR,
    GUN_COLOR,
    RADAR_COLOR,
    BULLET_COLOR,
    SCAN_COLOR;

    private static final int FULL_CIRCLE_TENTHS = 3600;

    int readValue(HostedRobot robot, boolean roundScored) {
        Tank tank = robot.getTank();
        return switch (this) {
            case X -> toTenths(tank.x());
            case Y -> toTenths(tank.y());
            case HEADING -> toDegreeTenths(tank.heading());
            case GUN -> toDegreeTenths(tank.gunHeading());
            case RADAR -> toDegreeTenths(tank.radarHeading());
            case VELOCITY -> toTenths(tank.velocity());
            case ENERGY -> toTenths(tank.energy());
            case GUN_HEAT -> toTenths(tank.gunHeat());
            case ALIVE -> tank.isAlive() ? 1 : 0;
            case SCORE -> (int) Math.round(computeScore(tank, roundScored));
            case TEAM_SCORE -> (int) Math.round(computeTeamScore(tank, roundScored));
            case BODY_COLOR -> getCustomColor(robot, Colors::body);
            case GUN_COLOR -> getCustomColor(robot, Colors::gun);
            case RADAR_COLOR -> getCustomColor(robot, Colors::radar);
            case BULLET_COLOR -> getCustomColor(robot, Colors::bullet);
            case SCAN_COLOR -> getCustomColor(robot, Colors::scan);
        };
    }

    private static double computeScore(Tank tank, boolean roundScored) {
        RobotStatistics statistics = tank.getStatistics();
        return statistics.getTotalScore().total()
                + (roundScored ? 0 : statistics.getRoundScore().total());
    }

    private static double computeTeamScore(Tank leader, boolean roundScored) {
        double score = 0;
        if (leader.team().isDeclaredTeam() && leader.team().members().getFirst() == leader) {
            for (Tank member : leader.team().members()) {
                score += computeScore(member, roundScored);
            }
        }
        return score;
    }

    private static int getCustomColor(HostedRobot robot, ToIntFunction<Colors> colorGetter) {
        int argb = colorGetter.applyAsInt(robot.getColors());
        return argb == colorGetter.applyAsInt(Colors.DEFAULT) ? 0 : argb;
    }

    private static int toTenths(double value) {
        return (int) Math.round(value * 10);
    }

    private static int toDegreeTenths(double radians) {
        return Math.floorMod(toTenths(Math.toDegrees(radians)), FULL_CIRCLE_TENTHS);
    }
}
