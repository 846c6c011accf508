package sabot.viewer.recording;

import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.BulletMissedEvent;
import robocode.CustomEvent;
import robocode.Event;
import robocode.HitByBulletEvent;
import robocode.HitRobotEvent;
import robocode.HitWallEvent;
import robocode.KeyEvent;
import robocode.MessageEvent;
import robocode.MouseEvent;
import robocode.ScannedRobotEvent;
import robocode.SkippedTurnEvent;

/** The groups of events by which the Events tab filters. {@code panels.js} has a label for each. */
public enum EventKind {
    SCAN,
    BULLET_HIT,
    BULLET_MISS,
    HIT_BY_BULLET,
    COLLISION,
    /** A death, a win, or the end of a round or battle. */
    ROUND,
    SKIPPED_TURN,
    MESSAGE,
    CUSTOM,
    INPUT;

    static EventKind of(Event event) {
        return switch (event) {
            case ScannedRobotEvent _ -> SCAN;
            case BulletHitEvent _ -> BULLET_HIT;
            case BulletMissedEvent _, BulletHitBulletEvent _ -> BULLET_MISS;
            case HitByBulletEvent _ -> HIT_BY_BULLET;
            case HitRobotEvent _, HitWallEvent _ -> COLLISION;
            case SkippedTurnEvent _ -> SKIPPED_TURN;
            case MessageEvent _ -> MESSAGE;
            case CustomEvent _ -> CUSTOM;
            case KeyEvent _, MouseEvent _ -> INPUT;
            default -> ROUND;
        };
    }
}
