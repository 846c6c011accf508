package sabot.sandbox.hooks;

import org.jspecify.annotations.Nullable;

/** Replaces {@code InheritableThreadLocal}, as {@link RobotThreadLocal} replaces its superclass. */
public class RobotInheritableThreadLocal<T extends @Nullable Object> extends InheritableThreadLocal<T> {
    public RobotInheritableThreadLocal() {}

    @Override
    public T get() {
        return RobotThreadLocal.getOrInitialize(this, this::initialValue);
    }

    @Override
    public void set(T value) {
        Blocking.getRunningThread().threadLocals.put(this, value);
    }

    @Override
    public void remove() {
        Blocking.getRunningThread().threadLocals.remove(this);
    }

    @SuppressWarnings("unchecked")
    T getChildValue(@Nullable Object parentValue) {
        return childValue((T) parentValue);
    }
}
