package sabot.host.peer;

import java.io.File;
import java.util.List;
import org.jspecify.annotations.Nullable;
import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.BulletMissedEvent;
import robocode.Condition;
import robocode.Event;
import robocode.HitByBulletEvent;
import robocode.HitRobotEvent;
import robocode.HitWallEvent;
import robocode.RobotDeathEvent;
import robocode.ScannedRobotEvent;
import robocode.StatusEvent;
import robocode.robotinterfaces.peer.IAdvancedRobotPeer;
import sabot.sandbox.runtime.RobotFiles;

/** The peer of an {@code AdvancedRobot}: adds non-blocking calls, event queue access and data files. */
class AdvancedPeer extends StandardPeer implements IAdvancedRobotPeer {
    AdvancedPeer(RobotProxy proxy) {
        super(proxy);
    }

    @Override
    public void setMove(double distance) {
        setCall();
        commandMove(distance);
    }

    @Override
    public void setTurnBody(double radians) {
        setCall();
        commandBodyTurn(radians);
    }

    @Override
    public void setTurnGun(double radians) {
        countSetCall().commands.gunTurnRemaining = radians;
    }

    @Override
    public void setTurnRadar(double radians) {
        countSetCall().commands.radarTurnRemaining = radians;
    }

    @Override
    public void setStop(boolean overwrite) {
        setCall();
        commandStop(overwrite);
    }

    @Override
    public void setResume() {
        setCall();
        commandResume();
    }

    @Override
    public void setMaxTurnRate(double radians) {
        if (validateLimit("setMaxTurnRate", radians)) {
            proxy.commands.setMaxTurnRate(radians);
        }
    }

    @Override
    public void setMaxVelocity(double velocity) {
        if (validateLimit("setMaxVelocity", velocity)) {
            proxy.commands.setMaxVelocity(velocity);
        }
    }

    @Override
    public void waitFor(Condition condition) {
        proxy.awaitedCondition = condition;
        do {
            execute();
        } while (!condition.test());
        proxy.awaitedCondition = null;
    }

    @Override
    public void setInterruptible(boolean interruptible) {
        countSetCall().events.setInterruptible(proxy.events.getHandlerPriority(), interruptible);
    }

    @Override
    public void setEventPriority(@Nullable String eventClass, int priority) {
        countSetCall().events.priorities.setPriorityByName(eventClass, priority, proxy::printLine);
    }

    @Override
    public int getEventPriority(@Nullable String eventClass) {
        return countGetCall().events.priorities.getPriorityByName(eventClass);
    }

    @Override
    public void addCustomEvent(Condition condition) {
        countSetCall().events.getConditions().add(condition);
    }

    @Override
    public void removeCustomEvent(Condition condition) {
        countSetCall().events.getConditions().remove(condition);
    }

    @Override
    public void clearAllEvents() {
        countSetCall().events.dropNonCriticalEvents();
    }

    @Override
    public File getDataFile(String name) {
        return accessFiles().getFile(name);
    }

    @Override
    public File getDataDirectory() {
        return accessFiles().getDirectory();
    }

    @Override
    public long getDataQuotaAvailable() {
        return countGetCall().sandbox.getFiles().getAvailableQuota();
    }

    @Override
    public boolean isAdjustGunForBodyTurn() {
        return countGetCall().commands.adjustGunForBodyTurn;
    }

    @Override
    public boolean isAdjustRadarForGunTurn() {
        return countGetCall().commands.adjustRadarForGunTurn;
    }

    @Override
    public boolean isAdjustRadarForBodyTurn() {
        return countGetCall().commands.adjustRadarForBodyTurn;
    }

    @Override
    public List<Event> getAllEvents() {
        return countGetCall().events.getPendingEvents(Event.class);
    }

    @Override
    public List<StatusEvent> getStatusEvents() {
        return countGetCall().events.getPendingEvents(StatusEvent.class);
    }

    @Override
    public List<BulletMissedEvent> getBulletMissedEvents() {
        return countGetCall().events.getPendingEvents(BulletMissedEvent.class);
    }

    @Override
    public List<BulletHitBulletEvent> getBulletHitBulletEvents() {
        return countGetCall().events.getPendingEvents(BulletHitBulletEvent.class);
    }

    @Override
    public List<BulletHitEvent> getBulletHitEvents() {
        return countGetCall().events.getPendingEvents(BulletHitEvent.class);
    }

    @Override
    public List<HitByBulletEvent> getHitByBulletEvents() {
        return countGetCall().events.getPendingEvents(HitByBulletEvent.class);
    }

    @Override
    public List<HitRobotEvent> getHitRobotEvents() {
        return countGetCall().events.getPendingEvents(HitRobotEvent.class);
    }

    @Override
    public List<HitWallEvent> getHitWallEvents() {
        return countGetCall().events.getPendingEvents(HitWallEvent.class);
    }

    @Override
    public List<RobotDeathEvent> getRobotDeathEvents() {
        return countGetCall().events.getPendingEvents(RobotDeathEvent.class);
    }

    @Override
    public List<ScannedRobotEvent> getScannedRobotEvents() {
        return countGetCall().events.getPendingEvents(ScannedRobotEvent.class);
    }

    private RobotFiles accessFiles() {
        countGetCall().usesFiles = true;
        return proxy.sandbox.getFiles();
    }

    private boolean validateLimit(String methodName, double limit) {
        setCall();
        if (Double.isNaN(limit)) {
            proxy.printLine("SYSTEM: " + methodName + "(NaN) is ignored");
        }
        return !Double.isNaN(limit);
    }
}
