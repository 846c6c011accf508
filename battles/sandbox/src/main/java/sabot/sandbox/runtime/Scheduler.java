package sabot.sandbox.runtime;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import sabot.sandbox.jvm.Fiber;
import sabot.sandbox.jvm.HashGenerator;

/**
 * Schedules one robot's threads round-robin and maintains its virtual clock. Both are driven by instruction counts, so
 * neither depends on the machine.
 */
public final class Scheduler {
    public enum RunResult {
        TURN_ENDED,
        OUT_OF_BUDGET,
        MAIN_THREAD_ENDED
    }

    /** Unwinds a thread that must stop. If the robot catches it, the handler throws it again. */
    public static final class ThreadStopError extends Error {
        private ThreadStopError() {
            super("this thread has been stopped", null, false, false);
        }
    }

    private static final int MAX_THREAD_COUNT = 5;
    private static final long INSTRUCTIONS_PER_NANO = 4;
    /** The clock advances by one millisecond per turn. */
    private static final long INSTRUCTIONS_PER_TURN = 1_000_000 * INSTRUCTIONS_PER_NANO;

    private static final long TIME_SLICE_INSTRUCTIONS = 100_000;
    /** The instructions charged for a wait, so that threads that only yield to each other still exhaust the budget. */
    private static final long WAIT_COST = 1000;

    private static final int MAX_STOP_ATTEMPTS = 1000;
    private static final long MAX_PINNED_INSTRUCTIONS = 5_000_000_000L;

    private final Sandbox sandbox;
    private final Meter meter;
    private final ThreadTable threads = new ThreadTable();
    private final ThreadStopError stopError = new ThreadStopError();
    private @Nullable ThreadControlBlock runningThread;
    private @Nullable OutOfMemoryError fatalError;
    private long clock;
    private @Nullable Profiler profiler;
    private long grantedFuel;
    private long withheldFuel;
    private long instructionCount;
    private long pinnedInstructionCount;
    private boolean turnEnded;

    Scheduler(Sandbox sandbox, Meter meter) {
        this.sandbox = sandbox;
        this.meter = meter;
        meter.fuel = 0;
    }

    /**
     * Ends the battle if {@code thrown} is an {@code OutOfMemoryError}, because which robot gets it is
     * nondeterministic.
     */
    public static void escalateIfFatal(Throwable thrown) {
        // Reflection wraps the error. The exact class is compared so that no overridden getCause() executes.
        Throwable cause =
                thrown.getClass() == java.lang.reflect.InvocationTargetException.class ? thrown.getCause() : thrown;
        if (cause instanceof OutOfMemoryError error) {
            Sandbox.getCurrent().getScheduler().fatalError = error;
            Fiber.suspend();
        }
    }

    public void startMainThread(Runnable body) {
        threads.mainThread = new ThreadControlBlock(body);
    }

    /** Must be called once per turn, whether or not the robot runs in that turn. */
    public void advanceClockOneTurn() {
        clock += INSTRUCTIONS_PER_TURN;
    }

    /**
     * Runs the robot until its main thread ends the turn or terminates, or {@code budget} instructions have executed.
     */
    public RunResult run(long budget) {
        ThreadControlBlock main = requireNonNull(threads.mainThread);
        long deadline = clock + budget;
        turnEnded = false;
        while (true) {
            runTimeSliceIfRunnable(main, deadline);
            if (meter.multithreaded) {
                List.copyOf(threads.workerThreads).forEach(thread -> runTimeSliceIfRunnable(thread, deadline));
            }
            if (turnEnded || main.isTerminated()) {
                return turnEnded ? RunResult.TURN_ENDED : RunResult.MAIN_THREAD_ENDED;
            }
            clock = Math.max(clock, Math.min(threads.getEarliestWakeTime(), deadline));
            if (clock >= deadline) {
                return RunResult.OUT_OF_BUDGET;
            }
        }
    }

    /** Ends the main thread's turn, and returns in the next turn. */
    public void awaitNextTurn() {
        ThreadControlBlock controlBlock = getRunningThread();
        if (!controlBlock.stopping) {
            turnEnded = true;
            try {
                suspend(controlBlock);
            } finally {
                turnEnded = false;
            }
        }
        unwindIfStopping(controlBlock);
    }

    public boolean isOnMainThread() {
        return runningThread != null && runningThread == threads.mainThread && sandbox.isOnBattleThread();
    }

    /** Returns the frames of the main thread, the innermost first. The robot must not be running. */
    public List<StackTraceElement> getMainStackTrace() {
        return requireNonNull(threads.mainThread).fiber.getStackTrace();
    }

    public boolean hasThreads() {
        return !threads.workerThreads.isEmpty();
    }

    /** Throws {@link ThreadStopError} in the running thread, and so never returns normally. */
    public void stopRunningThread() {
        stopThread(getRunningThread());
    }

    /** Unwinds every thread, so that none keeps a lock inside the JDK. */
    public void stopAllThreads() {
        List<ThreadControlBlock> allThreads = threads.getAllThreads();
        allThreads.forEach(controlBlock -> controlBlock.stopping = true);
        for (ThreadControlBlock controlBlock : allThreads) {
            if (!controlBlock.isTerminated()) {
                resumeThread(controlBlock, -1);
            }
            meter.notReusable |= !controlBlock.fiber.isDone();
        }
        discardThreads();
    }

    /** Drops the references to all threads without running them. */
    void discardThreads() {
        threads.clear();
        runningThread = null;
        meter.heldMonitors = new ArrayList<>();
        meter.multithreaded = false;
    }

    /** Returns the instructions that the robot has executed in this battle. */
    public long getInstructionCount() {
        return instructionCount;
    }

    /** Returns the clock in instructions. Another thread may read it as an approximate measure of progress. */
    public long getVirtualTime() {
        return clock + grantedFuel - meter.fuel;
    }

    public long getNanoTime() {
        return getVirtualTime() / INSTRUCTIONS_PER_NANO;
    }

    public int getRemainingCallDepth() {
        return meter.remainingCallDepth;
    }

    /** Restores the call depth after the host has caught an exception from robot code. */
    public void restoreRemainingCallDepth(int remainingCallDepth) {
        meter.remainingCallDepth = remainingCallDepth;
    }

    public ThreadControlBlock getRunningThread() {
        return requireNonNull(runningThread, "no robot is running");
    }

    public void charge(long cost) {
        meter.charge(cost);
    }

    /** Returns the threads that have started and not terminated, including the main thread. */
    public List<ThreadControlBlock> getLiveThreads() {
        return threads.getLiveThreads();
    }

    /** Starts to profile the robot. Call it before the robot first runs. */
    public Profiler startProfiling() {
        profiler = new Profiler();
        return profiler;
    }

    void handleFuelExhausted() {
        if (profiler != null && withheldFuel > 0) {
            profiler.takeSample(instructionCount + grantedFuel - meter.fuel);
            long releasedFuel = Math.min(withheldFuel, Profiler.SAMPLE_INTERVAL - meter.fuel);
            withheldFuel -= releasedFuel;
            grantedFuel += releasedFuel;
            meter.fuel += releasedFuel;
            if (meter.fuel >= 0) {
                return;
            }
        }
        preempt();
    }

    /** Ends the running thread's time slice. */
    public void preempt() {
        ThreadControlBlock controlBlock = getRunningThread();
        if (!controlBlock.stopping) {
            try {
                suspend(controlBlock);
            } catch (IllegalStateException _) {
                // The fiber is pinned, so it continues at once, and a timed wait has elapsed.
                controlBlock.stopping = (pinnedInstructionCount += TIME_SLICE_INSTRUCTIONS) > MAX_PINNED_INSTRUCTIONS;
                grantFuel(TIME_SLICE_INSTRUCTIONS);
                clock = controlBlock.hasTimeout ? Math.max(clock, controlBlock.wakeTime) : clock;
            }
        }
        unwindIfStopping(controlBlock);
    }

    public boolean canStartThread() {
        return threads.workerThreads.size() < MAX_THREAD_COUNT;
    }

    /** Starts a thread, or reports a violation if the robot already has five besides its main thread. */
    public ThreadControlBlock startThread(Runnable body) {
        if (!canStartThread()) {
            throw sandbox.reportViolation("more than " + MAX_THREAD_COUNT + " threads");
        }
        ThreadControlBlock controlBlock = new ThreadControlBlock(() -> {
            try {
                unwindIfStopping(getRunningThread());
                body.run();
            } catch (Throwable thrown) {
                sandbox.printUncaught(thrown);
            }
        });
        controlBlock.stopping = getRunningThread().stopping;
        threads.workerThreads.add(controlBlock);
        meter.multithreaded = true;
        grantFuel(Math.min(meter.fuel + withheldFuel, TIME_SLICE_INSTRUCTIONS));
        return controlBlock;
    }

    /**
     * Blocks the running thread until {@code condition} is true or {@code timeoutNanos} have elapsed. The condition is
     * evaluated again each time that another thread has run, and no thread switch follows its last evaluation.
     */
    public void awaitCondition(BooleanSupplier condition, long timeoutNanos) {
        ThreadControlBlock controlBlock = getRunningThread();
        boolean hasTimeout = timeoutNanos < (Long.MAX_VALUE - getVirtualTime()) / INSTRUCTIONS_PER_NANO / 2;
        long deadline =
                hasTimeout ? getVirtualTime() + Math.max(0, timeoutNanos) * INSTRUCTIONS_PER_NANO : Long.MAX_VALUE;
        for (boolean waited = false; !condition.getAsBoolean() && getVirtualTime() < deadline; waited = true) {
            meter.fuel -= waited ? 0 : WAIT_COST;
            controlBlock.wakeTime = deadline;
            controlBlock.polling = true;
            controlBlock.hasTimeout = hasTimeout;
            controlBlock.pollFailed = waited;
            try {
                preempt();
            } finally {
                controlBlock.wakeTime = 0;
                controlBlock.polling = false;
                controlBlock.pollFailed = false;
            }
        }
    }

    public void stopThread(ThreadControlBlock controlBlock) {
        controlBlock.stopping = true;
        controlBlock.wakeTime = 0;
        if (controlBlock == runningThread) {
            unwindIfStopping(controlBlock);
        }
    }

    private void suspend(ThreadControlBlock controlBlock) {
        if (meter.multithreaded) {
            threads.beforeSuspension(controlBlock);
        }
        Fiber.suspend();
    }

    private void runTimeSliceIfRunnable(ThreadControlBlock controlBlock, long deadline) {
        if (threads.getWakeTime(controlBlock) > clock) {
            return;
        }
        resumeThread(controlBlock, meter.multithreaded ? TIME_SLICE_INSTRUCTIONS : deadline - clock);
        if (meter.multithreaded) {
            threads.afterTimeSlice(controlBlock);
            meter.multithreaded = hasThreads();
        }
    }

    private void resumeThread(ThreadControlBlock controlBlock, long fuel) {
        setFuel(fuel);
        meter.remainingCallDepth = controlBlock.remainingCallDepth;
        meter.heldMonitors = controlBlock.heldMonitors;
        meter.monitorInUse = meter.multithreaded && threads.isMonitorInUse(controlBlock);
        meter.blocksOtherThreads = controlBlock == threads.exclusiveThread;
        runningThread = controlBlock;
        sandbox.bindToCurrentThread();
        HashGenerator.setConstant(!sandbox.getCode().isTrusted());
        try {
            controlBlock.fiber.resume();
        } finally {
            HashGenerator.setConstant(false);
        }
        if (fatalError != null) {
            throw fatalError;
        }
        sandbox.unbindFromCurrentThread();
        runningThread = null;
        controlBlock.remainingCallDepth = meter.remainingCallDepth;
        grantFuel(0);
    }

    private void grantFuel(long fuel) {
        instructionCount += grantedFuel - meter.fuel;
        clock = getVirtualTime();
        setFuel(fuel);
    }

    /** Withholds the fuel beyond the profiler's next sample, so that sampling adds no check to the robot's code. */
    private void setFuel(long fuel) {
        grantedFuel = profiler == null ? fuel : Math.min(fuel, profiler.getFuelUntilSample(instructionCount));
        withheldFuel = fuel - grantedFuel;
        meter.fuel = grantedFuel;
    }

    private void unwindIfStopping(ThreadControlBlock controlBlock) {
        if (controlBlock.stopping) {
            grantFuel(-1);
            if (++controlBlock.stopAttemptCount > MAX_STOP_ATTEMPTS) {
                controlBlock.abandoned = true;
                meter.notReusable = true;
                Fiber.suspend();
            }
            throw stopError;
        }
    }
}
