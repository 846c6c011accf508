package sabot.sandbox.hooks;

import java.util.HashMap;
import java.util.Map;

/** Replaces {@code WeakHashMap} with a map that keeps its keys, so that a robot cannot observe garbage collection. */
public class RobotWeakHashMap<K, V> extends HashMap<K, V> {
    public RobotWeakHashMap() {}

    public RobotWeakHashMap(int initialCapacity) {
        super(initialCapacity);
    }

    public RobotWeakHashMap(int initialCapacity, float loadFactor) {
        super(initialCapacity, loadFactor);
    }

    public RobotWeakHashMap(Map<? extends K, ? extends V> entries) {
        super(entries);
    }

    public static <K, V> RobotWeakHashMap<K, V> newWeakHashMap(int expectedSize) {
        return new RobotWeakHashMap<>(expectedSize);
    }
}
