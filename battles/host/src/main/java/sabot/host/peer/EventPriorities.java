package sabot.host.peer;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import robocode.Event;
import robocode.ScannedRobotEvent;
import robocode.StatusEvent;

/** One robot's priority for each event class. Changes last for the whole battle. */
final class EventPriorities {
    static final int MAX_PRIORITY = 99;

    private static final String PACKAGE = "robocode.";
    private static final int UNKNOWN = -1;
    private static final Map<String, Integer> FIXED_PRIORITIES =
            Map.of("RoundEnded", 110, "BattleEnded", 100, "Win", 100, "SkippedTurn", 100, "Death", -1);
    private static final Map<String, Integer> DEFAULT_PRIORITIES = new HashMap<>();

    static {
        // A custom event has its condition's priority. Classic reports 0 for the class, though it documents 80.
        DEFAULT_PRIORITIES.putAll(
                Map.of("Status", 99, "Custom", 0, "Message", 75, "RobotDeath", 70, "BulletMissed", 60));
        DEFAULT_PRIORITIES.putAll(Map.of("BulletHitBullet", 55, "BulletHit", 50, "HitRobot", 40, "HitWall", 30));
        DEFAULT_PRIORITIES.putAll(Map.of("HitByBullet", 20, "ScannedRobot", 10, "Paint", 5));
        List.of("Pressed", "Released", "Typed").forEach(action -> DEFAULT_PRIORITIES.put("Key" + action, 98));
        List.of("Clicked", "Dragged", "Entered", "Exited", "Moved", "Pressed", "Released", "WheelMoved")
                .forEach(action -> DEFAULT_PRIORITIES.put("Mouse" + action, 98));
    }

    private final Map<String, Integer> prioritiesByClassName = new HashMap<>();
    private int statusPriority;
    private int scanPriority;

    EventPriorities() {
        FIXED_PRIORITIES.forEach((kind, priority) -> prioritiesByClassName.put(toEventClassName(kind), priority));
        DEFAULT_PRIORITIES.forEach((kind, priority) -> prioritiesByClassName.put(toEventClassName(kind), priority));
        cacheFrequentPriorities();
    }

    int getPriority(Event event) {
        if (event instanceof StatusEvent) {
            return statusPriority;
        }
        return event instanceof ScannedRobotEvent
                ? scanPriority
                : prioritiesByClassName.getOrDefault(event.getClass().getName(), 0);
    }

    int getScanPriority() {
        return scanPriority;
    }

    /** Accepts an event class {@code name} with or without its package, and returns -1 if it is unknown. */
    int getPriorityByName(@Nullable String name) {
        return name == null ? UNKNOWN : prioritiesByClassName.getOrDefault(qualifyName(name), UNKNOWN);
    }

    void setPriorityByName(@Nullable String name, int priority, Consumer<String> console) {
        if (name == null) {
            return;
        }
        String className = qualifyName(name);
        if (!prioritiesByClassName.containsKey(className)) {
            console.accept("SYSTEM: there is no event class " + name);
        } else if (FIXED_PRIORITIES.keySet().stream()
                .map(EventPriorities::toEventClassName)
                .anyMatch(className::equals)) {
            console.accept("SYSTEM: the priority of " + name + " is fixed");
        } else {
            int clamped = Math.clamp(priority, 0, MAX_PRIORITY);
            if (clamped != priority) {
                console.accept("SYSTEM: priorities go from 0 to " + MAX_PRIORITY + ", so " + name + " gets " + clamped);
            }
            prioritiesByClassName.put(className, clamped);
            cacheFrequentPriorities();
        }
    }

    private void cacheFrequentPriorities() {
        statusPriority = getPriorityByName("StatusEvent");
        scanPriority = getPriorityByName("ScannedRobotEvent");
    }

    private static String toEventClassName(String kind) {
        return PACKAGE + kind + "Event";
    }

    private static String qualifyName(String name) {
        return name.startsWith(PACKAGE) ? name : PACKAGE + name;
    }
}
