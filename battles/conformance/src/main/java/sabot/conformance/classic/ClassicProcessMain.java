package sabot.conformance.classic;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.lang.invoke.MethodHandles;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import java.util.Scanner;
import robocode.control.BattleSpecification;
import robocode.control.BattlefieldSpecification;
import robocode.control.RandomFactory;
import robocode.control.RobocodeEngine;
import robocode.control.RobotSpecification;

/**
 * The main class of classic's subprocess, whose working directory is classic's home. Each line of standard input is a
 * {@link ConformanceCase}, preceded by {@link #TRACE_PREFIX} to request a trace. The reply is a serialized
 * {@link EngineResult}.
 */
public final class ClassicProcessMain {
    public static final String TRACE_PREFIX = "trace ";

    private final Random generator = getMathRandomGenerator();
    private final RobocodeEngine engine = new RobocodeEngine(new File("."));

    private ClassicProcessMain() throws ReflectiveOperationException {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        ObjectOutputStream replies =
                new ObjectOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        Scanner requests = new Scanner(System.in, StandardCharsets.UTF_8);
        System.setOut(System.err);
        RobocodeEngine.setLogMessagesEnabled(false);
        ClassicProcessMain main = new ClassicProcessMain();
        while (requests.hasNextLine()) {
            String line = requests.nextLine();
            boolean recordsTrace = line.startsWith(TRACE_PREFIX);
            replies.writeObject(main.runBattle(
                    ConformanceCase.parse(line.substring(recordsTrace ? TRACE_PREFIX.length() : 0)), recordsTrace));
            replies.reset();
            replies.flush();
        }
        Runtime.getRuntime().halt(0);
    }

    private EngineResult runBattle(ConformanceCase testCase, boolean recordsTrace) {
        for (String name : testCase.robots()) {
            if (engine.getLocalRepository(name).length == 0) {
                return EngineResult.ofFailure("classic has no valid robot " + name);
            }
        }
        RobotSpecification[] robots = engine.getLocalRepository(String.join(",", testCase.robots()));
        // The constructor without the last argument ignores the sentry border.
        BattleSpecification battle = new BattleSpecification(
                new BattlefieldSpecification(testCase.width(), testCase.height()),
                testCase.rounds(),
                testCase.inactivityTurns(),
                testCase.gunCoolingRate(),
                testCase.sentryBorder(),
                testCase.hideEnemyNames(),
                robots,
                null);
        TraceListener listener = new TraceListener(recordsTrace);
        engine.addBattleListener(listener);
        generator.setSeed(testCase.seed());
        // setRandom calls Math.random() once, so it must follow setSeed.
        RandomFactory.setRandom(generator);
        long startNanos = System.nanoTime();
        engine.runBattle(battle, testCase.positions(), true);
        long elapsedNanos = System.nanoTime() - startNanos;
        engine.removeBattleListener(listener);
        return listener.toResult(elapsedNanos);
    }

    /** Classic intends its engine and Math.random() to share one generator, but can only install it on Java 8. */
    private static Random getMathRandomGenerator() throws ReflectiveOperationException {
        Class<?> holder = Class.forName("java.lang.Math$RandomNumberGeneratorHolder");
        return (Random) MethodHandles.privateLookupIn(holder, MethodHandles.lookup())
                .findStaticVarHandle(holder, "randomNumberGenerator", Random.class)
                .get();
    }
}
