package sabot.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;
import robocode.Rules;

/** A tank's pending commands. The engine reduces the remaining amounts in each turn. Angles are in radians. */
public final class ExecCommands {
    public double distanceRemaining;
    public double bodyTurnRemaining;
    public double gunTurnRemaining;
    public double radarTurnRemaining;
    public boolean adjustGunForBodyTurn;
    public boolean adjustRadarForBodyTurn;
    public boolean adjustRadarForGunTurn;
    public boolean scan;
    public @Nullable BulletCommand bulletCommand;
    public List<TeamMessage> messages = List.of();

    private double maxVelocity = Rules.MAX_VELOCITY;
    private double maxTurnRate = Rules.MAX_TURN_RATE_RADIANS;

    public double getMaxVelocity() {
        return maxVelocity;
    }

    public void setMaxVelocity(double limit) {
        maxVelocity = Math.min(Math.abs(limit), Rules.MAX_VELOCITY);
    }

    public double getMaxTurnRate() {
        return maxTurnRate;
    }

    public void setMaxTurnRate(double limitRadians) {
        maxTurnRate = Math.min(Math.abs(limitRadians), Rules.MAX_TURN_RATE_RADIANS);
    }

    /** Copies every field of {@code other}. */
    public void copyFrom(ExecCommands other) {
        copyPersistentCommands(other);
        scan = other.scan;
        bulletCommand = other.bulletCommand;
        messages = other.messages;
    }

    /** Copies the remaining movement and settings of {@code other}, and clears the fire, scan and message commands. */
    public void continueFrom(ExecCommands other) {
        copyPersistentCommands(other);
        scan = false;
        bulletCommand = null;
        messages = List.of();
    }

    void stopBody() {
        distanceRemaining = 0;
        bodyTurnRemaining = 0;
    }

    private void copyPersistentCommands(ExecCommands other) {
        distanceRemaining = other.distanceRemaining;
        bodyTurnRemaining = other.bodyTurnRemaining;
        gunTurnRemaining = other.gunTurnRemaining;
        radarTurnRemaining = other.radarTurnRemaining;
        adjustGunForBodyTurn = other.adjustGunForBodyTurn;
        adjustRadarForBodyTurn = other.adjustRadarForBodyTurn;
        adjustRadarForGunTurn = other.adjustRadarForGunTurn;
        maxVelocity = other.maxVelocity;
        maxTurnRate = other.maxTurnRate;
    }
}
