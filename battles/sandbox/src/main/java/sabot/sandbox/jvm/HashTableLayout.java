package sabot.sandbox.jvm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.ToIntBiFunction;
import jdk.internal.misc.Unsafe;
import org.jspecify.annotations.Nullable;

/**
 * The private structure of a chained hash table of the JDK. A table that is collapsed into a single bucket still finds
 * every key, and all its iterators, views and streams then follow the order of that bucket, whatever the hashes are.
 */
public final class HashTableLayout {
    /** The resize threshold of a collapsed table. */
    private static final int NEVER_RESIZE = Integer.MAX_VALUE;

    private static final Unsafe UNSAFE = JdkInternals.getUnsafe();
    private static final HashTableLayout HASH_MAP = new HashTableLayout(HashMap.class, "Node", "threshold", "value");
    private static final HashTableLayout HASHTABLE =
            new HashTableLayout(Hashtable.class, "Entry", "threshold", "value");
    private static final HashTableLayout CONCURRENT_HASH_MAP =
            new HashTableLayout(ConcurrentHashMap.class, "Node", "sizeCtl", "val");
    private static final Function<Object, @Nullable Object> TREE_BIN_FIRST_NODE =
            ObjectFields.createReader("java.util.concurrent.ConcurrentHashMap$TreeBin", "first");

    private final Class<?> nodeClass;
    private final long bucketsOffset;
    private final long thresholdOffset;
    private final long hashOffset;
    private final long keyOffset;
    private final long valueOffset;
    private final long nextOffset;

    private HashTableLayout(Class<?> tableClass, String nodeName, String thresholdName, String valueName) {
        nodeClass = JdkInternals.loadClass(tableClass.getName() + "$" + nodeName);
        bucketsOffset = UNSAFE.objectFieldOffset(tableClass, "table");
        thresholdOffset = UNSAFE.objectFieldOffset(tableClass, thresholdName);
        hashOffset = UNSAFE.objectFieldOffset(nodeClass, "hash");
        keyOffset = UNSAFE.objectFieldOffset(nodeClass, "key");
        valueOffset = UNSAFE.objectFieldOffset(nodeClass, valueName);
        nextOffset = UNSAFE.objectFieldOffset(nodeClass, "next");
    }

    /** Returns whether {@code object} is a chained hash table whose iteration order depends on its keys' hashes. */
    public static boolean isHashOrdered(@Nullable Object object) {
        return object instanceof HashMap
                ? !(object instanceof LinkedHashMap)
                : object instanceof ConcurrentHashMap
                        || (object instanceof Hashtable && !(object instanceof Properties));
    }

    /**
     * Returns whether {@code table} is collapsed into one bucket. False after a resize, which {@code HashMap} performs
     * for a long bucket.
     */
    public static boolean isCollapsed(Object table) {
        return UNSAFE.getInt(table, of(table).thresholdOffset) == NEVER_RESIZE;
    }

    /** Returns the keys of {@code table} without calling a method that a subclass could override. */
    public static List<@Nullable Object> getKeys(Object table) {
        HashTableLayout layout = of(table);
        return layout.getNodes(table).stream()
                .<@Nullable Object>map(layout::getKey)
                .toList();
    }

    /**
     * Moves all entries of {@code table} into one bucket, in ascending order of their sort keys.
     *
     * @param sortKey takes a key and the hash that the table stores for it
     */
    public static void collapse(Object table, ToIntBiFunction<@Nullable Object, Integer> sortKey) {
        HashTableLayout layout = of(table);
        List<Map.Entry<Integer, Object>> sortedNodes = new ArrayList<>();
        for (Object node : layout.getNodes(table)) {
            int storedHash = UNSAFE.getInt(node, layout.hashOffset);
            sortedNodes.add(Map.entry(sortKey.applyAsInt(layout.getKey(node), storedHash), node));
        }
        sortedNodes.sort(Map.Entry.comparingByKey());
        @Nullable Object[] buckets = (Object[]) java.lang.reflect.Array.newInstance(layout.nodeClass, 1);
        for (Map.Entry<Integer, Object> node : sortedNodes.reversed()) {
            buckets[0] = layout.copyNode(node.getValue(), buckets[0]);
        }
        UNSAFE.putReference(table, layout.bucketsOffset, buckets);
        UNSAFE.putInt(table, layout.thresholdOffset, NEVER_RESIZE);
    }

    private static HashTableLayout of(Object table) {
        return switch (table) {
            case HashMap<?, ?> _ -> HASH_MAP;
            case ConcurrentHashMap<?, ?> _ -> CONCURRENT_HASH_MAP;
            case Hashtable<?, ?> _ -> HASHTABLE;
            default -> throw new IllegalArgumentException(table.getClass() + " is not a chained hash table");
        };
    }

    private @Nullable Object getKey(Object node) {
        return UNSAFE.getReference(node, keyOffset);
    }

    private List<Object> getNodes(Object table) {
        List<Object> nodes = new ArrayList<>();
        Object[] buckets = (Object[]) UNSAFE.getReference(table, bucketsOffset);
        for (Object bucket : buckets == null ? new Object[0] : buckets) {
            Object treeNode = TREE_BIN_FIRST_NODE.apply(bucket);
            Object node = treeNode != null ? treeNode : bucket;
            for (; node != null; node = UNSAFE.getReference(node, nextOffset)) {
                nodes.add(node);
            }
        }
        return nodes;
    }

    /**
     * Copies {@code node} as a list node linked to {@code next}. The original may be a tree node, which the table would
     * not treat as part of a list.
     */
    private Object copyNode(Object node, @Nullable Object next) {
        try {
            Object copy = UNSAFE.allocateInstance(nodeClass);
            UNSAFE.putInt(copy, hashOffset, UNSAFE.getInt(node, hashOffset));
            UNSAFE.putReference(copy, keyOffset, getKey(node));
            UNSAFE.putReference(copy, valueOffset, UNSAFE.getReference(node, valueOffset));
            UNSAFE.putReference(copy, nextOffset, next);
            return copy;
        } catch (InstantiationException e) {
            throw new IllegalStateException(e);
        }
    }
}
