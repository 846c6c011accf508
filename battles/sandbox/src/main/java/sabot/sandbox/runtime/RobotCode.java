package sabot.sandbox.runtime;

import java.util.concurrent.Callable;
import robocode.robotinterfaces.IBasicRobot;

/** The loaded classes of one robot for one battle. */
public final class RobotCode {
    private final Class<?> mainClass;
    private final Callable<? extends IBasicRobot> factory;
    private final Meter meter;
    private final boolean trusted;
    private final Runnable releaseAction;
    private boolean closed;

    RobotCode(
            Class<?> mainClass,
            Callable<? extends IBasicRobot> factory,
            Meter meter,
            boolean trusted,
            Runnable releaseAction) {
        this.mainClass = mainClass;
        this.factory = factory;
        this.meter = meter;
        this.trusted = trusted;
        this.releaseAction = releaseAction;
    }

    /**
     * Wraps a robot class that the caller has loaded, for tests and debuggers. It is not instrumented: it is trusted,
     * it shares static fields with the caller, and {@code Math.random()} and {@code Utils.getRandom()} are not seeded.
     *
     * @param factory called once per round
     */
    public static <T extends IBasicRobot> RobotCode fromLoadedClass(Class<T> type, Callable<? extends T> factory) {
        return new RobotCode(type, factory, new Meter(), true, () -> {});
    }

    public Class<?> getMainClass() {
        return mainClass;
    }

    public boolean isTrusted() {
        return trusted;
    }

    public IBasicRobot createRobot() throws Exception {
        return factory.call();
    }

    public void close() {
        if (!closed) {
            closed = true;
            releaseAction.run();
        }
    }

    public Meter getMeter() {
        return meter;
    }
}
