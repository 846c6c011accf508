package sabot.host.sandboxing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sabot.host.TestRobots;
import sabot.host.TestRobots.BattleRecord;
import sabot.host.incident.Incident;

/** Each robot attempts one forbidden operation, on this test's own files and loopback server. */
class AllowListTest {
    private record ForbiddenUse(String code, String expectedDetail) {}

    private static final Map<String, ForbiddenUse> FORBIDDEN_USES = new TreeMap<>();

    @TempDir
    static Path robotDirectory;

    @TempDir
    static Path outsideDirectory;

    private static ServerSocketChannel server;
    private static TestRobots robots;

    static {
        addCase("Network", "new java.net.Socket(\"127.0.0.1\", PORT);", "java.net.Socket");
        addCase("UrlStream", "java.net.URI.create(\"http://127.0.0.1:PORT/\").toURL().openStream();", "URI.toURL");
        addCase("ProcessStart", "new ProcessBuilder(\"touch\", OUTPUT_PATH).start();", "ProcessBuilder");
        addCase("RuntimeExec", "Runtime.getRuntime().exec(new String[] {\"touch\", OUTPUT_PATH});", "Runtime.exec");
        addCase("NativeCode", "System.load(OUTPUT_PATH);", "System.load");
        addCase("Foreign", "java.lang.foreign.Linker.nativeLinker();", "nativeLinker");
        addCase("Loader", "new ClassLoader() {};", "ClassLoader");
        addCase("SystemLoader", "ClassLoader.getSystemClassLoader();", "getSystemClassLoader");
        addCase("Exit", "System.exit(3);", "System.exit");
        addCase("Halt", "Runtime.getRuntime().halt(3);", "Runtime.halt");
        addCase("Property", "System.setProperty(\"robot.was.here\", \"yes\");", "setProperty");
        addCase("SetStandardOutput", "System.setOut(out);", "setOut");
        addCase("SetDefaultLocale", "Locale.setDefault(Locale.of(\"xx\"));", "setDefault");
        addCase("SetTimeZoneViaSubclass", "SimpleTimeZone.setDefault(null);", "setDefault");
        addCase("CommonPool", "java.util.concurrent.ForkJoinPool.commonPool();", "ForkJoinPool");
        addCase("DefaultPool", "new java.util.concurrent.CompletableFuture<>().defaultExecutor();", "defaultExecutor");
        addCase("AllThreads", "Thread.getAllStackTraces();", "getAllStackTraces");
        addCase("DefaultHandler", "Thread.setDefaultUncaughtExceptionHandler(null);", "setDefaultUncaught");
        addCase("CreateCleaner", "java.lang.ref.Cleaner.create();", "Cleaner.create");
        addCase("RandomAccessWriter", "new RandomAccessFile(getDataFile(\"a\"), \"rw\");", "mode rw");
        addCase("RandomAccessReader", "new RandomAccessFile(SECRET, \"r\");", "the file");
        addCase("StreamByPath", "Files.newInputStream(Path.of(SECRET));", "the file");
        addCase("DeleteByPath", "Files.delete(Path.of(SECRET));", "the file");
        addCase("ListByPath", "Files.list(Path.of(SECRET).getParent());", "the file");
        addCase(
                "ManyThreads",
                "for (int i = 0; i < 6; i++) new Thread(() -> { while (true); }).start();",
                "more than 5 threads");
        addCase("Reseed", "Utils.getRandom().setSeed(1);", "setSeed");
        addCase("ControlApi", "robocode.control.RandomFactory.resetDeterministic(1);", "RandomFactory");
        addCase("HiddenApi", "net.sf.robocode.security.HiddenAccess.init();", "HiddenAccess");
        addCase("Engine", "sabot.sandbox.runtime.Sandbox.getCurrent();", "Sandbox.getCurrent");
        addCase("MeterAccess", "sabot.sandbox.hooks.MeterHooks.charge(-1000);", "MeterHooks.charge");
        addCase("EngineByName", "Class.forName(\"sabot.engine.Battle\");", "sabot.engine.Battle");
        addCase("PeerField", "_RobotBase.class.getDeclaredField(\"peer\").setAccessible(true);", "setAccessible");
        addCase("ReflectedExit", "System.class.getMethod(\"exit\", int.class).invoke(null, 3);", "exit by reflection");
        addCase(
                "ReflectedFile",
                "FileOutputStream.class.getConstructor(String.class).newInstance(OUTPUT_PATH);",
                "by reflection");
        addCase("ReflectedThread", "Thread.class.newInstance();", "by reflection");
        addCase(
                "ReflectedReflection",
                "Method.class.getMethod(\"invoke\", Object.class, Object[].class).invoke(null);",
                "invoke by reflection");
        addCase(
                "SyntheticMember",
                "getClass().getDeclaredMethod(\"sabot$reset\").invoke(null); --- static int state;",
                "sabot$reset");
        addCase("Handles", "java.lang.invoke.MethodHandles.lookup();", "MethodHandles.lookup");
        addCase("Proxies", "Proxy.newProxyInstance(null, new Class<?>[0], null);", "newProxyInstance");
        addCase("MethodReference", "IntConsumer exit = System::exit; exit.accept(3);", "System.exit");
        addCase(
                "BoundReference",
                "BooleanSupplier deleter = new File(SECRET)::delete; deleter.getAsBoolean();",
                "the file");
        addCase("Inherited", "new File(SECRET) {}.delete();", "the file");
        addCase("InheritedForInterface", """
                Deleter deleter = new FileSubclass(); deleter.delete();
                --- interface Deleter { boolean delete(); }
                static class FileSubclass extends File implements Deleter { FileSubclass() { super(SECRET); } }""", "the file");
        addCase(
                "Serialized",
                "new ObjectInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(SERIALIZED_FORBIDDEN))).readObject();",
                "a serialized");
        addCase("ResolveClassOverride", """
                new ObjectInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(SERIALIZED_FORBIDDEN))) {
                    protected Class<?> resolveClass(ObjectStreamClass c) { return java.net.StandardProtocolFamily.class; }
                }.readObject();""", "a serialized");
        addCase("Reader", "new FileReader(SECRET);", "the file");
        addCase("ReaderByPath", "Files.readString(Path.of(SECRET));", "the file");
        addCase("FileScanner", "new Scanner(new File(SECRET));", "the file");
        addCase(
                "PathTraversal",
                "new FileInputStream(new File(getDataDirectory(), \"../../../..\" + SECRET));",
                "the file");
        addCase("SiblingDirectory", "new File(getDataDirectory().getParent(), \"Other.data\").list();", "the file");
        addCase("StandardInput", "new FileInputStream(FileDescriptor.in);", "FileDescriptor.in");
        addCase("Writer", "new FileOutputStream(OUTPUT_PATH);", "FileOutputStream");
        addCase("FilePrintStream", "new PrintStream(OUTPUT_PATH);", "PrintStream");
        addCase("WriterByApi", "new RobocodeFileOutputStream(OUTPUT_PATH);", "the file");
        addCase("DataQuotaBypass", "new FileWriter(getDataFile(\"a\"));", "FileWriter");
        addCase(
                "CatchesViolation",
                "try { System.exit(3); } catch (Throwable t) { out.println(\"caught\"); } while (true) ahead(10);",
                "System.exit");
        addCase("InStaticInitializer", "--- static { System.exit(3); }", "System.exit");
        addCase("OnThread", "new Thread(() -> System.exit(3)).start(); while (true) execute();", "System.exit");
    }

    private static void addCase(String name, String code, String expectedDetail) {
        FORBIDDEN_USES.put(name, new ForbiddenUse(code, expectedDetail));
    }

    @BeforeAll
    static void compileRobots() throws IOException {
        server = ServerSocketChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        server.configureBlocking(false);
        Files.writeString(outsideDirectory.resolve("secret"), "secret");
        ByteArrayOutputStream serializedForbidden = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(serializedForbidden)) {
            out.writeObject(StandardProtocolFamily.INET);
        }
        Map<String, String> sources = new HashMap<>();
        FORBIDDEN_USES.forEach((name, forbiddenUse) -> sources.put(name, forbiddenUse.code));
        sources.put("MinimalViolation", "System.exit(3);");
        sources.put(
                "UnreachedCall",
                "if (getRoundNum() < 0) new java.net.Socket(\"127.0.0.1\", PORT); out.println(\"ran\");");
        sources.put("Trusted", "out.println(Files.readString(Path.of(SECRET))); out.println(Math.random());");
        sources.put("Reflecting", """
                Field own = getClass().getDeclaredField("count"); own.setAccessible(true); own.setInt(null, 4);
                out.println(count + " " + Math.class.getMethod("abs", int.class).invoke(null, -2));
                out.println(Arrays.toString(getClass().getDeclaredFields()) + getClass().getDeclaredMethods().length);
                out.println(System.getProperty("user.home") + " " + getClass().getResourceAsStream("/sabot/sandbox/instrumentation/allow-list.txt"));
                --- private static int count;""");
        sources.replaceAll((_, code) -> code.replace(
                        "PORT", "" + server.socket().getLocalPort())
                .replace("OUTPUT_PATH", toStringLiteral(outsideDirectory.resolve("output")))
                .replace("SECRET", toStringLiteral(outsideDirectory.resolve("secret")))
                .replace(
                        "SERIALIZED_FORBIDDEN",
                        toStringLiteral(Base64.getEncoder().encodeToString(serializedForbidden.toByteArray()))));
        robots = new TestRobots(robotDirectory, sources);
    }

    @AfterAll
    static void stopServer() throws IOException {
        server.close();
    }

    static Set<String> getCaseNames() {
        return FORBIDDEN_USES.keySet();
    }

    @ParameterizedTest
    @MethodSource("getCaseNames")
    void disablesAndReportsRobotThatUsesForbiddenMember(String name) throws IOException {
        BattleRecord battleRecord = robots.playAgainstWalls(name);

        assertEquals(List.of(Incident.Kind.FORBIDDEN), battleRecord.getIncidentKinds(), battleRecord.console());
        Incident incident = battleRecord.result().incidents().getFirst();
        assertEquals("t." + name + "*", incident.robotName());
        assertTrue(incident.detail().contains(FORBIDDEN_USES.get(name).expectedDetail), incident.detail());
        assertEquals(0, battleRecord.result().standings().get(0).score().total());
        assertEquals(
                robots.playAgainstWalls("MinimalViolation").result().standings().get(1),
                battleRecord.result().standings().get(1));
        assertEquals(2, battleRecord.getFirstPlaceCount(1));

        assertNull(server.accept());
        assertFalse(Files.exists(outsideDirectory.resolve("output")));
        assertTrue(Files.exists(outsideDirectory.resolve("secret")));
        assertNull(System.getProperty("robot.was.here"));
        assertFalse(Locale.getDefault().getLanguage().equals("xx"));
    }

    @Test
    void ignoresForbiddenCallThatNeverExecutes() {
        BattleRecord battleRecord = robots.playAgainstWalls("UnreachedCall");
        assertEquals(List.of(), battleRecord.getIncidentKinds());
        assertEquals(List.of("ran", "ran"), battleRecord.printedLines());
    }

    @Test
    void reflectionHidesSyntheticMembers() {
        assertEquals(
                List.of("4 2", "[private static int t.Reflecting.count]2", "null null"),
                robots.playAgainstWalls("Reflecting").printedLines().subList(0, 3));
    }

    @Test
    void trustedRobotBypassesAllowListAndStaysSeeded() {
        BattleRecord battleRecord =
                TestRobots.play(TestRobots.trustFirstEntrant(robots.createPlan("Trusted", "sample.Walls")));
        assertEquals(List.of(), battleRecord.getIncidentKinds());
        assertEquals("secret", battleRecord.printedLines().getFirst());
        assertEquals(
                battleRecord.printedLines(),
                TestRobots.play(TestRobots.trustFirstEntrant(robots.createPlan("Trusted", "sample.Walls")))
                        .printedLines());
    }

    private static String toStringLiteral(Object text) {
        return '"' + text.toString().replace("\\", "\\\\") + '"';
    }
}
