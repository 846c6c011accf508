package sabot.sandbox.jvm;

import java.util.List;
import jdk.internal.vm.Continuation;
import jdk.internal.vm.ContinuationScope;

/** A coroutine: it can suspend itself, and continues on the thread that resumes it. */
public final class Fiber {
    private static final ContinuationScope SCOPE;

    static {
        JdkInternals.exportPackages();
        SCOPE = new ContinuationScope("robot");
    }

    private final Continuation continuation;

    public Fiber(Runnable body) {
        continuation = new Continuation(SCOPE, body);
    }

    /**
     * Suspends the calling fiber, so that its {@link #resume} returns.
     *
     * @throws IllegalStateException if the fiber is pinned, as in a static initializer that the JVM runs
     */
    public static void suspend() {
        Continuation.yield(SCOPE);
    }

    /** Runs the body until it suspends or ends, and propagates any exception that it throws. */
    public void resume() {
        continuation.run();
    }

    public boolean isDone() {
        return continuation.isDone();
    }

    /** Returns the frames of this fiber, the innermost first. It must be suspended. */
    public List<StackTraceElement> getStackTrace() {
        return continuation
                .stackWalker()
                .walk(frames ->
                        frames.map(StackWalker.StackFrame::toStackTraceElement).toList());
    }
}
