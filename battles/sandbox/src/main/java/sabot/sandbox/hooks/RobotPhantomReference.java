package sabot.sandbox.hooks;

import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;
import org.jspecify.annotations.Nullable;

/** Replaces {@code PhantomReference} with one that is never enqueued by the garbage collector. */
public class RobotPhantomReference<T> extends PhantomReference<T> {
    @SuppressWarnings("UnusedVariable") // Keeps the referent strongly reachable.
    private final @Nullable T strongReferent;

    public RobotPhantomReference(@Nullable T referent, @Nullable ReferenceQueue<? super T> queue) {
        super(referent, queue);
        strongReferent = referent;
    }
}
