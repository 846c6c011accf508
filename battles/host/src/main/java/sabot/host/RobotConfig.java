package sabot.host;

import java.io.Serializable;
import sabot.sandbox.archive.RobotRef;

/**
 * One robot of a battle, and how it runs. Immutable.
 *
 * @param trusted whether it runs with no allow-list, file quota or instruction budget
 * @param dataKey the name of its data directory; robots with equal keys share that directory
 * @param tunedValues the values of its tunable parameters, which only a sandboxed robot receives
 */
public record RobotConfig(RobotRef robot, boolean trusted, String dataKey, ParameterValues tunedValues)
        implements Serializable {
    /** Creates a sandboxed robot that shares its data with every version and copy of its class, as in classic. */
    public static RobotConfig of(RobotRef robot) {
        return new RobotConfig(robot, false, robot.className(), ParameterValues.NONE);
    }

    public RobotConfig withRobot(RobotRef newRobot) {
        return new RobotConfig(newRobot, trusted, dataKey, tunedValues);
    }

    public RobotConfig withTrusted(boolean newTrusted) {
        return new RobotConfig(robot, newTrusted, dataKey, tunedValues);
    }

    public RobotConfig withDataKey(String newDataKey) {
        return new RobotConfig(robot, trusted, newDataKey, tunedValues);
    }

    public RobotConfig withTunedValues(ParameterValues newValues) {
        return new RobotConfig(robot, trusted, dataKey, newValues);
    }
}
