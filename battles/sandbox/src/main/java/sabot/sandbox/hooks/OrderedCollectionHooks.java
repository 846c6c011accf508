package sabot.sandbox.hooks;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/** Replaces the JDK's unmodifiable sets and maps, whose iteration order varies by JVM, with insertion-ordered ones. */
public final class OrderedCollectionHooks {
    private OrderedCollectionHooks() {}

    public static Set<Object> setOf(Object[] elements) {
        Set<Object> set = copyOf(Arrays.asList(elements));
        if (set.size() < elements.length) {
            throw new IllegalArgumentException("duplicate element");
        }
        return set;
    }

    public static Map<Object, Object> mapOf(Object[] keysAndValues) {
        Map<Object, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            putUnique(map, keysAndValues[i], keysAndValues[i + 1]);
        }
        return Collections.unmodifiableMap(map);
    }

    public static Map<Object, Object> ofEntries(Map.Entry<?, ?>[] entries) {
        Map<Object, Object> map = new LinkedHashMap<>();
        for (Map.Entry<?, ?> entry : entries) {
            putUnique(map, entry.getKey(), entry.getValue());
        }
        return Collections.unmodifiableMap(map);
    }

    public static <T> Set<T> copyOf(Collection<T> elements) {
        Set<T> set = new LinkedHashSet<>();
        elements.forEach(element -> set.add(requireNonNull(element)));
        return Collections.unmodifiableSet(set);
    }

    public static Map<Object, Object> copyOf(Map<?, ?> original) {
        return ofEntries(original.entrySet().toArray(Map.Entry<?, ?>[]::new));
    }

    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return Collectors.collectingAndThen(Collectors.<T>toList(), OrderedCollectionHooks::copyOf);
    }

    public static <T, K, V> Collector<T, ?, Map<K, V>> toUnmodifiableMap(Function<T, K> key, Function<T, V> value) {
        return toUnmodifiableMap(key, value, (_, _) -> {
            throw new IllegalStateException("duplicate key");
        });
    }

    public static <T, K, V> Collector<T, ?, Map<K, V>> toUnmodifiableMap(
            Function<T, K> key, Function<T, V> value, BinaryOperator<V> merge) {
        return Collectors.collectingAndThen(
                Collectors.toMap(key, value, merge, LinkedHashMap<K, V>::new), Collections::unmodifiableMap);
    }

    private static void putUnique(Map<Object, Object> map, Object key, Object value) {
        if (map.put(requireNonNull(key), requireNonNull(value)) != null) {
            throw new IllegalArgumentException("duplicate key: " + key);
        }
    }
}
