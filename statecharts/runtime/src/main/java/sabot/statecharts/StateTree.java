package sabot.statecharts;

import java.util.HashMap;
import java.util.Map;

/** A machine's states, with the operations that exit and enter them. */
@SuppressWarnings("ReferenceEquality") // States are compared by identity, even if a subclass overrides equals.
final class StateTree<O> {
    final State<O> root = createEmptyState("");

    private final Map<String, State<O>> statesByName = new HashMap<>();
    private final Map<String, String> historyDefaultNames = new HashMap<>();

    StateTree() {
        root.isActive = true;
    }

    static <O> State<O> createEmptyState(String name) {
        return new State<O>(name) {};
    }

    void add(State<O> parent, State<O> state, StateKind kind) {
        if (state.parent != null || statesByName.containsKey(state.name)) {
            throw new IllegalArgumentException("state " + state.name + " was already added");
        }
        state.kind = kind;
        boolean isRegion = kind == StateKind.REGION;
        if (parent.defaultChild != null && !state.isHistory() && isRegion != parent.hasRegions()) {
            throw new IllegalArgumentException(
                    "cannot add " + state.name + ": " + parent.name + " may contain regions or states, but not both");
        }
        statesByName.put(state.name, state);
        state.parent = parent;
        if (parent != root) {
            state.path = isRegion ? parent.path : parent.path + "/" + state.name;
        }
        if (parent.defaultChild == null) {
            parent.defaultChild = state;
        } else if (isRegion) {
            State<O> lastRegion = parent.defaultChild;
            while (lastRegion.nextRegion != null) {
                lastRegion = lastRegion.nextRegion;
            }
            lastRegion.nextRegion = state;
        }
    }

    void setHistoryDefault(String historyName, String defaultName) {
        historyDefaultNames.put(historyName, defaultName);
    }

    State<O> getState(String name) {
        State<O> state = statesByName.get(name);
        if (state == null) {
            throw new IllegalArgumentException("no state is named " + name);
        }
        return state;
    }

    State<O> getStateOrDefault(String name) {
        return statesByName.getOrDefault(name, getDefaultState());
    }

    State<O> getDefaultState() {
        if (root.defaultChild == null) {
            throw new IllegalStateException("the machine has no states");
        }
        return root.defaultChild;
    }

    State<O> getParent(State<O> state) {
        return state.parent == null ? root : state.parent;
    }

    /** Exits the active descendants of {@code parent}: children before parents, and the last region first. */
    void exitDescendants(State<O> parent) {
        if (parent.activeChild != null) {
            exitStateAndFollowingRegions(parent.activeChild);
            parent.activeChild = null;
        }
    }

    /** Enters {@code target}, its ancestors below {@code domain}, and the default children of the entered states. */
    void enter(State<O> domain, State<O> target) {
        markPendingStates(domain, target);
        enterDescendants(domain);
    }

    private void exitStateAndFollowingRegions(State<O> state) {
        if (state.nextRegion != null) {
            exitStateAndFollowingRegions(state.nextRegion);
        }
        exitDescendants(state);
        state.exit();
        state.isActive = false;
        if (state.kind != StateKind.CHOICE) {
            getParent(state).lastChild = state;
        }
    }

    private void enterDescendants(State<O> parent) {
        if (parent.pendingChild == null && parent.defaultChild != null && parent.defaultChild.isHistory()) {
            markPendingStates(parent, parent.defaultChild);
        }
        parent.activeChild =
                parent.pendingChild == null || parent.hasRegions() ? parent.defaultChild : parent.pendingChild;
        parent.pendingChild = null;
        for (State<O> child = parent.activeChild; child != null; child = child.nextRegion) {
            child.isActive = true;
            child.updateCount = 0;
            child.enter();
            enterDescendants(child);
        }
    }

    private void markPendingStates(State<O> domain, State<O> target) {
        State<O> state = target;
        if (target.isHistory()) {
            state = getParent(target);
            if (state.lastChild == null) {
                state = getHistoryDefault(target);
            } else {
                markLastChildrenPending(state, target.kind == StateKind.DEEP_HISTORY);
            }
        }
        for (; state != domain; state = getParent(state)) {
            getParent(state).pendingChild = state;
        }
    }

    private void markLastChildrenPending(State<O> parent, boolean isDeep) {
        parent.pendingChild = parent.lastChild;
        for (State<O> child = parent.lastChild; child != null; child = child.nextRegion) {
            if (isDeep || child.kind == StateKind.REGION) {
                markLastChildrenPending(child, isDeep);
            }
        }
    }

    private State<O> getHistoryDefault(State<O> history) {
        State<O> state = statesByName.get(historyDefaultNames.get(history.name));
        State<O> composite = getParent(history);
        if (state == null || state.isHistory() || !getParent(state).isWithin(composite)) {
            throw new IllegalStateException(
                    "the default of history state " + history.name + " must be a state inside " + composite.name);
        }
        return state;
    }
}
