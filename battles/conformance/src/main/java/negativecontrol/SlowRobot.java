package negativecontrol;

import robocode.AdvancedRobot;

/** Busy-waits for 100 ms in one turn of each round, which exceeds classic's CPU constant. */
public class SlowRobot extends AdvancedRobot {
    private static final long SLOW_TURN = 5;
    private static final long DELAY_NANOS = 100_000_000;

    @Override
    public void run() {
        while (true) {
            long deadline = System.nanoTime() + (getTime() == SLOW_TURN ? DELAY_NANOS : 0);
            while (System.nanoTime() < deadline) {
                Thread.onSpinWait();
            }
            execute();
        }
    }
}
