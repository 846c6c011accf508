package sabot.host.peer;

import robocode.robotinterfaces.peer.IStandardRobotPeer;
import sabot.engine.ExecCommands;
import sabot.host.peer.RobotProxy.BlockingCall;

/** The peer of a {@code Robot}: adds radar turns, independent gun and radar rotation, and stop and resume. */
class StandardPeer extends BasicPeer implements IStandardRobotPeer {
    private final ExecCommands savedCommands = new ExecCommands();
    private boolean stopped;
    private boolean radarBodyAdjustmentSet;

    StandardPeer(RobotProxy proxy) {
        super(proxy);
    }

    /**
     * As in classic, a round starts in the stopped state: its first {@code stop} saves no commands, and {@code resume}
     * restores those saved in the previous round.
     */
    @Override
    void startRound() {
        stopped = true;
        radarBodyAdjustmentSet = false;
    }

    @Override
    public void turnRadar(double radians) {
        proxy.commands.radarTurnRemaining = radians;
        proxy.executeUntilComplete(BlockingCall.RADAR_TURN);
    }

    @Override
    public void stop(boolean overwrite) {
        commandStop(overwrite);
        execute();
    }

    @Override
    public void resume() {
        commandResume();
        execute();
    }

    @Override
    public void setAdjustGunForBodyTurn(boolean independent) {
        countSetCall().commands.adjustGunForBodyTurn = independent;
    }

    @Override
    public void setAdjustRadarForGunTurn(boolean independent) {
        countSetCall().commands.adjustRadarForGunTurn = independent;
        if (!radarBodyAdjustmentSet) {
            proxy.commands.adjustRadarForBodyTurn = independent;
        }
    }

    @Override
    public void setAdjustRadarForBodyTurn(boolean independent) {
        countSetCall().commands.adjustRadarForBodyTurn = independent;
        radarBodyAdjustmentSet = true;
    }

    final void commandStop(boolean overwrite) {
        if (!stopped || overwrite) {
            setRemaining(
                    savedCommands,
                    getDistanceRemaining(),
                    getBodyTurnRemaining(),
                    getGunTurnRemaining(),
                    getRadarTurnRemaining());
        }
        stopped = true;
        setRemaining(proxy.commands, 0, 0, 0, 0);
    }

    final void commandResume() {
        if (stopped) {
            stopped = false;
            setRemaining(
                    proxy.commands,
                    savedCommands.distanceRemaining,
                    savedCommands.bodyTurnRemaining,
                    savedCommands.gunTurnRemaining,
                    savedCommands.radarTurnRemaining);
        }
    }

    private static void setRemaining(ExecCommands commands, double distance, double body, double gun, double radar) {
        commands.distanceRemaining = distance;
        commands.bodyTurnRemaining = body;
        commands.gunTurnRemaining = gun;
        commands.radarTurnRemaining = radar;
    }
}
