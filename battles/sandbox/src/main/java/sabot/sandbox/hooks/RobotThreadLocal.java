package sabot.sandbox.hooks;

import java.util.IdentityHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Replaces {@code ThreadLocal}, whose values would be shared by all robots on the battle thread. */
public class RobotThreadLocal<T extends @Nullable Object> extends ThreadLocal<T> {
    public RobotThreadLocal() {}

    @SuppressWarnings({"unchecked", "NullAway"}) // The value is null only if T allows it.
    static <T extends @Nullable Object> T getOrInitialize(ThreadLocal<T> variable, Supplier<T> initializer) {
        IdentityHashMap<ThreadLocal<?>, @Nullable Object> values = Blocking.getRunningThread().threadLocals;
        if (!values.containsKey(variable)) {
            values.put(variable, initializer.get());
        }
        return (T) values.get(variable);
    }

    @Override
    public T get() {
        return getOrInitialize(this, this::initialValue);
    }

    @Override
    public void set(T value) {
        Blocking.getRunningThread().threadLocals.put(this, value);
    }

    @Override
    public void remove() {
        Blocking.getRunningThread().threadLocals.remove(this);
    }
}
