package robocode.control;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.StringTokenizer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import robocode.control.events.BattleAdaptor;
import robocode.control.events.BattleErrorEvent;
import robocode.control.events.BattleMessageEvent;
import robocode.control.events.IBattleListener;
import robocode.control.events.RoundStartedEvent;
import robocode.control.events.TurnEndedEvent;
import robocode.robotinterfaces.IBasicRobot;
import sabot.common.FileErrors;

/**
 * The base class of a test that runs a battle and makes assertions in its {@code on...} callbacks. Call {@link #before},
 * {@link #run()} and {@link #after} in that order. The test fails with the first throwable of a callback or a robot.
 *
 * <p>This class has the members of both Robocode 1.9.5 and Robocode 1.10, whose API jar is not published to Maven. It
 * replaces the class in {@code robocode.api} if it comes first on the class path. All instances share one engine, so
 * tests must not run concurrently.
 *
 * @param <R> the class of the robot under test
 */
@SuppressWarnings("NonFinalStaticField")
public abstract class RobotTestBed<R extends IBasicRobot> extends BattleAdaptor {
    /** Whether each robot's position is printed after each turn. */
    public static volatile boolean isDumpingPositions;

    /** Whether each turn's number is printed. */
    public static volatile boolean isDumpingTurns;

    /** Whether the robots' console output is printed. */
    public static volatile boolean isDumpingOutput = true;

    /** Whether the engine's errors are printed. */
    public static volatile boolean isDumpingErrors = true;

    /** Whether the engine's messages are printed. */
    public static volatile boolean isDumpingMessages = true;

    /** The shared engine; null before the first instance is created and after {@link #cleanup}. */
    protected static volatile @Nullable IRobocodeEngine engine;

    /** The directory of robots. By default {@code -Drobocode.robot.test.path}, or else {@code ../.sandbox/test-robots}. */
    protected static volatile @Nullable String robotsPath;

    protected final BattlefieldSpecification battleFieldSpec = new BattlefieldSpecification();

    /** The number of errors that the engine has reported since {@link #before}. */
    protected int errors;

    /** The number of messages that the engine has reported since {@link #before}. */
    protected int messages;

    protected StringBuilder errorText = new StringBuilder();

    /** The throwable that fails the test, or null if there is none so far. */
    protected volatile @Nullable Throwable lastError;

    /** The current round's instance of the robot under test; null unless {@code -DNOSECURITY=true} is set. */
    protected @Nullable R robotObject;

    protected EngineErrorsListener engineErrorsListener = new EngineErrorsListener();
    protected TestErrorListener testErrorListener = new TestErrorListener();

    /** Creates the shared engine unless it exists, and calls {@link #beforeInit} and {@link #afterInit} around that. */
    @SuppressWarnings({"this-escape", "StaticAssignmentInConstructor"})
    public RobotTestBed() {
        synchronized (RobotTestBed.class) {
            if (engine == null) {
                beforeInit();
                engine = new RobocodeEngine();
                afterInit();
            }
        }
    }

    /** Closes the shared engine. The next instance creates a new one. */
    public static synchronized void cleanup() {
        if (engine != null) {
            engine.close();
            engine = null;
        }
    }

    public static boolean isDumpingPositions() {
        return isDumpingPositions;
    }

    public static void setDumpingPositions(boolean enabled) {
        isDumpingPositions = enabled;
    }

    public static void setPositionDumping(boolean enabled) {
        isDumpingPositions = enabled;
    }

    public static boolean isDumpingTurns() {
        return isDumpingTurns;
    }

    public static void setDumpingTurns(boolean enabled) {
        isDumpingTurns = enabled;
    }

    public static void setTurnDumping(boolean enabled) {
        isDumpingTurns = enabled;
    }

    public static boolean isDumpingOutput() {
        return isDumpingOutput;
    }

    public static void setDumpingOutput(boolean enabled) {
        isDumpingOutput = enabled;
    }

    public static void setOutputDumping(boolean enabled) {
        isDumpingOutput = enabled;
    }

    public static boolean isDumpingErrors() {
        return isDumpingErrors;
    }

    public static void setDumpingErrors(boolean enabled) {
        isDumpingErrors = enabled;
    }

    public static void setErrorDumping(boolean enabled) {
        isDumpingErrors = enabled;
    }

    public static boolean isDumpingMessages() {
        return isDumpingMessages;
    }

    public static void setDumpingMessages(boolean enabled) {
        isDumpingMessages = enabled;
    }

    public static void setMessageDumping(boolean enabled) {
        isDumpingMessages = enabled;
    }

    /** Returns the name of the robot under test, such as {@code my.Moth}. */
    public abstract String getRobotName();

    public String getEnemyName() {
        return "sample.Target";
    }

    public int getNumRounds() {
        return 1;
    }

    /** Returns a list such as {@code (50,50,0),(150,50,270)}, with headings in degrees, or null for random positions. */
    public @Nullable String getInitialPositions() {
        return null;
    }

    /** Returns how many robots {@code robotList} must resolve to. Override it if the list has a team or a version. */
    public int getExpectedRobotCount(String robotList) {
        return new StringTokenizer(robotList, " \t\r\n,;").countTokens();
    }

    /** Returns whether {@link #before} seeds the shared random number generator with 0. */
    public boolean isDeterministic() {
        return true;
    }

    /** Sabot makes no recording, whatever this returns. */
    public boolean isEnableRecording() {
        return false;
    }

    /** Sabot takes no screenshots, whatever this returns. */
    public boolean isEnableScreenshots() {
        return false;
    }

    /** Sets the system properties that the engine reads. */
    protected void beforeInit() {
        String directory = Objects.requireNonNullElse(
                robotsPath, System.getProperty("robocode.robot.test.path", "../.sandbox/test-robots"));
        Path absoluteDirectory = Path.of(directory).toAbsolutePath().normalize();
        try {
            Files.createDirectories(absoluteDirectory);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot create the directory of test robots " + FileErrors.describe(e), e);
        }
        robotsPath = absoluteDirectory.toString();
        System.setProperty("ROBOTPATH", robotsPath);
        System.setProperty("TESTING", "true");
    }

    protected void afterInit() {}

    /** Resets the counters and registers the listeners. To add set-up steps, override {@link #runSetup}. */
    protected void before() {
        lastError = null;
        errorText = new StringBuilder();
        errors = 0;
        messages = 0;
        if (isDeterministic()) {
            RandomFactory.resetDeterministic(0);
        }
        getListeners().forEach(getEngine()::addBattleListener);
    }

    /** Removes the listeners. To add clean-up steps, override {@link #runTeardown}. */
    protected void after() {
        getListeners().forEach(getEngine()::removeBattleListener);
    }

    protected void run() {
        run(getEnemyName());
    }

    protected void run(String enemyName) {
        run(getRobotName(), enemyName);
    }

    /**
     * Runs the battle, and rethrows {@link #lastError} if there is one. A checked exception is wrapped in an error.
     *
     * @throws AssertionError if the engine reports a different number of errors than {@link #getExpectedErrors}
     */
    protected void run(String robotName, String enemyName) {
        runSetup();
        runBattle(robotName + "," + enemyName, getNumRounds(), getInitialPositions());
        runTeardown();
        switch (lastError) {
            case RuntimeException exception -> throw exception;
            case Error error -> throw error;
            case Throwable checked -> throw new Error(checked);
            case null -> requireCount("errors", getExpectedErrors(), errors);
        }
    }

    protected int getExpectedErrors() {
        return 0;
    }

    protected void runSetup() {}

    protected void runTeardown() {}

    /** Runs a battle of the comma-separated {@code robotList}, unless {@link #getExpectedRobotCount} is 0. */
    protected void runBattle(String robotList, int numRounds, @Nullable String initialPositions) {
        RobotSpecification[] robots = getEngine().getLocalRepository(robotList);
        int expectedCount = getExpectedRobotCount(robotList);
        if (expectedCount > 0) {
            requireCount("robots for " + robotList, expectedCount, robots.length);
            getEngine()
                    .runBattle(
                            new BattleSpecification(numRounds, battleFieldSpec, robots),
                            initialPositions,
                            true,
                            isEnableRecording());
        }
    }

    private void requireCount(String subject, int expectedCount, int actualCount) {
        if (actualCount != expectedCount) {
            throw new AssertionError(
                    "expected " + expectedCount + " " + subject + ", but found " + actualCount + "\n" + errorText);
        }
    }

    private List<IBattleListener> getListeners() {
        return List.of(engineErrorsListener, testErrorListener);
    }

    private static IRobocodeEngine getEngine() {
        return Objects.requireNonNull(engine, "the engine was closed by cleanup()");
    }

    /** Counts and prints the engine's messages and errors. */
    class EngineErrorsListener extends TestBedLogger {
        @Override
        @SuppressWarnings("unchecked")
        public void onRoundStarted(RoundStartedEvent event) {
            robotObject = event.getRobotObjects() == null
                    ? null
                    : (R) event.getRobotObjects().getFirst();
        }

        @Override
        public void onBattleMessage(BattleMessageEvent event) {
            super.onBattleMessage(event);
            messages++;
        }

        @Override
        public void onBattleError(BattleErrorEvent event) {
            super.onBattleError(event);
            errors++;
            errorText.append(event.getError()).append('\n');
        }
    }

    /** Calls the test's callbacks, and aborts the battle at the first throwable of a callback or a robot. */
    class TestErrorListener extends ForwardingBattleListener {
        @Override
        protected void forwardEvent(Consumer<IBattleListener> callback) {
            try {
                callback.accept(RobotTestBed.this);
            } catch (Throwable thrown) {
                failTest(thrown);
            }
        }

        @Override
        public void onTurnEnded(TurnEndedEvent event) {
            if (lastError == null) {
                super.onTurnEnded(event);
            }
        }

        @Override
        public void onBattleError(BattleErrorEvent event) {
            super.onBattleError(event);
            failTest(event.getErrorInstance());
        }

        private void failTest(@Nullable Throwable thrown) {
            if (thrown != null && lastError == null) {
                lastError = thrown;
                getEngine().abortCurrentBattle(false);
            }
        }
    }
}
