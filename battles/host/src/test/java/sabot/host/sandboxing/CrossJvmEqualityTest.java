package sabot.host.sandboxing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;
import sabot.common.Directories;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.CaseRobots;
import sabot.host.HostedBattle;
import sabot.host.TestRobots;
import sabot.host.TestRobots.BattleRecord;
import sabot.host.worker.Worker;
import sabot.sandbox.runtime.ClassLoaderCache;

/** Hash order and exception messages must not depend on the JVM, or on the battles that it has played before. */
class CrossJvmEqualityTest {
    /** Prints the iteration order of a random table of random keys, for several tables. */
    private static final String RANDOM_TABLES = """
            Random random = new Random();
            List<IntFunction<Object>> keyKinds = List.of(
                i -> new Class<?>[] {String.class, Integer.class, ScannedRobotEvent.class, HitWallEvent.class, List.class, int[].class, Key[].class, Key.class, Bullet.class, Map.class, Math.class, int.class}[i],
                i -> java.time.Month.of(i + 1), i -> new double[i], i -> new Key(), i -> new StringBuilder(), i -> "text" + i, i -> i,
                i -> new Pair(java.time.Month.of(i + 1), new int[0]), i -> List.of(java.time.DayOfWeek.of(i % 7 + 1), i), i -> Optional.of(new int[i]),
                i -> Map.entry(i, java.math.RoundingMode.UP), i -> new Custom(i, HitRobotEvent.class),
                i -> List.of(Comparator.naturalOrder(), String.CASE_INSENSITIVE_ORDER, Function.identity(), Runtime.getRuntime(), true, 'x', "literal").get(i % 7));
            List<Function<List<Object>, Collection<?>>> tableKinds = List.of(
                keys -> fill(new HashMap<>(), keys), keys -> fill(new Hashtable<>(), keys), keys -> fill(new IdentityHashMap<>(), keys),
                keys -> fill(new java.util.concurrent.ConcurrentHashMap<>(), keys), keys -> fill(new Properties(), keys), keys -> fill(new WeakHashMap<>(), keys),
                keys -> fill(Collections.synchronizedMap(new HashMap<>()), keys), keys -> fill(new HashMap<>() {}, keys),
                HashSet::new, keys -> (Set<?>) new HashSet<>(keys).clone(), keys -> keys.stream().collect(Collectors.toSet()),
                keys -> keys.stream().collect(Collectors.groupingBy(key -> key)).keySet(), keys -> keys.stream().collect(HashSet::new, Set::add, Set::addAll),
                keys -> { Set<Object> set = new HashSet<>(); Collections.addAll(set, keys.toArray()); return set; },
                keys -> { Set<Object> set = java.util.concurrent.ConcurrentHashMap.newKeySet(); set.addAll(keys); return set; },
                keys -> new HashMap<>(keys.stream().collect(Collectors.toMap(key -> key, key -> 0, (a, b) -> a, LinkedHashMap::new))).keySet());
            for (int table = 0; table < 40; table++) {
                IntFunction<Object> first = keyKinds.get(random.nextInt(keyKinds.size())), second = keyKinds.get(random.nextInt(keyKinds.size()));
                List<Object> keys = IntStream.range(0, 2 + random.nextInt(23)).mapToObj(i -> i < 12 ? first.apply(i) : second.apply(i - 12)).toList();
                int kind = random.nextInt(tableKinds.size());
                out.println(keyKinds.indexOf(first) + " " + keyKinds.indexOf(second) + " " + kind + " " + keys.get(0).hashCode() + " " + Objects.hash(keys.toArray())
                    + " " + tableKinds.get(kind).apply(keys).stream().map(keys::indexOf).toList());
            }
            Set<Object> saved = new HashSet<>(List.of(java.time.Month.values())); Key key = new Key(); var bytes = new ByteArrayOutputStream();
            try (var to = new ObjectOutputStream(bytes)) { to.writeObject(new Object[] {saved, key}); }
            out.println(((Object[]) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject())[0] + " " + key + " " + new int[0]);
            try { out.println((String) (Object) key); } catch (ClassCastException e) { out.println(e.getMessage()); }
            --- static class Key implements Serializable {} record Pair(java.time.Month month, int[] array) {}
            static class Custom { int hash; Custom(int i, Class<?> type) { hash = i * type.hashCode(); } public int hashCode() { return hash; } }
            static Collection<?> fill(Map<Object, Object> map, List<Object> keys) { for (Object key : keys) map.put(key, 0); return map.keySet(); }""";

    private static final String HOT_THROW = """
            int lost = 0; for (int i = 0; i < 30_000_000; i++) lost += read(i % 10_000 == 0 ? 1 : 0);
            out.println(lost + " lost");
            --- int[] one = {0}; int read(int index) { try { return one[index]; } catch (RuntimeException e) { return e.getMessage() == null ? 1 : 0; } }""";

    private static Path directory;
    private static TestRobots robots;
    private static List<Worker> workers;
    private static int battleCount;

    @BeforeContainer
    static void startWorkers() throws IOException {
        directory = Files.createTempDirectory("hash-order");
        robots = new TestRobots(directory, Map.of("RandomTables", RANDOM_TABLES, "HotThrow", HOT_THROW));
        workers = List.of(new Worker(256), new Worker(256));
    }

    @AfterContainer
    static void stopWorkers() {
        workers.forEach(Worker::close);
        Directories.deleteRecursively(directory);
    }

    /** The first worker plays every battle, as with one job. The second plays only some, as with several jobs. */
    @Property(seed = "5", tries = 8, shrinking = ShrinkingMode.OFF)
    void battleIsEqualColdAndWarmAndInEveryWorker(@ForAll long seed) {
        BattlePlan plan = robots.createPlan("RandomTables", "sample.Walls").withSeed(seed);
        BattleRecord cold = TestRobots.play(plan, new ClassLoaderCache());
        assertEquals(List.of(), cold.getIncidentKinds(), cold.console());
        assertEquals(2 * 42, cold.printedLines().size());

        assertEquals(cold.console(), TestRobots.play(plan).console());
        assertEquals(cold.console(), playInWorker(workers.get(0), plan));
        if (battleCount++ % 2 == 1) {
            assertEquals(cold.console(), playInWorker(workers.get(1), plan));
        }
    }

    @Example
    void robotsThatPickTheFirstKeyScoreEquallyInEveryWorker() throws IOException {
        CaseRobots hashOrderRobots =
                CaseRobots.compile("hash-order", Files.createDirectory(directory.resolve("pickers")));
        for (long seed = 1; seed <= 3; seed++) {
            BattlePlan plan = hashOrderRobots
                    .createPlan(3, "EventClass*", "ArrayToSet*", "OwnEnum*")
                    .withSeed(seed);
            BattleResult expected = HostedBattle.play(plan);
            workers.forEach(worker ->
                    assertEquals(expected.standings(), worker.run(plan).standings()));
        }
    }

    /** By default, the JVM drops the message once the optimizing compiler has compiled the throwing method. */
    @Example
    void exceptionFromCompiledCodeKeepsItsMessage() throws IOException {
        BattlePlan plan = robots.createPlan("HotThrow", "sample.Walls").withBudget(BattlePlan.HIGH_BUDGET);
        assertEquals(
                2,
                playInWorker(workers.get(0), plan)
                        .lines()
                        .filter("0 lost"::equals)
                        .count());

        CaseRobots throwingRobots =
                CaseRobots.compile("exception-message", Files.createDirectory(directory.resolve("thrower")));
        assertTrue(playInWorker(workers.get(0), throwingRobots.createPlan(1, "Hot2*", "sample.Walls"))
                .contains("pick 0"));
    }

    private static String playInWorker(Worker worker, BattlePlan plan) {
        StringBuilder console = new StringBuilder();
        worker.run(plan, TestRobots::createConsoleSender, console::append);
        return console.toString();
    }
}
