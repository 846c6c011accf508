package sabot.host.worker;

import java.util.ArrayList;
import java.util.List;
import sabot.host.HostedBattle;
import sabot.host.HostedRobot;

/** Measures the memory that each robot retains, by releasing one robot at a time. The battle cannot continue afterwards. */
final class MemoryMeter {
    private static final int RESERVE_BYTES = 1 << 20;

    private final long capacityBytes;

    /** Released before a measurement, so that the measurement can allocate in a full heap. */
    @SuppressWarnings("UnusedVariable")
    private byte[] reserve = new byte[RESERVE_BYTES];

    MemoryMeter(int heapMegabytes) {
        capacityBytes = (long) heapMegabytes << 20;
    }

    /**
     * Returns each robot's bytes, by tank index. A robot that was running when the heap filled is also charged the
     * memory that is free now, since its unwound stack and its failed allocation together exceeded that.
     */
    List<Long> measureRobotBytes(HostedBattle battle) {
        reserve = new byte[0];
        long usedBytes = measureUsedBytes();
        long freeBytes = Math.max(0, capacityBytes - usedBytes);
        List<Long> robotBytes = new ArrayList<>();
        for (HostedRobot robot : battle.getRobots()) {
            boolean wasRunning = robot.getRunner().getSandbox().isRunning();
            robot.getRunner().close();
            long remainingBytes = measureUsedBytes();
            robotBytes.add(Math.max(0, usedBytes - remainingBytes) + (wasRunning ? freeBytes : 0));
            usedBytes = remainingBytes;
        }
        return robotBytes;
    }

    private static long measureUsedBytes() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
