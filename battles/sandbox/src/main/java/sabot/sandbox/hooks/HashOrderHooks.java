package sabot.sandbox.hooks;

import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sabot.sandbox.jvm.HashTableLayout;
import sabot.sandbox.jvm.ObjectFields;

/**
 * Hooks that fix the iteration order of a hash table that has a key with an unstable hash (see {@link StableHash}), by
 * collapsing it into one sorted bucket. All other tables keep the JDK's order, which is classic's.
 */
public final class HashOrderHooks {
    /** Functions that each read the backing map or collection of one JDK wrapper class. */
    private static final List<Function<Object, @Nullable Object>> DELEGATE_READERS = List.of(
            ObjectFields.createReader("java.util.HashSet", "map"),
            ObjectFields.createReader("java.util.Properties", "map"),
            ObjectFields.createReader("java.util.concurrent.ConcurrentHashMap$CollectionView", "map"),
            ObjectFields.createReader("java.util.Collections$SetFromMap", "m"),
            ObjectFields.createReader("java.util.Collections$SynchronizedMap", "m"),
            ObjectFields.createReader("java.util.Collections$SynchronizedCollection", "c"),
            ObjectFields.createReader("java.util.Collections$CheckedMap", "m"),
            ObjectFields.createReader("java.util.Collections$CheckedCollection", "c"));

    private HashOrderHooks() {}

    /** Returns the argument for {@link #finishInsertion}: the table if it must be collapsed afterwards, or null. */
    public static @Nullable Object prepareInsertion(@Nullable Object collection, @Nullable Object key) {
        Object table = findTable(collection);
        return table != null && (HashTableLayout.isCollapsed(table) || StableHash.isUnstable(key)) ? table : null;
    }

    public static @Nullable Object prepareBulkInsertion(@Nullable Object collection, @Nullable Object source) {
        Object table = findTable(collection);
        if (table == null || HashTableLayout.isCollapsed(table)) {
            return table;
        }
        Collection<?> keys = switch (source) {
            case Map<?, ?> map -> map.keySet();
            case Collection<?> elements -> elements;
            case null, default -> List.of();
        };
        return StableHash.containsUnstable(keys) ? table : null;
    }

    public static void finishInsertion(@Nullable Object table) {
        if (table != null && !HashTableLayout.isCollapsed(table)) {
            HashTableLayout.collapse(
                    table, (key, storedHash) -> StableHash.isUnstable(key) ? StableHash.compute(key) : storedHash);
        }
    }

    /**
     * Collapses the hash table of {@code collection} if it has an unstable key. Called after the JDK has created and
     * populated it.
     */
    public static void stabilizeOrder(@Nullable Object collection) {
        Object table = findTable(collection);
        if (table != null && StableHash.containsUnstable(HashTableLayout.getKeys(table))) {
            finishInsertion(table);
        }
    }

    public static <T> boolean addAll(Collection<? super T> collection, T[] elements) {
        List<T> list = Arrays.asList(elements);
        if (collection instanceof Set) {
            IdentityHashHooks.assignHashes(list);
        }
        Object table = prepareBulkInsertion(collection, list);
        boolean changed = Collections.addAll(collection, elements);
        finishInsertion(table);
        return changed;
    }

    /** Wraps a collector that may fill a hash table. */
    @SuppressWarnings("unchecked")
    public static Collector<?, ?, ?> stabilizeCollector(Object collector) {
        return Collectors.collectingAndThen(
                Collectors.mapping(IdentityHashHooks::withHash, (Collector<Object, ?, Object>) collector), result -> {
                    stabilizeOrder(result);
                    return result;
                });
    }

    private static @Nullable Object findTable(@Nullable Object collection) {
        if (HashTableLayout.isHashOrdered(collection)) {
            return collection;
        }
        if (collection == null || collection instanceof AbstractMap || collection instanceof AbstractList) {
            return null;
        }
        for (int i = 0; i < DELEGATE_READERS.size(); i++) {
            Object delegate = DELEGATE_READERS.get(i).apply(collection);
            if (delegate != null) {
                return findTable(delegate);
            }
        }
        return null;
    }
}
