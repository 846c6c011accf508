package sabot.statecharts;

import java.util.ArrayList;
import org.jspecify.annotations.Nullable;
import robocode.Event;

/**
 * Selects and executes transitions, in SCXML's terms. A microstep takes a set of transitions that do not conflict. A
 * transition's domain is the state whose descendants it exits and enters.
 */
@SuppressWarnings("NonApiType") // ArrayList.ensureCapacity keeps allocation out of an update.
final class TransitionExecutor<O> {
    private static final int MAX_MICROSTEP_COUNT = 1000;

    private final StateTree<O> tree;

    // The selected transitions, in the order of their regions.
    private final ArrayList<State<O>> domains = new ArrayList<>(1);
    private final ArrayList<State<O>> targets = new ArrayList<>(1);
    private int maxTransitionCount = 1;

    TransitionExecutor(StateTree<O> tree) {
        this.tree = tree;
    }

    void incrementTransitionCapacity() {
        maxTransitionCount++;
        domains.ensureCapacity(maxTransitionCount);
        targets.ensureCapacity(maxTransitionCount);
    }

    /** Enters {@code target} from its innermost active ancestor, so that other regions are unaffected. */
    void jumpTo(State<O> target) {
        State<O> domain = getInnermostPossibleDomain(target);
        while (!domain.isActive || domain.hasRegions()) {
            domain = tree.getParent(domain);
        }
        tree.exitDescendants(domain);
        tree.enter(domain, target);
        leaveTransientStates();
    }

    /**
     * Takes the transitions that {@code event} triggers, or those without a trigger if it is null.
     *
     * @return whether any transition was taken
     */
    boolean takeTransitions(@Nullable Event event) {
        boolean hasChanged = runMicrostep(event, false);
        if (hasChanged) {
            leaveTransientStates();
        }
        return hasChanged;
    }

    boolean isPreempted(State<O> source, String targetName) {
        return hasConflict(findDomain(source, tree.getStateOrDefault(targetName)));
    }

    /** Takes the transitions of choices and of completed states until none is left. */
    private void leaveTransientStates() {
        for (int microstepCount = 1; runMicrostep(null, true); microstepCount++) {
            if (microstepCount == MAX_MICROSTEP_COUNT) {
                throw new IllegalStateException("choices and completion transitions loop through " + targets.get(0).name
                        + ": no stable state after " + MAX_MICROSTEP_COUNT + " steps");
            }
        }
    }

    private boolean runMicrostep(@Nullable Event event, boolean isTransientOnly) {
        domains.clear();
        targets.clear();
        selectTransitions(tree.root, event, isTransientOnly);
        for (int i = domains.size() - 1; i >= 0; i--) {
            tree.exitDescendants(domains.get(i));
        }
        for (int i = 0; i < domains.size(); i++) {
            tree.enter(domains.get(i), targets.get(i));
        }
        return !domains.isEmpty();
    }

    private void selectTransitions(State<O> parent, @Nullable Event event, boolean isTransientOnly) {
        for (State<O> state = parent.activeChild; state != null && !hasConflict(state); state = state.nextRegion) {
            String targetName = isTransientOnly
                    ? findTransientTarget(state)
                    : event == null ? state.next() : state.nextOnEvent(event);
            if (State.STAY.equals(targetName)) {
                selectTransitions(state, event, isTransientOnly);
                continue;
            }
            State<O> target = tree.getStateOrDefault(targetName);
            State<O> domain = findDomain(state, target);
            if (!hasConflict(domain)) {
                domains.add(domain);
                targets.add(target);
            }
        }
    }

    private String findTransientTarget(State<O> state) {
        if (state.kind == StateKind.CHOICE) {
            return state.next();
        }
        return isComplete(state) ? state.nextOnCompletion() : State.STAY;
    }

    private boolean isComplete(State<O> state) {
        for (State<O> child = state.activeChild; child != null; child = child.nextRegion) {
            if (child.kind == StateKind.REGION ? !isComplete(child) : child.kind != StateKind.FINAL) {
                return false;
            }
        }
        return state.activeChild != null;
    }

    private State<O> findDomain(State<O> source, State<O> target) {
        State<O> domain = getInnermostPossibleDomain(target);
        while (!source.isWithin(domain) || domain.hasRegions()) {
            domain = tree.getParent(domain);
        }
        return domain;
    }

    /** Returns the parent of {@code target} or, for a history state, the parent of its composite state. */
    private State<O> getInnermostPossibleDomain(State<O> target) {
        return tree.getParent(target.isHistory() ? tree.getParent(target) : target);
    }

    /** Returns whether a selected transition exits any active descendant of {@code state}. */
    private boolean hasConflict(State<O> state) {
        for (int i = 0; i < domains.size(); i++) {
            if (state.isWithin(domains.get(i)) || domains.get(i).isWithin(state)) {
                return true;
            }
        }
        return false;
    }
}
