package sabot.sandbox.hooks;

import java.util.AbstractSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Replaces {@code IdentityHashMap}. It iterates in the order of the identity hashes that the robot sees. */
@SuppressWarnings({"IdentityHashMapUsage", "NullAway"}) // A view reads only keys that are present.
public class RobotIdentityHashMap<K, V> extends IdentityHashMap<K, V> {
    public RobotIdentityHashMap() {}

    public RobotIdentityHashMap(int expectedMaxSize) {
        super(expectedMaxSize);
    }

    @SuppressWarnings("this-escape")
    public RobotIdentityHashMap(Map<? extends K, ? extends V> entries) {
        putAll(entries);
    }

    @Override
    public V put(K key, V value) {
        // Strings and boxes get no hash from the other hooks, and would all collide.
        IdentityHashHooks.assignSecondaryHash(key);
        return super.put(key, value);
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
        return new SortedView<>(super.entrySet(), key -> new SimpleEntry<>(key, super.get(key)) {
            @Override
            public V setValue(V value) {
                put(key, value);
                return super.setValue(value);
            }
        });
    }

    @Override
    public Set<K> keySet() {
        return new SortedView<>(super.keySet(), key -> key);
    }

    @Override
    public Collection<V> values() {
        return new SortedView<>(super.values(), super::get);
    }

    @Override
    public void forEach(BiConsumer<? super K, ? super V> action) {
        entrySet().forEach(entry -> action.accept(entry.getKey(), entry.getValue()));
    }

    @Override
    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        entrySet().forEach(entry -> entry.setValue(function.apply(entry.getKey(), entry.getValue())));
    }

    private Iterator<K> iterateSortedKeys() {
        // Boxes of different types can have equal hashes.
        return super.keySet().stream()
                .sorted(Comparator.<K>comparingInt(IdentityHashHooks::getVisibleIdentityHash)
                        .thenComparingInt(key -> key == null ? 0 : StableHash.compute(key.getClass())))
                .iterator();
    }

    private final class SortedView<E> extends AbstractSet<E> {
        private final Collection<E> view;
        private final Function<K, E> elementForKey;

        SortedView(Collection<E> view, Function<K, E> elementForKey) {
            this.view = view;
            this.elementForKey = elementForKey;
        }

        @Override
        public int size() {
            return view.size();
        }

        @Override
        public boolean contains(Object element) {
            return view.contains(element);
        }

        @Override
        public boolean remove(Object element) {
            return view.remove(element);
        }

        @Override
        public void clear() {
            view.clear();
        }

        @Override
        public Spliterator<E> spliterator() {
            // The inherited spliterator would report the values as distinct.
            return Spliterators.spliterator(this, Spliterator.ORDERED);
        }

        @Override
        public Iterator<E> iterator() {
            Iterator<K> keys = iterateSortedKeys();
            return new Iterator<>() {
                private @Nullable Runnable removeCurrent;

                @Override
                public boolean hasNext() {
                    return keys.hasNext();
                }

                @Override
                public E next() {
                    K key = keys.next();
                    removeCurrent = () -> RobotIdentityHashMap.this.remove(key);
                    return elementForKey.apply(key);
                }

                @Override
                public void remove() {
                    if (removeCurrent == null) {
                        throw new IllegalStateException("remove() must follow next()");
                    }
                    removeCurrent.run();
                    removeCurrent = null;
                }
            };
        }
    }
}
