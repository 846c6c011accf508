package sabot.host.peer;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import net.sf.robocode.security.HiddenAccess;
import org.jspecify.annotations.Nullable;
import robocode.Condition;
import robocode.CustomEvent;
import robocode.Event;
import robocode.StatusEvent;
import robocode.exception.EventInterruptedException;
import sabot.engine.Tank;

/**
 * A robot's pending events, and the rules by which their handlers start, nest and are interrupted. Handlers run inside
 * the robot's own blocking calls, so {@link #processEvents} is re-entered when a handler blocks.
 */
final class EventQueue {
    private static final int NO_HANDLER = Integer.MIN_VALUE;
    private static final int MAX_EVENT_AGE_TURNS = 2;

    final EventPriorities priorities = new EventPriorities();

    private final RobotProxy proxy;
    private final List<Event> pendingEvents = new ArrayList<>();
    private final List<Condition> conditions = new CopyOnWriteArrayList<>();
    private final boolean[] interruptible = new boolean[EventPriorities.MAX_PRIORITY + 1];
    /** One cached exception per priority, since filling in a stack trace costs more than a turn. */
    private final @Nullable EventInterruptedException[] interruptions =
            new EventInterruptedException[interruptible.length];

    private int handlerPriority = NO_HANDLER;
    private @Nullable Event lastHandledEvent;
    private boolean testingCondition;

    EventQueue(RobotProxy proxy) {
        this.proxy = proxy;
    }

    void startRound() {
        handlerPriority = NO_HANDLER;
        testingCondition = false;
        pendingEvents.clear();
        conditions.clear();
    }

    void add(Event event) {
        if (!HiddenAccess.isCriticalEvent(event)) {
            HiddenAccess.setEventPriority(event, priorities.getPriority(event));
        }
        enqueue(event);
    }

    /**
     * Runs the handlers of pending events with a higher priority than the running handler, by time and then priority.
     */
    void processEvents() {
        dropStaleEvents();
        if (!conditions.isEmpty()) {
            testConditions();
        }
        if (pendingEvents.size() > 1) {
            pendingEvents.sort(null);
        }
        while (!pendingEvents.isEmpty() && pendingEvents.getFirst().getPriority() > handlerPriority) {
            processEvent(pendingEvents.removeFirst());
        }
        if (!pendingEvents.isEmpty()
                && pendingEvents.getFirst().getPriority() == handlerPriority
                && isInterruptible(handlerPriority)) {
            interruptHandler();
        }
    }

    /** Returns whether {@link #processEvents} would neither run nor interrupt robot code. */
    boolean isIdle() {
        for (int i = 0; i < pendingEvents.size(); i++) {
            Event event = pendingEvents.get(i);
            boolean ignored = event instanceof StatusEvent && proxy.type.ignoresStatus();
            if (event.getPriority() == handlerPriority
                    ? isInterruptible(handlerPriority)
                    : event.getPriority() > handlerPriority && !ignored) {
                return false;
            }
        }
        return conditions.isEmpty();
    }

    <T> List<T> getPendingEvents(Class<T> eventType) {
        List<T> matchingEvents = new ArrayList<>();
        for (Event event : pendingEvents) {
            if (eventType.isInstance(event)) {
                matchingEvents.add(eventType.cast(event));
            }
        }
        return matchingEvents;
    }

    void dropNonCriticalEvents() {
        pendingEvents.removeIf(event -> !HiddenAccess.isCriticalEvent(event));
    }

    List<Condition> getConditions() {
        return conditions;
    }

    boolean isTestingCondition() {
        return testingCondition;
    }

    int getHandlerPriority() {
        return handlerPriority;
    }

    /** Returns the event whose handler started last, even if that handler has returned. Fire assistance uses it. */
    @Nullable
    Event getLastHandledEvent() {
        return lastHandledEvent;
    }

    boolean isInterruptible(int priority) {
        return priority >= 0 && priority < interruptible.length && interruptible[priority];
    }

    void setInterruptible(int priority, boolean value) {
        if (priority >= 0 && priority < interruptible.length) {
            interruptible[priority] = value;
        }
    }

    private void enqueue(Event event) {
        if (pendingEvents.size() > Tank.MAX_QUEUED_EVENTS) {
            proxy.printLine("SYSTEM: more than " + Tank.MAX_QUEUED_EVENTS + " events are queued, so one is dropped");
            return;
        }
        HiddenAccess.setEventTime(event, proxy.status.getTime());
        pendingEvents.add(event);
        if (proxy.displayState.eventListener != null) {
            proxy.displayState.eventListener.accept(event);
        }
    }

    private void dropStaleEvents() {
        for (int i = pendingEvents.size() - 1; i >= 0; i--) {
            if (isStale(pendingEvents.get(i))) {
                pendingEvents.remove(i);
            }
        }
    }

    private boolean isStale(Event event) {
        return event.getTime() <= proxy.status.getTime() - MAX_EVENT_AGE_TURNS && !HiddenAccess.isCriticalEvent(event);
    }

    private void testConditions() {
        for (Condition condition : conditions) {
            boolean satisfied;
            testingCondition = true;
            try {
                satisfied = condition.test();
            } finally {
                testingCondition = false;
            }
            if (satisfied) {
                enqueue(new CustomEvent(condition));
            }
        }
    }

    private void processEvent(Event event) {
        int outerPriority = handlerPriority;
        int remainingCallDepth = proxy.scheduler.getRemainingCallDepth();
        handlerPriority = event.getPriority();
        lastHandledEvent = event;
        try {
            if (!isStale(event)) {
                proxy.dispatch(event);
            }
            setInterruptible(handlerPriority, false);
        } catch (EventInterruptedException _) {
            lastHandledEvent = null;
        } catch (Error e) {
            lastHandledEvent = null;
            throw e;
        } finally {
            handlerPriority = outerPriority;
            proxy.scheduler.restoreRemainingCallDepth(remainingCallDepth);
        }
    }

    private void interruptHandler() {
        interruptible[handlerPriority] = false;
        EventInterruptedException interruption = interruptions[handlerPriority];
        if (interruption == null) {
            interruption = new EventInterruptedException(handlerPriority);
            interruptions[handlerPriority] = interruption;
        }
        throw interruption;
    }
}
