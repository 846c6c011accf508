package probe;

import java.util.List;
import robocode.BattleEndedEvent;
import robocode.Bullet;
import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.BulletMissedEvent;
import robocode.CustomEvent;
import robocode.Event;
import robocode.HitByBulletEvent;
import robocode.HitRobotEvent;
import robocode.HitWallEvent;
import robocode.MessageEvent;
import robocode.RobotDeathEvent;
import robocode.RobotStatus;
import robocode.RoundEndedEvent;
import robocode.ScannedRobotEvent;
import robocode.StatusEvent;

/** A rolling hash of the values that a probe has observed, which is also the source of its pseudorandom choices. */
final class ObservationHash {
    private long state;

    /** Mixes {@code values} into the hash. Each is an event, a bullet, a list, or has a specified {@code hashCode}. */
    void record(Object... values) {
        for (Object value : values) {
            if (value instanceof Event event) {
                record(event.getClass().getName(), event.getTime(), event.getPriority());
                recordRobotEvent(event);
                recordOtherEvent(event);
            } else if (value instanceof Bullet bullet) {
                record(bullet.getX(), bullet.getY(), bullet.getHeadingRadians(), bullet.getPower());
                record(bullet.getName(), bullet.getVictim(), bullet.isActive());
            } else if (value instanceof List<?> list) {
                mixIntoState(list.size());
                record(list.toArray());
            } else {
                mixIntoState(value == null ? -1 : value.hashCode());
            }
        }
    }

    /** Returns a value in [0, {@code bound}). */
    int nextInt(int bound) {
        mixIntoState(bound);
        return (int) ((state >>> 33) % bound);
    }

    boolean nextOneIn(int bound) {
        return nextInt(bound) == 0;
    }

    double nextBetween(double low, double high) {
        return low + (high - low) * nextInt(1000) / 1000;
    }

    double nextSigned(double limit) {
        return nextBetween(-limit, limit);
    }

    private void mixIntoState(long value) {
        state = (state + value + 1) * 0x9E3779B97F4A7C15L;
        state ^= state >>> 29;
    }

    private void recordRobotEvent(Event event) {
        if (event instanceof ScannedRobotEvent e) {
            record(e.getName(), e.getBearingRadians(), e.getDistance(), e.getEnergy());
            record(e.getHeadingRadians(), e.getVelocity(), e.isSentryRobot());
        } else if (event instanceof HitRobotEvent e) {
            record(e.getName(), e.getBearingRadians(), e.getEnergy(), e.isMyFault());
        } else if (event instanceof HitWallEvent e) {
            record(e.getBearingRadians());
        } else if (event instanceof RobotDeathEvent e) {
            record(e.getName());
        } else if (event instanceof StatusEvent e) {
            RobotStatus status = e.getStatus();
            record(
                    status.getX(),
                    status.getY(),
                    status.getEnergy(),
                    status.getVelocity(),
                    status.getGunHeat(),
                    status.getTime());
            record(status.getHeadingRadians(), status.getGunHeadingRadians(), status.getRadarHeadingRadians());
            record(
                    status.getDistanceRemaining(),
                    status.getTurnRemaining(),
                    status.getGunTurnRemaining(),
                    status.getRadarTurnRemaining());
            record(status.getOthers(), status.getNumSentries(), status.getRoundNum(), status.getNumRounds());
        }
    }

    private void recordOtherEvent(Event event) {
        if (event instanceof HitByBulletEvent e) {
            record(e.getBearingRadians(), e.getBullet());
        } else if (event instanceof BulletHitEvent e) {
            record(e.getName(), e.getEnergy(), e.getBullet());
        } else if (event instanceof BulletHitBulletEvent e) {
            record(e.getBullet(), e.getHitBullet());
        } else if (event instanceof BulletMissedEvent e) {
            record(e.getBullet());
        } else if (event instanceof CustomEvent e) {
            record(e.getCondition().getName());
        } else if (event instanceof MessageEvent e) {
            record(e.getSender(), e.getMessage());
        } else if (event instanceof RoundEndedEvent e) {
            record(e.getRound(), e.getTurns(), e.getTotalTurns());
        } else if (event instanceof BattleEndedEvent e) {
            record(e.isAborted(), e.getResults().getScore(), e.getResults().getFirsts());
        }
    }
}
