package sabot.testkit;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import robocode.robotinterfaces.IBasicRobot;
import sabot.host.HostedRobot;
import sabot.host.RobotConfig;
import sabot.sandbox.runtime.RobotCode;
import sabot.statecharts.Machine;

/**
 * A tank that a robot controls. Not thread-safe.
 *
 * @param <R> the robot's class
 */
public final class RobotTank<R extends IBasicRobot> extends TestTank<RobotTank<R>> {
    private final Class<? extends R> type;
    private final StringBuilder console = new StringBuilder();
    private @Nullable HostedRobot hostedRobot;

    RobotTank(Scenario scenario, RobotConfig robotConfig, @Nullable RobotCode localCode, Class<? extends R> type) {
        super(scenario, robotConfig, localCode);
        this.type = type;
    }

    /**
     * Returns the robot instance of the current round.
     *
     * @throws NullPointerException if the robot's constructor failed
     */
    public R robot() {
        return type.cast(Objects.requireNonNull(getHostedRobot().getInstance(), "the robot could not start"));
    }

    /** Returns everything that the robot has printed in the battle. */
    public String console() {
        return console.append(getHostedRobot().takeConsoleText()).toString();
    }

    /** Returns the values that the robot has passed to {@code setDebugProperty}, by key. */
    public Map<String, String> debugProperties() {
        return getHostedRobot().getDebugProperties();
    }

    /**
     * Returns the active state of the robot's statechart, such as {@code Fighting/Circling}; empty if it reports none.
     */
    public String state() {
        return debugProperties().getOrDefault(Machine.DEBUG_PROPERTY, "");
    }

    @Override
    String describeState() {
        return super.describeState() + (state().isEmpty() ? "" : " state=" + state());
    }

    @Override
    RobotTank<R> self() {
        return this;
    }

    @Override
    void attach(HostedRobot robot) {
        hostedRobot = robot;
        robot.setEventListener(this::recordEvent);
    }

    private HostedRobot getHostedRobot() {
        tank();
        return Objects.requireNonNull(hostedRobot);
    }
}
