package sabot.sandbox.hooks;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;
import org.jspecify.annotations.Nullable;

/** Replaces {@code SoftReference} with one that is never cleared by the garbage collector, whose timing varies. */
public class RobotSoftReference<T> extends SoftReference<T> {
    @SuppressWarnings("UnusedVariable") // Keeps the referent strongly reachable.
    private @Nullable T strongReferent;

    public RobotSoftReference(@Nullable T referent) {
        this(referent, null);
    }

    public RobotSoftReference(@Nullable T referent, @Nullable ReferenceQueue<? super T> queue) {
        super(referent, queue);
        strongReferent = referent;
    }

    @Override
    public void clear() {
        super.clear();
        strongReferent = null;
    }
}
