package sabot.host.sandboxing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sabot.host.CaseRobots;
import sabot.host.TestRobots;
import sabot.host.TestRobots.BattleRecord;

/** Each robot uses harmless parts of the JDK that classic permits. */
class JdkCallsTest {
    private static final ExpectedOutputs CASES = new ExpectedOutputs();

    static {
        CASES.add("Environment", "null {} null 7 null 25", """
                IO.print(System.getenv("PATH") + " " + System.getenv() + " " + System.console());
                IO.println(" " + Long.getLong("missing", 7) + " " + IO.readln() + " " + Runtime.version().feature());""");
        CASES.add("Dates", "2025-01-01 2025 01:00 UTC Wed 2025", """
                out.println(java.time.ZonedDateTime.now().toLocalDate() + " " + java.time.Year.now(java.time.Clock.systemUTC()) + " "
                    + java.time.LocalTime.now(java.time.ZoneId.of("Europe/Paris")).truncatedTo(java.time.temporal.ChronoUnit.HOURS) + " "
                    + java.time.ZoneId.systemDefault() + " " + new java.text.SimpleDateFormat("EEE yyyy").format(new Date()));""");
        CASES.add("Generators", "true 4 true", """
                var secure = java.security.SecureRandom.getInstanceStrong(); secure.setSeed(new byte[2]);
                out.println((java.util.random.RandomGenerator.of("L64X128MixRandom").nextInt(5) < 5) + " " + secure.generateSeed(4).length
                    + " " + (c.ThreadLocalRandom.current().nextDouble(1, 2) >= 1));""");
        CASES.add("References", "true true null 1", """
                var queue = new java.lang.ref.ReferenceQueue<Object>(); var weak = new java.lang.ref.WeakReference<>(new Object(), queue);
                Map<Object, Integer> map = WeakHashMap.newWeakHashMap(4); map.put(new Object(), 1);
                out.print(weak.refersTo(weak.get()) + " "); weak.enqueue(); java.lang.ref.Reference.reachabilityFence(map);
                out.println((queue.poll() == weak) + " " + weak.get() + " " + map.size());""");
        CASES.add("ParallelOperations", "[1, 3, 6] [a, b] 3 [[1, 2], [3]] 3", """
                int[] numbers = {3, 1, 2}; Arrays.parallelSort(numbers); Arrays.parallelPrefix(numbers, Integer::sum);
                String[] words = {"b", "a"}; Arrays.parallelSort(words);
                out.println(Arrays.toString(numbers) + " " + Arrays.toString(words) + " " + new c.ConcurrentHashMap<>(Map.of(1, 1, 2, 2)).reduceValues(1, Integer::sum)
                    + " " + Stream.of(1, 2, 3).gather(Gatherers.windowFixed(2)).toList() + " " + StreamSupport.intStream(Arrays.spliterator(numbers), true).count());""");
        CASES.add(
                "FileReading",
                "7 8 [numbers] true\n/robots/.data/t/FileReading.data/numbers (No such file or directory)\n/robots/.data/t/FileReading.data/numbers",
                """
                File file = getDataFile("numbers"); try (var to = new RobocodeFileOutputStream(file)) { to.write(new byte[] {7, 8}); }
                try (var in = Files.newInputStream(file.toPath()); var random = new RandomAccessFile(file, "r")) {
                    random.seek(1);
                    out.println(in.read() + " " + random.read() + " " + Files.list(getDataDirectory().toPath()).map(Path::getFileName).toList() + " " + Files.deleteIfExists(file.toPath()));
                }
                try { new FileReader(file); } catch (FileNotFoundException e) { out.println(e.getMessage()); }
                try { Files.readString(file.toPath()); } catch (NoSuchFileException e) { out.println(e.getMessage()); }""");
        CASES.add("Introspection", "[size] body a+b", """
                System.getLogger("log").log(System.Logger.Level.INFO, "discarded"); java.util.logging.Logger.getAnonymousLogger().entering("a", "b");
                out.println(Arrays.stream(Pair.class.getRecordComponents()).map(RecordComponent::getName).toList() + " "
                    + StackWalker.getInstance().walk(frames -> frames.findFirst().get().getMethodName()) + " " + java.net.URLEncoder.encode("a b", "UTF-8"));
                --- record Pair(int size) {}""");
        CASES.add("Formatting", "1.50 1.50 1,234.5 i 2.5\n0.5", """
                out.println(String.format("%.2f", 1.5) + " " + new java.text.DecimalFormat("0.00").format(1.5) + " "
                    + java.text.NumberFormat.getInstance().format(1234.5) + " " + "I".toLowerCase() + " " + new Scanner("2.5").nextDouble());
                out.printf("%.1f%n", 0.5);""");
        CASES.add("ValueHashes", "true true true", """
                Object[] values = {"a", 2.5, null, new int[] {1}, new Object[] {3L}};
                out.println((new Point(1.5, "a", true).hashCode() == 31 * (31 * Double.hashCode(1.5) + 97) + 1231)
                    + " " + (Objects.hash("a", 2.5, null) == Arrays.asList("a", 2.5, null).hashCode())
                    + " " + (Arrays.deepHashCode(values) == Arrays.asList("a", 2.5, null, List.of(1), List.of(3L)).hashCode()));
                --- record Point(double x, String name, boolean flag) {}""");
        CASES.add("SharedKeyTables", "true true true true true", """
                List<Object> keys = new ArrayList<>(List.of(java.time.Month.values())); keys.addAll(List.of(String.class, int[].class, "text", 5, List.of(Event.class)));
                List<Map<Object, Integer>> maps = List.of(new HashMap<>(), new Hashtable<>(), new c.ConcurrentHashMap<>(), new IdentityHashMap<>(), new WeakHashMap<>());
                out.println(maps.stream().map(map -> {
                    Map<Object, Integer> expected = new LinkedHashMap<>(); Random random = new Random(1);
                    for (int i = 0; i < 400; i++) {
                        Object key = keys.get(random.nextInt(keys.size())); boolean removes = random.nextInt(4) == 0;
                        if (!Objects.equals(removes ? map.remove(key) : map.merge(key, i, Integer::sum), removes ? expected.remove(key) : expected.merge(key, i, Integer::sum))) return "false";
                    }
                    map.replaceAll((key, value) -> -value); expected.replaceAll((key, value) -> -value);
                    map.values().removeIf(value -> value % 2 == 0); expected.values().removeIf(value -> value % 2 == 0);
                    return "" + (expected.equals(map) && expected.equals(new LinkedHashMap<>(map)));
                }).collect(Collectors.joining(" ")));""");
    }

    @BeforeAll
    static void compileRobots(@TempDir Path directory) {
        CASES.compile(directory);
    }

    static Set<String> getCaseNames() {
        return CASES.getNames();
    }

    @ParameterizedTest
    @MethodSource("getCaseNames")
    void callGivesItsExpectedResult(String name) {
        CASES.assertOutput(name);
    }

    @Test
    void formattingIgnoresTheDefaultLocaleOfTheJvm() {
        Locale original = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR"));
        try {
            CASES.assertOutput("Formatting");
            CASES.assertOutput("Dates");
        } finally {
            Locale.setDefault(original);
        }
    }

    @Test
    void robotsThatWinOnClassicWinWithoutIncidents(@TempDir Path directory) throws IOException {
        CaseRobots robots = CaseRobots.compile("jdk-calls", directory);
        for (String name : List.of("my.Env*", "my.Stream*", "my.Group*")) {
            BattleRecord battle =
                    TestRobots.play(robots.createPlan(1, name, "sample.Target").withSeed(3));
            assertEquals(List.of(), battle.getIncidentKinds(), battle.console());
            assertEquals(1, battle.getFirstPlaceCount(0), name);
        }
    }
}
