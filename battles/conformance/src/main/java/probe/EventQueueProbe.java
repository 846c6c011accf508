package probe;

import java.util.ArrayList;
import java.util.List;
import robocode.BattleEndedEvent;
import robocode.Condition;
import robocode.Event;
import robocode.GunTurnCompleteCondition;
import robocode.MoveCompleteCondition;
import robocode.RoundEndedEvent;
import robocode.StatusEvent;

/** Exercises the event queue: priorities, interruptible handlers, conditions, waitFor and the queue's getters. */
public class EventQueueProbe extends Probe {
    private static final List<String> EVENT_CLASS_NAMES = List.of(
            "ScannedRobotEvent",
            "robocode.HitWallEvent",
            "HitRobotEvent",
            "HitByBulletEvent",
            "BulletHitEvent",
            "BulletMissedEvent",
            "BulletHitBulletEvent",
            "RobotDeathEvent",
            "CustomEvent",
            "StatusEvent",
            "DeathEvent",
            "WinEvent",
            "NoSuchEvent");

    private final List<Condition> conditions = new ArrayList<>();

    @Override
    void runIteration() {
        setRandomCommand();
        callRandomQueueMethod();
        callRandomBlockingMethod();
    }

    @Override
    void reactToEvent(Event event) {
        if (event instanceof RoundEndedEvent
                || event instanceof BattleEndedEvent
                || (event instanceof StatusEvent && !observations.nextOneIn(40))) {
            return;
        }
        if (observations.nextOneIn(3)) {
            setInterruptible(!observations.nextOneIn(4));
        }
        setRandomCommand();
        callRandomQueueMethod();
        while (observations.nextOneIn(3)) {
            callRandomBlockingMethod();
            recordState();
        }
    }

    private void callRandomQueueMethod() {
        String eventClassName = EVENT_CLASS_NAMES.get(observations.nextInt(EVENT_CLASS_NAMES.size()));
        switch (observations.nextInt(24)) {
            case 0 -> setEventPriority(eventClassName, observations.nextInt(110) - 5);
            case 1 -> observations.record(getEventPriority(eventClassName));
            case 2 -> addCondition();
            case 3, 4 -> removeCondition();
            case 5, 6 -> observations.record(getAllEvents());
            case 7 ->
                observations.record(
                        getScannedRobotEvents(), getHitWallEvents(), getHitRobotEvents(), getStatusEvents());
            case 8 -> observations.record(getBulletHitEvents(), getBulletMissedEvents(), getHitByBulletEvents());
            case 9 -> clearAllEvents();
            case 10 -> setStop(observations.nextOneIn(2));
            case 11, 12 -> setResume();
            case 13 -> setInterruptible(observations.nextOneIn(2));
            default -> setRandomCommand();
        }
    }

    private void callRandomBlockingMethod() {
        switch (observations.nextInt(12)) {
            case 0 -> waitFor(createPeriodicCondition(2 + observations.nextInt(9), 80));
            case 1 -> waitFor(new GunTurnCompleteCondition(this));
            case 2 -> {
                setAhead(observations.nextSigned(40));
                waitFor(new MoveCompleteCondition(this));
            }
            case 3, 4 -> scan();
            case 5 -> turnRadarLeft(observations.nextSigned(200));
            case 6 -> fire(observations.nextBetween(0, 2));
            case 7 -> stop();
            case 8 -> resume();
            default -> execute();
        }
    }

    private void addCondition() {
        if (conditions.size() < 3) {
            Condition condition = createPeriodicCondition(5 + observations.nextInt(30), observations.nextInt(100));
            conditions.add(condition);
            addCustomEvent(condition);
        }
    }

    private void removeCondition() {
        if (!conditions.isEmpty()) {
            removeCustomEvent(conditions.remove(observations.nextInt(conditions.size())));
        }
    }

    /** Returns a condition that is true every {@code periodTurns} turns. Each evaluation is recorded too. */
    private Condition createPeriodicCondition(int periodTurns, int priority) {
        return new Condition("every " + periodTurns, priority) {
            @Override
            public boolean test() {
                observations.record(periodTurns);
                return getTime() % periodTurns == 0;
            }
        };
    }
}
