package sabot.statecharts.generator;

import java.util.Optional;
import java.util.Set;

/** A Robocode event in a label. {@code name} is the event's class name without {@code Event}, such as HitWall. */
record EventTrigger(String name) {
    private static final Set<String> NAMES = Set.of(
            "BulletHit",
            "BulletHitBullet",
            "BulletMissed",
            "HitByBullet",
            "HitRobot",
            "HitWall",
            "Message",
            "RobotDeath",
            "ScannedRobot",
            "SkippedTurn",
            "Status",
            "Win");

    /** No update follows these events, so a transition on one would never be taken. */
    private static final Set<String> TERMINAL_EVENT_NAMES = Set.of("Death", "RoundEnded", "BattleEnded");

    static boolean isEventName(String word) {
        return NAMES.contains(removeSuffix(word)) || TERMINAL_EVENT_NAMES.contains(removeSuffix(word));
    }

    /** Returns the trigger that {@code word} names, with or without the suffix {@code Event}. */
    static Optional<EventTrigger> parse(String word, SourceLine line) {
        String name = removeSuffix(word);
        if (TERMINAL_EVENT_NAMES.contains(name)) {
            throw line.createError(word + " cannot be a trigger, since no update follows it; override on" + name);
        }
        return NAMES.contains(name) ? Optional.of(new EventTrigger(name)) : Optional.empty();
    }

    /** Returns the simple name of the event's class in the package {@code robocode}. */
    String getClassName() {
        return name + "Event";
    }

    private static String removeSuffix(String word) {
        return word.endsWith("Event") ? word.substring(0, word.length() - "Event".length()) : word;
    }
}
