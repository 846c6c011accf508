package sabot.statecharts;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import robocode.AdvancedRobot;
import robocode.Condition;
import robocode.Event;

/** The events that the next update of a machine processes. */
final class TriggerQueue {
    /** Equal to the capacity of Robocode's own event queue. */
    private static final int CAPACITY = 256;

    private final ArrayDeque<Event> events = new ArrayDeque<>(CAPACITY);
    private final List<Class<?>> subscribedTypes = new ArrayList<>();
    private @Nullable RobotListener listener;
    private boolean usesPostedEvents;

    void subscribe(Class<? extends Event> eventType) {
        subscribedTypes.add(eventType);
    }

    void setRobot(@Nullable AdvancedRobot robot) {
        listener = robot == null ? null : new RobotListener(robot);
    }

    void usePostedEvents() {
        usesPostedEvents = true;
    }

    /** Returns whether there are subscriptions but no source of events, so that no trigger could fire. */
    boolean isEventSourceMissing() {
        return listener == null && !usesPostedEvents && !subscribedTypes.isEmpty();
    }

    /** Robocode forbids calls on a robot before {@code run}, so the listener is registered during an update. */
    void registerListener() {
        if (listener != null && !listener.isRegistered && !subscribedTypes.isEmpty()) {
            listener.isRegistered = true;
            listener.robot.addCustomEvent(listener);
        }
    }

    void add(Event event) {
        if (!events.contains(event)) {
            if (events.size() == CAPACITY) {
                events.removeFirst();
            }
            events.addLast(event);
        }
    }

    int size() {
        return events.size();
    }

    Event removeFirst() {
        return events.removeFirst();
    }

    /**
     * A condition that is never true. Robocode tests conditions on each turn after it queues the turn's events and
     * before it dispatches them, so this sees every event without the robot's handlers forwarding it.
     */
    private final class RobotListener extends Condition {
        final AdvancedRobot robot;
        boolean isRegistered;
        private long lastTurn = -1;

        RobotListener(AdvancedRobot robot) {
            super("statechart");
            this.robot = robot;
        }

        @Override
        @SuppressWarnings("ReferenceEquality")
        public boolean test() {
            if (listener != this) {
                return false;
            }
            List<Event> queuedEvents = robot.getAllEvents();
            Collections.sort(queuedEvents);
            for (Event event : queuedEvents) {
                // An event stays in Robocode's queue for several turns while a handler blocks.
                if (event.getTime() > lastTurn && subscribedTypes.contains(event.getClass())) {
                    add(event);
                }
            }
            lastTurn = robot.getTime();
            return false;
        }
    }
}
