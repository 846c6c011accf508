package sabot.statecharts;

import java.util.HashMap;
import java.util.Map;

/** A trie of the state paths of regions, so that the text for each combination of active states is built once. */
final class PathCache {
    private final String text;
    private final Map<String, PathCache> childrenByPath = new HashMap<>();

    PathCache(String text) {
        this.text = text;
    }

    /** Returns the paths of the innermost active states below {@code root}, separated by commas. */
    String formatActiveStates(State<?> root) {
        State<?> state = root;
        while (state.activeChild != null && !state.hasRegions()) {
            state = state.activeChild;
        }
        return state.activeChild == null ? state.path : appendActiveStates(state).text;
    }

    private PathCache appendActiveStates(State<?> state) {
        if (state.activeChild == null) {
            return appendPath(state.path);
        }
        PathCache node = this;
        for (State<?> child = state.activeChild; child != null; child = child.nextRegion) {
            if (child.isActive) {
                node = node.appendActiveStates(child);
            }
        }
        return node;
    }

    private PathCache appendPath(String path) {
        PathCache child = childrenByPath.get(path);
        if (child == null) {
            child = new PathCache(text.isEmpty() ? path : text + ", " + path);
            childrenByPath.put(path, child);
        }
        return child;
    }
}
