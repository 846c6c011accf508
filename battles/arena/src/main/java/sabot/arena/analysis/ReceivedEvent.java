package sabot.arena.analysis;

import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import robocode.BattleEndedEvent;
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
import robocode.SkippedTurnEvent;
import robocode.StatusEvent;

/**
 * An event as it entered a robot's queue. The round and {@code robotIndex} count from 0.
 *
 * @param turn the event's {@code getTime()}
 * @param type the simple name of its class, such as {@code ScannedRobotEvent}
 * @param properties the values of its getters in a fixed order, with angles in radians. A bullet is a nested map
 */
public record ReceivedEvent(int round, long turn, int robotIndex, String type, Map<String, @Nullable Object> properties)
        implements Serializable {
    static ReceivedEvent of(int round, int robotIndex, Event event) {
        return new ReceivedEvent(
                round, event.getTime(), robotIndex, event.getClass().getSimpleName(), readProperties(event));
    }

    /** Calls no method that a robot can override. */
    private static Map<String, @Nullable Object> readProperties(Event event) {
        return switch (event) {
            case StatusEvent status -> readStatus(status.getStatus());
            case ScannedRobotEvent scan ->
                toMap(
                        "name energy bearing distance heading velocity sentry",
                        scan.getName(),
                        scan.getEnergy(),
                        scan.getBearingRadians(),
                        scan.getDistance(),
                        scan.getHeadingRadians(),
                        scan.getVelocity(),
                        scan.isSentryRobot());
            case HitByBulletEvent hit -> toMap("bearing bullet", hit.getBearingRadians(), readBullet(hit.getBullet()));
            case BulletHitEvent hit ->
                toMap("name energy bullet", hit.getName(), hit.getEnergy(), readBullet(hit.getBullet()));
            case BulletMissedEvent miss -> toMap("bullet", readBullet(miss.getBullet()));
            case BulletHitBulletEvent hit ->
                toMap("bullet hit_bullet", readBullet(hit.getBullet()), readBullet(hit.getHitBullet()));
            case HitRobotEvent hit ->
                toMap(
                        "name energy bearing my_fault",
                        hit.getName(),
                        hit.getEnergy(),
                        hit.getBearingRadians(),
                        hit.isMyFault());
            case HitWallEvent hit -> toMap("bearing", hit.getBearingRadians());
            case RobotDeathEvent death -> toMap("name", death.getName());
            case SkippedTurnEvent skip -> toMap("skipped_turn", skip.getSkippedTurn());
            case RoundEndedEvent end -> toMap("turns total_turns", end.getTurns(), end.getTotalTurns());
            case BattleEndedEvent end ->
                toMap("rank score", end.getResults().getRank(), end.getResults().getScore());
            case MessageEvent message ->
                toMap("sender message", message.getSender(), describeMessage(message.getMessage()));
            case CustomEvent custom -> toMap("condition", custom.getCondition().name);
            default -> Map.of();
        };
    }

    private static @Nullable String describeMessage(@Nullable Object message) {
        return switch (message) {
            case null -> null;
            case String text -> text;
            default -> message.getClass().getName();
        };
    }

    private static Map<String, @Nullable Object> readStatus(RobotStatus status) {
        return toMap(
                "x y heading gun_heading radar_heading velocity energy gun_heat others distance_remaining turn_remaining gun_turn_remaining radar_turn_remaining",
                status.getX(),
                status.getY(),
                status.getHeadingRadians(),
                status.getGunHeadingRadians(),
                status.getRadarHeadingRadians(),
                status.getVelocity(),
                status.getEnergy(),
                status.getGunHeat(),
                status.getOthers(),
                status.getDistanceRemaining(),
                status.getTurnRemainingRadians(),
                status.getGunTurnRemainingRadians(),
                status.getRadarTurnRemainingRadians());
    }

    private static Map<String, @Nullable Object> readBullet(robocode.Bullet bullet) {
        return toMap(
                "name victim x y heading power",
                bullet.getName(),
                bullet.getVictim(),
                bullet.getX(),
                bullet.getY(),
                bullet.getHeadingRadians(),
                bullet.getPower());
    }

    /** Pairs the space-separated {@code keys} with {@code values}. */
    private static Map<String, @Nullable Object> toMap(String keys, @Nullable Object... values) {
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        for (String key : keys.split(" ", -1)) {
            map.put(key, values[map.size()]);
        }
        return map;
    }
}
