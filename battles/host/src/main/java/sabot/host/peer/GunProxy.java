package sabot.host.peer;

import java.util.ArrayList;
import java.util.List;
import net.sf.robocode.security.HiddenAccess;
import org.jspecify.annotations.Nullable;
import robocode.Bullet;
import robocode.RobotStatus;
import robocode.Rules;
import robocode.ScannedRobotEvent;
import robocode.util.Utils;
import sabot.engine.BulletCommand;

/** A robot's view of its gun: its {@link Bullet} objects, and the heat and energy cost of a pending fire command. */
final class GunProxy {
    private record PendingBullet(BulletCommand command, Bullet bullet) {}

    private final RobotProxy proxy;
    private final List<PendingBullet> pendingBullets = new ArrayList<>();
    private int lastBulletId;
    // As in classic, only the next turn resets these two fields, even if that turn is in the next round.
    private double pendingEnergyCost;
    private double pendingGunHeat;

    GunProxy(RobotProxy proxy) {
        this.proxy = proxy;
    }

    void startRound() {
        pendingBullets.clear();
        lastBulletId = 1 + proxy.tank.index() * 10_000 + proxy.status.getRoundNum() * 1_000_000;
    }

    double getEnergy() {
        return proxy.status.getEnergy() - pendingEnergyCost;
    }

    double getGunHeat() {
        return proxy.status.getGunHeat() + pendingGunHeat;
    }

    @Nullable
    Bullet setFire(double requestedPower) {
        if (Double.isNaN(requestedPower)) {
            proxy.printLine("SYSTEM: fire(NaN) is ignored");
            return null;
        }
        if (getGunHeat() > 0 || getEnergy() == 0) {
            return null;
        }
        RobotStatus status = proxy.status;
        double power = BulletCommand.clampPower(requestedPower, getEnergy());
        double assistedHeading = computeFireAssistHeading(status);
        double heading = Double.isNaN(assistedHeading) ? status.getGunHeadingRadians() : assistedHeading;
        BulletCommand command = new BulletCommand(++lastBulletId, power, assistedHeading);
        // Classic calls getX() and getY() here, which count against the robot's limit.
        proxy.countGet();
        proxy.countGet();
        Bullet bullet =
                new Bullet(heading, status.getX(), status.getY(), power, proxy.tank.name(), null, true, lastBulletId);
        pendingEnergyCost += power;
        pendingGunHeat += Rules.getGunHeat(power);
        proxy.commands.bulletCommand = command;
        pendingBullets.add(new PendingBullet(command, bullet));
        return bullet;
    }

    /** Updates the robot's {@link Bullet} objects, and removes those that have exploded or were never fired. */
    void startTurn() {
        pendingEnergyCost = 0;
        pendingGunHeat = 0;
        for (int i = pendingBullets.size() - 1; i >= 0; i--) {
            BulletCommand command = pendingBullets.get(i).command;
            if (command.isUpdated()) {
                HiddenAccess.update(
                        pendingBullets.get(i).bullet,
                        command.getX(),
                        command.getY(),
                        command.getVictimName(),
                        command.isFlying());
            }
            if (!command.isFlying() || !command.isUpdated()) {
                pendingBullets.remove(i);
            }
        }
    }

    /**
     * Returns the heading to the scanned robot if a non-advanced robot fires in the turn of the scan with its gun and
     * radar aligned (classic's fire assistance). Returns NaN otherwise.
     */
    private double computeFireAssistHeading(RobotStatus status) {
        if (!proxy.type.isAdvancedRobot()
                && proxy.events.getLastHandledEvent() instanceof ScannedRobotEvent scan
                && scan.getTime() == status.getTime()
                && status.getGunHeadingRadians() == status.getRadarHeadingRadians()) {
            return Utils.normalAbsoluteAngle(status.getHeadingRadians() + scan.getBearingRadians());
        }
        return Double.NaN;
    }
}
