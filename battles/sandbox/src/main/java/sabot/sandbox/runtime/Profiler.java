package sabot.sandbox.runtime;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Attributes a robot's counted instructions to its methods, by sampling its stack at fixed instruction counts. The
 * profile is therefore reproducible, and the robot cannot observe it. Not thread-safe.
 */
public final class Profiler {
    /** A prime, so that the samples do not follow the period of a loop. */
    static final long SAMPLE_INTERVAL = 100_003;

    private static final int MAX_FRAME_COUNT = 128;
    private static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    private final Map<String, Long> selfCounts = new HashMap<>();
    private final Map<String, Long> totalCounts = new HashMap<>();
    private long instructionCountAtLastSample;

    /**
     * Returns the self instruction counts by {@code Class.method}, including library calls and excluding calls to robot
     * methods.
     */
    public Map<String, Long> getSelfCounts() {
        return Collections.unmodifiableMap(selfCounts);
    }

    /** Returns the inclusive instruction counts by {@code Class.method}, including all callees. */
    public Map<String, Long> getTotalCounts() {
        return Collections.unmodifiableMap(totalCounts);
    }

    /** Returns the instructions until the next sample, when the robot has executed {@code instructionCount}. */
    long getFuelUntilSample(long instructionCount) {
        return Math.max(0, instructionCountAtLastSample + SAMPLE_INTERVAL - instructionCount);
    }

    /** Attributes the instructions since the last sample to the calling stack. */
    void takeSample(long instructionCount) {
        long weight = instructionCount - instructionCountAtLastSample;
        instructionCountAtLastSample = instructionCount;
        List<String> methods = WALKER.walk(frames -> frames.limit(MAX_FRAME_COUNT)
                .filter(Profiler::isRobotFrame)
                .map(frame -> frame.getClassName() + "." + frame.getMethodName())
                .distinct()
                .toList());
        if (!methods.isEmpty()) {
            selfCounts.merge(methods.getFirst(), weight, Long::sum);
            methods.forEach(method -> totalCounts.merge(method, weight, Long::sum));
        }
    }

    private static boolean isRobotFrame(StackWalker.StackFrame frame) {
        return frame.getDeclaringClass().getClassLoader() instanceof RobotClassLoader
                && !frame.getClassName().startsWith("sabot.sandbox.");
    }
}
