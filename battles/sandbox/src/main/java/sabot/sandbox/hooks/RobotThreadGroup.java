package sabot.sandbox.hooks;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sabot.sandbox.runtime.Sandbox;

/** Replaces {@code ThreadGroup}. A robot's main group has no parent, so that no JVM thread is reachable from it. */
public class RobotThreadGroup extends ThreadGroup {
    final @Nullable RobotThreadGroup parentGroup;

    public RobotThreadGroup(String name) {
        this(getCurrent(), name);
    }

    public RobotThreadGroup(ThreadGroup parent, String name) {
        super(parent, name);
        parentGroup = (RobotThreadGroup) parent;
    }

    private RobotThreadGroup(Class<?> robotClass) {
        super(robotClass.getName());
        parentGroup = null;
    }

    static RobotThreadGroup getCurrent() {
        if (Blocking.getRunningThread().thread instanceof RobotThread thread) {
            return thread.group;
        }
        HookState state = HookState.getCurrent();
        if (state.mainThreadGroup == null) {
            state.mainThreadGroup =
                    new RobotThreadGroup(Sandbox.getCurrent().getCode().getMainClass());
        }
        return state.mainThreadGroup;
    }

    @Override
    public int activeCount() {
        return getThreads(true).size();
    }

    @Override
    public int enumerate(Thread[] list) {
        return enumerate(list, true);
    }

    @Override
    public int enumerate(Thread[] list, boolean recurse) {
        Thread[] threads = getThreads(recurse).toArray(Thread[]::new);
        int count = Math.min(threads.length, list.length);
        System.arraycopy(threads, 0, list, 0, count);
        return count;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        if (parentGroup != null) {
            parentGroup.uncaughtException(thread, thrown);
        } else {
            Sandbox.getCurrent().printUncaught(thrown);
        }
    }

    @Override
    public String toString() {
        return "ThreadGroup[" + getName() + "]";
    }

    @SuppressWarnings("ReferenceEquality")
    List<RobotThread> getThreads(boolean includeSubgroups) {
        // Creates the main thread's object if the robot has not used it yet.
        RobotThread.getCurrent();
        return Blocking.getScheduler().getLiveThreads().stream()
                .map(controlBlock -> controlBlock.thread)
                .filter(Objects::nonNull)
                .map(RobotThread.class::cast)
                .filter(thread -> includeSubgroups ? parentOf(thread.group) : thread.group == this)
                .toList();
    }
}
