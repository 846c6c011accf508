package sabot.host.sandboxing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import sabot.host.BattleObserver;
import sabot.host.BattlePlan;
import sabot.host.HostedBattle;
import sabot.host.TestRobots;
import sabot.host.TestRobots.BattleRecord;
import sabot.host.worker.Worker;
import sabot.sandbox.runtime.ClassLoaderCache;

/** Each robot prints values that would differ between runs on a plain JVM. */
class ReproducibilityTest {
    private static final Map<String, String> SOURCES = new TreeMap<>();

    @TempDir
    static Path directory;

    private static TestRobots robots;

    static {
        SOURCES.put("RandomSources", """
                Supplier<Random> randomFactory = Random::new; DoubleSupplier randomSupplier = Math::random;
                List<Integer> shuffledValues = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8)); Collections.shuffle(shuffledValues);
                out.println(new Random().nextLong() + " " + new Random() {}.nextInt() + " " + randomFactory.get().nextInt() + " " + randomSupplier.getAsDouble()
                    + " " + new SplittableRandom().nextInt() + " " + java.util.concurrent.ThreadLocalRandom.current().nextInt()
                    + " " + new java.security.SecureRandom().nextInt() + " " + StrictMath.random() + " " + UUID.randomUUID() + shuffledValues);""");
        SOURCES.put("Clocks", """
                execute(); long start = System.currentTimeMillis(); while (System.currentTimeMillis() < start + 3);
                Thread.sleep(5);
                out.println(System.nanoTime() + " " + new Date().getTime() + " " + Calendar.getInstance().getTimeInMillis()
                    + " " + new GregorianCalendar().getTimeInMillis() + " " + java.time.Instant.now() + " " + Runtime.getRuntime().freeMemory());""");
        SOURCES.put("Hashes", """
                Map<Object, Integer> map = new HashMap<>(); Map<Object, Integer> identityMap = new IdentityHashMap<>();
                List<Object> keys = new ArrayList<>(List.of(Mode.values()));
                Runnable lambda = () -> {};
                keys.addAll(List.of(this, lambda, Key.class, new StatusEvent(null)));
                for (int i = 0; i < 9; i++) keys.addAll(List.of(new Object(), new Key(), new double[i], new StringBuilder()));
                for (Object key : keys) { map.put(key, map.size()); identityMap.put(key, identityMap.size()); }
                out.println(map.values() + " " + identityMap.values() + new Key() + new Object() + Mode.FIRST.hashCode() + System.identityHashCode(keys));
                out.println(Set.of("a", "b", "c", "d", "e") + " " + Map.of(1, 2, 3, 4, 5, 6) + Set.copyOf(List.of(7, 8, 9)));
                --- enum Mode { FIRST, SECOND, LAST } static class Key {}""");
        SOURCES.put("Threaded", """
                Thread counter = new Thread(() -> { while (true) synchronized (this) { a++; for (int i = 0; i < 99; i++) sum += i; b++; } });
                counter.start();
                Thread joinedThread = new Thread() { public void run() { local.set(2); sum += Math.random(); } }; local.set(1); joinedThread.start(); joinedThread.join();
                new java.util.Timer().schedule(new TimerTask() { public void run() { ticks++; } }, 1, 2);
                for (int i = 0; i < 20; i++) { execute(); synchronized (this) { if (a != b) throw new Error("torn"); } }
                out.println(a + " " + sum + " " + ticks + " " + local.get() + " " + joinedThread.getName() + " " + counter.isAlive());
                out.println(IntStream.range(0, 50).parallel().mapToDouble(i -> Math.random() * i).sum());
                --- long a, b; double sum; int ticks; static ThreadLocal<Integer> local = new ThreadLocal<>();""");
        SOURCES.put("Statics", """
                out.println("start " + rounds++ + " " + ROUND_NUMBERS + " " + Mode.valueOf("FIRST").uses++ + " " + new EnumMap<Mode, Integer>(Map.of(Mode.LAST, 1)));
                ROUND_NUMBERS.add(getRoundNum());
                execute(); out.println(Math.random()); new Child(); out.println(Lazy.RANDOM_VALUE); Supplier<Double> deferredSupplier = InitializedByMethodReference::get;
                out.println(Math.random()); out.println(deferredSupplier.get());
                switch (EnumSet.allOf(Mode.class).iterator().next()) { case FIRST -> out.println("first"); default -> out.println("other"); }
                --- static int rounds; static final List<Integer> ROUND_NUMBERS = new ArrayList<>();
                enum Mode { FIRST, LAST; int uses; }
                static class Parent { static { System.out.println("parent " + Math.random()); } }
                static class Child extends Parent { static { System.out.println("child " + rounds); } }
                static class Lazy { static final double RANDOM_VALUE = Math.random(); }
                static class InitializedByMethodReference { static final double RANDOM_VALUE = Math.random(); static double get() { return RANDOM_VALUE; } }""");
        SOURCES.put(
                "Constants",
                "out.println(Shared.LIST); Shared.LIST.add(1); --- interface Shared { List<Integer> LIST = new ArrayList<>(); }");
        SOURCES.put("PatternsAndRecords", """
                Object shape = getRoundNum() == 0 ? new Pair(1, Mode.FIRST) : Mode.FIRST;
                out.println(switch (shape) { case Mode.FIRST -> "first"; case Pair p -> p + " " + p.hashCode(); default -> "other"; });
                --- enum Mode { FIRST } record Pair(int size, Mode mode) {}""");
        SOURCES.put(
                "KotlinLibrary",
                "out.println(kotlin.text.StringsKt.reversed((CharSequence) \"abc\") + \" \" + kotlin.random.Random.Default.nextInt());");
    }

    @BeforeAll
    static void compileRobots() {
        robots = new TestRobots(directory, SOURCES);
    }

    static Set<String> getRobotNames() {
        return SOURCES.keySet();
    }

    @ParameterizedTest
    @MethodSource("getRobotNames")
    void coldAndWarmBattlesAreEqual(String name) {
        BattleRecord cold = TestRobots.play(robots.createPlan(name, "sample.Walls"), new ClassLoaderCache());
        TestRobots.play(robots.createPlan(name, "sample.Walls").withSeed(99));
        BattleRecord warm = robots.playAgainstWalls(name);

        assertEquals(List.of(), cold.getIncidentKinds(), cold.console());
        assertFalse(cold.printedLines().isEmpty());
        assertEquals(cold.printedLines(), warm.printedLines());
        assertEquals(cold.traceHash(), warm.traceHash());
    }

    @Test
    void workerProcessProducesSameConsoleOutput() {
        try (Worker worker = new Worker(256)) {
            for (String name : getRobotNames()) {
                StringBuilder console = new StringBuilder();
                worker.run(robots.createPlan(name, "sample.Walls"), TestRobots::createConsoleSender, console::append);
                assertEquals(robots.playAgainstWalls(name).console(), console.toString(), name);
            }
        }
    }

    @Test
    void differentSeedGivesDifferentRandomNumbers() {
        BattlePlan plan = robots.createPlan("RandomSources", "sample.Walls");
        assertNotEquals(
                TestRobots.play(plan).printedLines().getFirst().split(" ")[0],
                TestRobots.play(plan.withSeed(8)).printedLines().getFirst().split(" ")[0]);
    }

    /** The JVM itself initializes a trusted robot's classes, which gives the expected order. */
    @ParameterizedTest
    @ValueSource(strings = {"Statics", "Constants"})
    void cachedClassesInitializeInJvmOrder(String name) {
        BattlePlan plan = robots.createPlan(name, "sample.Walls");
        TestRobots.play(plan);
        assertEquals(
                TestRobots.play(TestRobots.trustFirstEntrant(plan)).printedLines(),
                TestRobots.play(plan).printedLines());
    }

    @Test
    void staticFieldsPersistAcrossRoundsAndAreNotSharedBetweenInstances() {
        List<String> starts = TestRobots.play(robots.createPlan("Statics", "Statics")).printedLines().stream()
                .filter(line -> line.startsWith("start"))
                .toList();
        assertEquals(List.of("start 0 [] 0 {LAST=1}", "start 1 [0] 1 {LAST=1}"), starts);
    }

    @Test
    void classesAreReusedOnlyWhereTheyCanBeReset() {
        assertSame(getRobotClassAfterBattle("Statics"), getRobotClassAfterBattle("Statics"));
        assertNotSame(getRobotClassAfterBattle("Constants"), getRobotClassAfterBattle("Constants"));
    }

    private static Class<?> getRobotClassAfterBattle(String name) {
        try (HostedBattle battle = new HostedBattle(robots.createPlan(name, "sample.Walls"), TestRobots.SHARED_CACHE)) {
            battle.run(BattleObserver.NONE);
            return battle.getRobots().getFirst().getInstance().getClass();
        }
    }
}
