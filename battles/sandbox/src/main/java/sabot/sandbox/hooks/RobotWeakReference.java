package sabot.sandbox.hooks;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** Replaces {@code WeakReference} with one that is never cleared by the garbage collector, whose timing varies. */
public class RobotWeakReference<T> extends WeakReference<T> {
    @SuppressWarnings("UnusedVariable") // Keeps the referent strongly reachable.
    private @Nullable T strongReferent;

    public RobotWeakReference(@Nullable T referent) {
        this(referent, null);
    }

    public RobotWeakReference(@Nullable T referent, @Nullable ReferenceQueue<? super T> queue) {
        super(referent, queue);
        strongReferent = referent;
    }

    @Override
    public void clear() {
        super.clear();
        strongReferent = null;
    }
}
