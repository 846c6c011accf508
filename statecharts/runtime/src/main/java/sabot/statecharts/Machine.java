package sabot.statecharts;

import org.jspecify.annotations.Nullable;
import robocode.AdvancedRobot;
import robocode.Event;
import robocode.Robot;

/**
 * A hierarchical state machine with one owner. Add the states, then call {@link #update} once a turn. A state's code
 * may update other machines. Not thread-safe.
 *
 * <p>Every {@code add} method throws {@link IllegalArgumentException} if the new name is in use, if the parent does not
 * exist, or if the parent would contain both regions and states.
 *
 * @param <O> the type of the owner
 */
public class Machine<O> {
    /** The debug property that holds a robot's {@link #path}. It is set whenever the active states change. */
    public static final String DEBUG_PROPERTY = "state";

    private final O owner;
    private final StateTree<O> tree = new StateTree<>();
    final TransitionExecutor<O> executor = new TransitionExecutor<>(tree);
    private final TriggerQueue triggerQueue = new TriggerQueue();
    private final PathCache pathCache = new PathCache("");
    private @Nullable Robot reportingRobot;
    private @Nullable String requestedStateName;

    /**
     * Creates a machine with no states.
     *
     * @param owner the object whose methods the states call. A robot is also the default for {@link #reportTo} and, if
     *     it is an {@link AdvancedRobot}, for {@link #listenTo}.
     */
    public Machine(O owner) {
        this.owner = owner;
        reportingRobot = owner instanceof Robot ? (Robot) owner : null;
        triggerQueue.setRobot(owner instanceof AdvancedRobot ? (AdvancedRobot) owner : null);
    }

    /** Adds a top-level state. The first one is the machine's default state. */
    public final void add(State<O> state) {
        attach(tree.root, state, StateKind.STATE);
    }

    /** Adds a state to a composite state or a region. The first child of a parent is its default state. */
    public final void add(String parentName, State<O> state) {
        attach(tree.getState(parentName), state, StateKind.STATE);
    }

    /** Adds a region to a state. While that state is active, each of its regions has one active child. */
    public final void addRegion(String parentName, String name) {
        attach(tree.getState(parentName), StateTree.createEmptyState(name), StateKind.REGION);
        executor.incrementTransitionCapacity();
    }

    /** Adds a top-level choice: a state whose {@link State#next} is called as soon as it has been entered. */
    public final void addChoice(State<O> choice) {
        attach(tree.root, choice, StateKind.CHOICE);
    }

    /** Adds a choice to a composite state or a region. */
    public final void addChoice(String parentName, State<O> choice) {
        attach(tree.getState(parentName), choice, StateKind.CHOICE);
    }

    /** Adds a final state, which completes a composite state or a region; see {@link State#nextOnCompletion}. */
    public final void addFinal(String parentName, String name) {
        attach(tree.getState(parentName), StateTree.createEmptyState(name), StateKind.FINAL);
    }

    /**
     * Adds a shallow history state: a target that enters the parent at the child that was active last, in each region.
     *
     * @param defaultName the descendant of the parent to enter if the parent has never been active
     */
    public final void addHistory(String parentName, String name, String defaultName) {
        attach(tree.getState(parentName), StateTree.createEmptyState(name), StateKind.SHALLOW_HISTORY);
        tree.setHistoryDefault(name, defaultName);
    }

    /** Adds a deep history state, which is like {@link #addHistory} but resumes the descendants at every depth. */
    public final void addDeepHistory(String parentName, String name, String defaultName) {
        attach(tree.getState(parentName), StateTree.createEmptyState(name), StateKind.DEEP_HISTORY);
        tree.setHistoryDefault(name, defaultName);
    }

    /**
     * Queues the robot's events of one class from the next update on. A generated chart subscribes to its triggers.
     *
     * @param eventType the exact class of the events, such as {@code HitWallEvent.class}
     */
    public final void subscribe(Class<? extends Event> eventType) {
        triggerQueue.subscribe(eventType);
    }

    /**
     * Sets the robot whose events the machine receives; see {@link #subscribe}.
     *
     * @param robot the robot, or null for none
     */
    public final void listenTo(@Nullable AdvancedRobot robot) {
        triggerQueue.setRobot(robot);
    }

    /**
     * Declares that the caller delivers events with {@link #post}. A machine that subscribes to events needs this or
     * {@link #listenTo} before its first update, unless its owner is an {@link AdvancedRobot}.
     */
    public final void usePostedEvents() {
        triggerQueue.usePostedEvents();
    }

    /**
     * Queues an event for the next update, unless it is queued already. The queue keeps the latest 256 events. A
     * machine that {@linkplain #listenTo listens to a robot} needs no such call; any other calls {@link #usePostedEvents} first.
     */
    public final void post(Event event) {
        triggerQueue.add(event);
    }

    /**
     * Sets the robot that shows this machine's {@link #path} as a debug property.
     *
     * @param robot the robot, or null for none
     */
    public final void reportTo(@Nullable Robot robot) {
        reportingRobot = robot;
    }

    /** Returns the owner that was passed to the constructor. */
    public final O owner() {
        return owner;
    }

    /**
     * Processes the queued events in order, takes at most one transition without a trigger in each region, and runs the
     * update code of every active state. Outer states are processed before inner states. The first call begins by
     * entering the default state. Allocates nothing, except the text of a {@link #path} with regions when it is first
     * reported.
     *
     * @throws IllegalStateException if the machine has no states, if choices and completion transitions loop, or if
     *     the first update finds subscriptions but no event source; see {@link #usePostedEvents}
     */
    public final void update() {
        triggerQueue.registerListener();
        if (tree.root.activeChild == null) {
            checkEventSource();
            executor.jumpTo(tree.getDefaultState());
            reportPath();
        }
        if (requestedStateName == null) {
            for (int remainingCount = triggerQueue.size(); remainingCount > 0; remainingCount--) {
                Event event = triggerQueue.removeFirst();
                runReactions(tree.root, event);
                takeTransitions(event);
            }
            takeTransitions(null);
        } else {
            State<O> target = tree.getStateOrDefault(requestedStateName);
            requestedStateName = null;
            executor.jumpTo(target);
            reportPath();
        }
        runUpdateCode(tree.root);
    }

    /**
     * Makes the next update enter a state instead of taking transitions. Other regions keep their states, and queued
     * events stay queued.
     *
     * @param stateName the target; an unknown name means the machine's default state
     */
    public final void goTo(String stateName) {
        requestedStateName = stateName;
    }

    /**
     * Returns the active states from the outermost inwards, such as {@code Fighting/Circling}. With regions, returns
     * one such path for each, as in {@code Fighting/Circling, Fighting/Aiming}. Empty before the first update.
     */
    public final String path() {
        return pathCache.formatActiveStates(tree.root);
    }

    /**
     * Returns whether a state is active, at any depth and in any region.
     *
     * @throws IllegalArgumentException if no state is named {@code stateName}
     */
    public final boolean isIn(String stateName) {
        return tree.getState(stateName).isActive;
    }

    private void checkEventSource() {
        if (triggerQueue.isEventSourceMissing()) {
            throw new IllegalStateException(getClass().getName()
                    + " has event triggers but no event source, because its owner is not an AdvancedRobot."
                    + " Make the owner extend AdvancedRobot, or call listenTo(robot) before the first update(),"
                    + " or call usePostedEvents() before it and post(event) in each event handler");
        }
    }

    private void attach(State<O> parent, State<O> state, StateKind kind) {
        tree.add(parent, state, kind);
        state.machine = this;
    }

    private void takeTransitions(@Nullable Event event) {
        if (executor.takeTransitions(event)) {
            reportPath();
        }
    }

    private void runReactions(State<O> parent, Event event) {
        for (State<O> state = parent.activeChild; state != null; state = state.nextRegion) {
            state.reactTo(event);
            runReactions(state, event);
        }
    }

    private void runUpdateCode(State<O> parent) {
        for (State<O> state = parent.activeChild; state != null; state = state.nextRegion) {
            state.update();
            state.updateCount++;
            runUpdateCode(state);
        }
    }

    private void reportPath() {
        if (reportingRobot != null) {
            reportingRobot.setDebugProperty(DEBUG_PROPERTY, path());
        }
    }
}
