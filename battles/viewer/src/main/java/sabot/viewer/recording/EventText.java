package sabot.viewer.recording;

import org.jspecify.annotations.Nullable;
import robocode.BattleEndedEvent;
import robocode.Bullet;
import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.BulletMissedEvent;
import robocode.CustomEvent;
import robocode.DeathEvent;
import robocode.Event;
import robocode.HitByBulletEvent;
import robocode.HitRobotEvent;
import robocode.HitWallEvent;
import robocode.MessageEvent;
import robocode.MouseDraggedEvent;
import robocode.MouseMovedEvent;
import robocode.PaintEvent;
import robocode.RobotDeathEvent;
import robocode.RoundEndedEvent;
import robocode.ScannedRobotEvent;
import robocode.SkippedTurnEvent;
import robocode.StatusEvent;
import robocode.WinEvent;

/** Formats each event that a robot receives as one line. */
final class EventText {
    private EventText() {}

    /**
     * Returns null for events that occur on every turn. A scan's text has no numbers, so that consecutive scans merge
     * into one row.
     */
    static @Nullable String describeEvent(Event event, DisplayNames names) {
        return switch (event) {
            case StatusEvent _, PaintEvent _, MouseMovedEvent _, MouseDraggedEvent _ -> null;
            case ScannedRobotEvent scan -> "Scanned " + names.getLabel(scan.getName());
            case HitByBulletEvent hit ->
                "Hit by " + names.getLabel(hit.getName()) + ", power " + roundPower(hit.getBullet());
            case BulletHitEvent hit ->
                "Bullet hit " + names.getLabel(hit.getName()) + ", power " + roundPower(hit.getBullet());
            case BulletMissedEvent _ -> "Bullet missed";
            case BulletHitBulletEvent hit ->
                "Bullet hit a bullet of " + names.getLabel(hit.getHitBullet().getName());
            case HitRobotEvent hit -> (hit.isMyFault() ? "Rammed " : "Rammed by ") + names.getLabel(hit.getName());
            case HitWallEvent _ -> "Hit a wall";
            case RobotDeathEvent death -> names.getLabel(death.getName()) + " died";
            case DeathEvent _ -> "Died";
            case WinEvent _ -> "Won the round";
            case SkippedTurnEvent _ -> "Skipped a turn";
            case RoundEndedEvent _ -> "Round ended";
            case BattleEndedEvent _ -> "Battle ended";
            case MessageEvent message -> "Message from " + names.getLabel(message.getSender());
            // Reads the field, because a robot can override the getter.
            case CustomEvent custom -> "Condition " + custom.getCondition().name;
            default -> event.getClass().getSimpleName();
        };
    }

    private static double roundPower(Bullet bullet) {
        return Math.round(bullet.getPower() * 100) / 100.0;
    }
}
