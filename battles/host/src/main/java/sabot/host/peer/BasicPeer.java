package sabot.host.peer;

import java.awt.Color;
import java.awt.Graphics2D;
import org.jspecify.annotations.Nullable;
import robocode.Bullet;
import robocode.robotinterfaces.peer.IBasicRobotPeer;
import sabot.host.peer.RobotDisplayState.Colors;
import sabot.host.peer.RobotProxy.BlockingCall;

/** The peer methods that every type of robot has. */
class BasicPeer implements IBasicRobotPeer {
    final RobotProxy proxy;

    BasicPeer(RobotProxy proxy) {
        this.proxy = proxy;
    }

    void startRound() {}

    /** Counts a getter call against the per-turn limit, and returns the proxy. */
    final RobotProxy countGetCall() {
        proxy.countGet();
        return proxy;
    }

    /** Counts a setter call against the per-turn limit, and returns the proxy. */
    final RobotProxy countSetCall() {
        proxy.countSet();
        return proxy;
    }

    final void commandMove(double distance) {
        if (proxy.gun.getEnergy() != 0) {
            proxy.commands.distanceRemaining = distance;
        }
    }

    final void commandBodyTurn(double radians) {
        if (proxy.gun.getEnergy() > 0) {
            proxy.commands.bodyTurnRemaining = radians;
        }
    }

    @Override
    public void getCall() {
        proxy.countGet();
    }

    @Override
    public void setCall() {
        proxy.countSet();
    }

    @Override
    public void execute() {
        proxy.executeTurn(BlockingCall.NEXT_TURN);
    }

    @Override
    public void move(double distance) {
        commandMove(distance);
        proxy.executeUntilComplete(BlockingCall.DISTANCE);
    }

    @Override
    public void turnBody(double radians) {
        commandBodyTurn(radians);
        proxy.executeUntilComplete(BlockingCall.BODY_TURN);
    }

    @Override
    public void turnGun(double radians) {
        proxy.commands.gunTurnRemaining = radians;
        proxy.executeUntilComplete(BlockingCall.GUN_TURN);
    }

    @Override
    public @Nullable Bullet setFire(double power) {
        return countSetCall().gun.setFire(power);
    }

    @Override
    public @Nullable Bullet fire(double power) {
        Bullet bullet = setFire(power);
        execute();
        return bullet;
    }

    /** If called inside the scan handler, a new scan event restarts that handler. */
    @Override
    public void rescan() {
        EventQueue events = proxy.events;
        boolean inScanHandler = events.getHandlerPriority() == events.priorities.getScanPriority();
        boolean wasInterruptible = events.isInterruptible(events.getHandlerPriority());
        if (inScanHandler) {
            events.setInterruptible(events.getHandlerPriority(), true);
        }
        proxy.commands.scan = true;
        execute();
        if (inScanHandler) {
            events.setInterruptible(events.priorities.getScanPriority(), wasInterruptible);
        }
    }

    @Override
    public void setDebugProperty(@Nullable String key, @Nullable String value) {
        countSetCall().displayState.setDebugProperty(key, value);
    }

    @Override
    public void setBodyColor(@Nullable Color color) {
        proxy.displayState.bodyColor = color == null ? Colors.DEFAULT.body() : color.getRGB();
    }

    @Override
    public void setGunColor(@Nullable Color color) {
        proxy.displayState.gunColor = color == null ? Colors.DEFAULT.gun() : color.getRGB();
    }

    @Override
    public void setRadarColor(@Nullable Color color) {
        proxy.displayState.radarColor = color == null ? Colors.DEFAULT.radar() : color.getRGB();
    }

    @Override
    public void setBulletColor(@Nullable Color color) {
        proxy.displayState.bulletColor = color == null ? Colors.DEFAULT.bullet() : color.getRGB();
    }

    @Override
    public void setScanColor(@Nullable Color color) {
        proxy.displayState.scanColor = color == null ? Colors.DEFAULT.scan() : color.getRGB();
    }

    @Override
    public Graphics2D getGraphics() {
        return countGetCall().displayState.getGraphics();
    }

    @Override
    public String getName() {
        return countGetCall().tank.name();
    }

    @Override
    public long getTime() {
        return countGetCall().status.getTime();
    }

    @Override
    public double getEnergy() {
        return countGetCall().gun.getEnergy();
    }

    @Override
    public double getGunHeat() {
        return countGetCall().gun.getGunHeat();
    }

    @Override
    public double getX() {
        return countGetCall().status.getX();
    }

    @Override
    public double getY() {
        return countGetCall().status.getY();
    }

    @Override
    public double getVelocity() {
        return countGetCall().status.getVelocity();
    }

    @Override
    public double getBodyHeading() {
        return countGetCall().status.getHeadingRadians();
    }

    @Override
    public double getGunHeading() {
        return countGetCall().status.getGunHeadingRadians();
    }

    @Override
    public double getRadarHeading() {
        return countGetCall().status.getRadarHeadingRadians();
    }

    @Override
    public int getOthers() {
        return countGetCall().status.getOthers();
    }

    @Override
    public int getNumSentries() {
        return countGetCall().status.getNumSentries();
    }

    @Override
    public int getRoundNum() {
        return countGetCall().status.getRoundNum();
    }

    @Override
    public int getNumRounds() {
        return countGetCall().status.getNumRounds();
    }

    @Override
    public double getDistanceRemaining() {
        return countGetCall().commands.distanceRemaining;
    }

    @Override
    public double getBodyTurnRemaining() {
        return countGetCall().commands.bodyTurnRemaining;
    }

    @Override
    public double getGunTurnRemaining() {
        return countGetCall().commands.gunTurnRemaining;
    }

    @Override
    public double getRadarTurnRemaining() {
        return countGetCall().commands.radarTurnRemaining;
    }

    @Override
    public double getBattleFieldWidth() {
        return countGetCall().battle.settings().width();
    }

    @Override
    public double getBattleFieldHeight() {
        return countGetCall().battle.settings().height();
    }

    @Override
    public double getGunCoolingRate() {
        return countGetCall().battle.settings().gunCoolingRate();
    }

    @Override
    public int getSentryBorderSize() {
        return countGetCall().battle.settings().sentryBorder();
    }
}
