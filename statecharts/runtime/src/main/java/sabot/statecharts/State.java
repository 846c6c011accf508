package sabot.statecharts;

import org.jspecify.annotations.Nullable;
import robocode.Event;

/**
 * One state of a {@link Machine}. Subclasses override the methods that they need. An instance belongs to one machine,
 * and is not thread-safe.
 *
 * @param <O> the type of the owner, whose methods are the state's guards and actions
 */
@SuppressWarnings("ReferenceEquality") // States are compared by identity, even if a subclass overrides equals.
public abstract class State<O> {
    /** The result of {@link #next} if no transition is enabled. */
    protected static final String STAY = "";

    final String name;
    String path;
    StateKind kind = StateKind.STATE;
    boolean isActive;
    long updateCount;

    @Nullable
    Machine<O> machine;

    @Nullable
    State<O> parent;

    /** The first child that was added. In a state with regions, this and the next two fields hold the first region. */
    @Nullable
    State<O> defaultChild;

    @Nullable
    State<O> activeChild;

    /** The child that was exited last, which a history state resumes. */
    @Nullable
    State<O> lastChild;

    /** The child that the current transition is about to enter. */
    @Nullable
    State<O> pendingChild;

    /** The next sibling, if this is a region. */
    @Nullable
    State<O> nextRegion;

    /**
     * Creates a state.
     *
     * @param name the state's name, which must be unique in its machine
     */
    protected State(String name) {
        this.name = name;
        this.path = name;
    }

    /** Runs when the state becomes active, before its children are entered. */
    protected void enter() {}

    /** Runs when the state becomes inactive, after its children are exited. */
    protected void exit() {}

    /** Runs on every update that ends with the state active, including the update that enters it. */
    protected void update() {}

    /**
     * Runs for each event that is processed while the state is active, before any transition on that event.
     *
     * @param event the event
     */
    protected void reactTo(Event event) {}

    /**
     * Checks the guards of the transitions that have no trigger, and runs the actions of the first that is enabled.
     *
     * @return the name of that transition's target, or {@link #STAY}
     */
    protected String next() {
        return STAY;
    }

    /**
     * Checks the transitions that an event triggers, and runs the actions of the first that is enabled.
     *
     * @param event the event
     * @return the name of that transition's target, or {@link #STAY}
     */
    protected String nextOnEvent(Event event) {
        return STAY;
    }

    /**
     * Runs the actions of the completion transition. Called once the active child, or that of every region, is a final
     * state.
     *
     * @return the name of that transition's target, or {@link #STAY}
     */
    protected String nextOnCompletion() {
        return STAY;
    }

    /**
     * Returns the machine's owner.
     *
     * @throws IllegalStateException if the state has not been added to a machine
     */
    protected final O owner() {
        return getMachine().owner();
    }

    /**
     * Returns whether the state has been updated at least {@code updates} times since it was last entered.
     *
     * @param updates a number of updates, which is a number of turns if the machine is updated once a turn
     */
    protected final boolean after(long updates) {
        return updateCount >= updates;
    }

    /**
     * Returns whether a transition from this state conflicts with one that an earlier region has selected. The machine
     * discards such a transition, so its actions should not run. Only a transition that leaves its region can conflict.
     *
     * @param targetName the name of the transition's target
     * @throws IllegalStateException if the state has not been added to a machine
     */
    protected final boolean isPreempted(String targetName) {
        return getMachine().executor.isPreempted(this, targetName);
    }

    /** Returns whether this state is {@code other} or a descendant of it. */
    final boolean isWithin(State<O> other) {
        return this == other || (parent != null && parent.isWithin(other));
    }

    final boolean hasRegions() {
        return defaultChild != null && defaultChild.kind == StateKind.REGION;
    }

    final boolean isHistory() {
        return kind == StateKind.SHALLOW_HISTORY || kind == StateKind.DEEP_HISTORY;
    }

    private Machine<O> getMachine() {
        if (machine == null) {
            throw new IllegalStateException("state " + name + " has not been added to a machine");
        }
        return machine;
    }
}
