package sabot.testkit;

import java.util.function.Consumer;
import robocode.AdvancedRobot;
import robocode.BorderSentry;
import sabot.engine.BulletCommand;
import sabot.engine.Tank;
import sabot.engine.TankController;
import sabot.host.HostedRobot;
import sabot.host.RobotConfig;
import sabot.sandbox.runtime.RobotCode;

/**
 * A tank without a robot, which the test commands. The commands work like an {@code AdvancedRobot}'s {@code set} calls:
 * they take effect in the next turn. Not thread-safe.
 */
public final class Dummy extends TestTank<Dummy> {
    // Never run. Their supertypes select the engine rules that apply to the tank.
    static class PlainRobot extends AdvancedRobot {}

    static final class SentryRobot extends PlainRobot implements BorderSentry {}

    private Consumer<Dummy> script = _ -> {};
    private int bulletCount;

    Dummy(Scenario scenario, RobotConfig robotConfig, RobotCode localCode) {
        super(scenario, robotConfig, localCode);
    }

    /** Sets a script that runs before the first turn of a round and after every turn, when a robot's code would. */
    public Dummy eachTurn(Consumer<Dummy> newScript) {
        script = newScript;
        return this;
    }

    /** Moves by {@code distance} battlefield units, backwards if negative. */
    public Dummy ahead(double distance) {
        return applyChange(tank -> tank.getCommands().distanceRemaining = distance);
    }

    /** Turns the body clockwise, or counter-clockwise if {@code degrees} is negative. */
    public Dummy turnRight(double degrees) {
        return applyChange(tank -> tank.getCommands().bodyTurnRemaining = Math.toRadians(degrees));
    }

    /** Turns the gun clockwise, or counter-clockwise if {@code degrees} is negative. */
    public Dummy turnGunRight(double degrees) {
        return applyChange(tank -> tank.getCommands().gunTurnRemaining = Math.toRadians(degrees));
    }

    /** Turns the radar clockwise, or counter-clockwise if {@code degrees} is negative. */
    public Dummy turnRadarRight(double degrees) {
        return applyChange(tank -> tank.getCommands().radarTurnRemaining = Math.toRadians(degrees));
    }

    /** Fires in the next turn if the gun heat is 0 then. {@code power} is clamped to the range 0.1 to 3. */
    public Dummy fire(double power) {
        return applyChange(tank -> tank.getCommands().bulletCommand = new BulletCommand(++bulletCount, power));
    }

    /** Scans in the next turn, even if nothing moves. */
    public Dummy scan() {
        return applyChange(tank -> tank.getCommands().scan = true);
    }

    @Override
    Dummy self() {
        return this;
    }

    @Override
    void attach(HostedRobot hosted) {
        hosted.getTank().setController(new TankController() {
            @Override
            public void startRound(Tank tank) {
                tank.setListening(true);
                script.accept(Dummy.this);
            }

            @Override
            public void takeTurn(Tank tank) {
                tank.getEvents().forEach(Dummy.this::recordEvent);
                tank.getEvents().clear();
                tank.getMessages().clear();
                tank.getCommands().continueFrom(tank.getCommands());
                script.accept(Dummy.this);
            }
        });
    }
}
