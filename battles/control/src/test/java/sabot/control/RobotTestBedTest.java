package sabot.control;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robocode.control.RobocodeEngine;
import robocode.control.RobotTestBed;
import robocode.control.events.TurnEndedEvent;

class RobotTestBedTest {
    private static final String ROBOT_TEMPLATE = """
            package tested;
            import robocode.*;
            public class %s extends AdvancedRobot {
                public void run() { %s; while (true) { turnGunRight(20); } }
                %s
            }
            """;

    @TempDir
    static Path robotsDirectory;

    private static Properties originalProperties;

    private static class TestBed extends RobotTestBed<robocode.Robot> {
        private final String robotName;

        TestBed(String robotName) {
            this.robotName = robotName;
        }

        @Override
        public String getRobotName() {
            return robotName;
        }

        @Override
        public String getEnemyName() {
            return "sample.TrackFire";
        }

        /** Returns the throwable that fails the test, or null if it passes. */
        Throwable runAndCatch() {
            before();
            try {
                run();
                return null;
            } catch (RuntimeException | Error failure) {
                return failure;
            } finally {
                after();
            }
        }
    }

    @BeforeAll
    static void configureTestBed() {
        originalProperties = (Properties) System.getProperties().clone();
        System.setProperty("robocode.robot.test.path", robotsDirectory.toString());
        RobocodeEngine.setLogErrorsEnabled(false);
        RobotTestBed.setDumpingOutput(false);
        RobotTestBed.setErrorDumping(false);
        RobotTestBed.setMessageDumping(false);
    }

    @AfterAll
    static void restoreProperties() {
        RobotTestBed.cleanup();
        System.setProperties(originalProperties);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            RunThrows    | throw new IllegalStateException("robot bug") |
            RunAsserts   | robocode.util.Utils.assertTrue("robot bug", false) |
            ThreadThrows | new Thread(() -> { throw new Error("robot bug"); }).start() |
            CustomThrows | throw new Bug("robot bug") | static class Bug extends Error { Bug(String text) { super(text); } }
            ScanThrows   | | public void onScannedRobot(ScannedRobotEvent e) { throw new IllegalStateException("robot bug"); }
            ScanAsserts  | | public void onScannedRobot(ScannedRobotEvent e) { throw new AssertionError("robot bug"); }
            DeathAsserts | | public void onDeath(DeathEvent e) { throw new AssertionError("robot bug"); }
            RoundThrows  | | public void onRoundEnded(RoundEndedEvent e) { throw new IllegalStateException("robot bug"); }
            EndAsserts   | | public void onBattleEnded(BattleEndedEvent e) { throw new AssertionError("robot bug"); }
            """)
    void failsWithTheRobotsOwnThrowable(String className, String runStatement, String members) throws IOException {
        Throwable failure = new TestBed(compileRobot(className, runStatement, members)).runAndCatch();
        assertEquals("robot bug", failure == null ? "the test passed" : failure.getMessage());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            InitThrows | | int quotient = 1 / "".length();
            Exits      | System.exit(0) |
            Stalls     | for (;;) {} |
            """)
    void failsIfTheRobotIsDisqualified(String className, String runStatement, String members) throws IOException {
        String robotName = compileRobot(className, runStatement, members);
        Throwable failure = new TestBed(robotName).runAndCatch();
        assertTrue(
                String.valueOf(failure).contains("expected 0 errors, but found 1\n" + robotName),
                String.valueOf(failure));
    }

    @Test
    void passesIfTheRobotOnlyLoses() throws IOException {
        assertNull(new TestBed(compileRobot("Loses", null, null)).runAndCatch());
    }

    @Test
    void failsWithTheFirstThrowableOfACallback() {
        TestBed testBed = new TestBed("sample.Walls") {
            @Override
            public void onTurnEnded(TurnEndedEvent event) {
                throw new AssertionError("turn " + event.getTurnSnapshot().getTurn());
            }
        };
        assertEquals("turn 1", testBed.runAndCatch().getMessage());
    }

    @Test
    void failsIfTheRobotIsMissing() {
        assertTrue(new TestBed("tested.Missing").runAndCatch().getMessage().contains("Can't find 'tested.Missing'"));
    }

    /** Returns the robot's name. {@code runStatement} and {@code members} may be null. */
    private static String compileRobot(String className, String runStatement, String members) throws IOException {
        Path source = Files.createDirectories(robotsDirectory.resolve("tested")).resolve(className + ".java");
        Files.writeString(
                source,
                ROBOT_TEMPLATE.formatted(
                        className,
                        runStatement == null ? "" : "if (true) " + runStatement,
                        members == null ? "" : members));
        assertEquals(
                0,
                ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(System.out, System.err, "-proc:none", source.toString()));
        Files.delete(source);
        return "tested." + className;
    }
}
