package sabot.host.sandboxing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sabot.host.CaseRobots;
import sabot.host.TestRobots;

/** Each expected output is the one that a JVM with platform threads gives. */
class ThreadingTest {
    private static final String RUN_THREE_THREADS = """
            void runThreeThreads(c.Callable<?> task) throws Exception {
                List<Thread> threads = new ArrayList<>();
                for (int i = 0; i < 3; i++) threads.add(new Thread(() -> {
                    try { for (int j = 0; j < 10; j++) task.call(); } catch (Exception e) { throw new Error(e); } }));
                threads.forEach(Thread::start);
                for (Thread thread : threads) thread.join();
            }
            static int count; static long sink;
            static int increment() throws Exception { int old = count; Thread.sleep(1); return count = old + 1; }
            static int computeSlowly(int old) { for (int i = 0; i < 30_000; i++) sink += i; return old + 1; }
            """;
    private static final ExpectedOutputs CASES = new ExpectedOutputs();

    static {
        addCounterCase("NoLock", "10", "runThreeThreads(() -> increment());");
        addCounterCase(
                "Block",
                "30",
                "runThreeThreads(() -> { synchronized (this) { synchronized (this) { } return increment(); } });");
        addCounterCase("StaticMethod", "30", """
                runThreeThreads(() -> { if (Math.random() < 0.5) return add(); synchronized (StaticMethod.class) { return increment(); } });
                --- static synchronized int add() throws Exception { return increment(); }""");
        addCounterCase("ThrowingMethod", "30", """
                runThreeThreads(() -> { try { add(); } catch (IOException e) { } return 0; });
                --- synchronized void add() throws Exception { increment(); throw new IOException(); }""");
        addCounterCase("ExplicitLock", "30", """
                var lock = new c.locks.ReentrantLock();
                runThreeThreads(() -> { lock.lock(); try { return increment(); } finally { lock.unlock(); } });""");
        addCounterCase("WriteLock", "30", """
                var lock = new c.locks.ReentrantReadWriteLock();
                runThreeThreads(() -> {
                    lock.writeLock().lock(); increment(); lock.readLock().lock(); lock.writeLock().unlock();
                    int seen = count; Thread.sleep(1); if (seen != count) throw new Error("written under a read lock");
                    lock.readLock().unlock(); return 0; });""");
        addCounterCase("Permit", "30", """
                var semaphore = new c.Semaphore(1);
                runThreeThreads(() -> { semaphore.acquire(); increment(); semaphore.release(); return 0; });""");
        addCounterCase("ConcurrentCompute", "30", """
                Map<String, Integer> map = new c.ConcurrentHashMap<>(Map.of("key", 0));
                runThreeThreads(() -> map.compute("key", (key, old) -> computeSlowly(old))); count = map.get("key");""");
        addCounterCase("SynchronizedMapCompute", "30", """
                Map<String, Integer> map = Collections.synchronizedMap(new HashMap<>(Map.of("key", 0)));
                runThreeThreads(() -> map.merge("key", 0, (old, value) -> computeSlowly(old))); count = map.get("key");""");
        addCounterCase("ClientSideLock", "60", """
                List<Integer> list = Collections.synchronizedList(new ArrayList<>());
                runThreeThreads(() -> {
                    list.add(1);
                    synchronized (list) { int size = list.size(); Thread.sleep(1); if (size == list.size()) list.add(1); }
                    Thread.sleep(0, 500_000); return 0; });
                count = list.size();""");
        addCounterCase("ClassInitializer", "30", """
                runThreeThreads(() -> { int value = Table.value; return count += value; });
                --- static class Table { static int value; static { computeSlowly(computeSlowly(0)); value = 1; } }""");
        addCounterCase("Barrier", "10", """
                var barrier = new c.CyclicBarrier(3, () -> count++); runThreeThreads(barrier::await);""");
        CASES.add("WaitAndNotify", "[0, 1, 2] false\nnot owner", """
                Object monitor = new Object(); List<Integer> order = new ArrayList<>();
                for (int i = 0; i < 3; i++) { int id = i; new Thread(() -> {
                    synchronized (monitor) { try { monitor.wait(); } catch (InterruptedException e) { } order.add(id); } }).start(); }
                for (int i = 0; i < 3; i++) { Thread.sleep(1); if (order.size() != i) throw new Error(); synchronized (monitor) { monitor.notify(); } }
                Thread.sleep(1); synchronized (this) { out.println(order + " " + Thread.holdsLock(monitor)); }
                try { monitor.wait(); } catch (IllegalMonitorStateException e) { out.println("not owner"); }""");
        CASES.add("ConditionVariable", "false true 2", """
                var lock = new c.locks.ReentrantLock(); var ready = lock.newCondition();
                lock.lock(); lock.lock(); boolean early = ready.await(1, c.TimeUnit.MILLISECONDS);
                new Thread(() -> { lock.lock(); ready.signal(); lock.unlock(); }).start();
                out.println(early + " " + ready.await(1, c.TimeUnit.SECONDS) + " " + lock.getHoldCount());""");
        CASES.add("BusyLockHolder", "entered", """
                new Thread(() -> { while (true) synchronized (this) { try { Thread.sleep(1); } catch (InterruptedException e) { } } }).start();
                execute(); synchronized (this) { out.println("entered"); }""");
        CASES.add("LockOfStoppedThread", "true", """
                out.println(LOCK.tryLock()); while (true) execute();
                --- static final c.locks.Lock LOCK = new c.locks.ReentrantLock();""");
        CASES.add("Interruption", "TIMED_WAITING\ninterrupted false\nTERMINATED", """
                Thread thread = new Thread(() -> { try { Thread.sleep(100_000); } catch (InterruptedException e) { out.println("interrupted " + Thread.interrupted()); } });
                thread.start(); Thread.sleep(1); out.println(thread.getState()); thread.interrupt(); thread.join(); out.println(thread.getState());""");
        CASES.add("BoundedQueue", "[0, 1, 2, 3, 4] null", """
                var queue = new c.ArrayBlockingQueue<Integer>(2); var done = new c.CountDownLatch(1); List<Integer> taken = new ArrayList<>();
                new Thread(() -> { try { for (int i = 0; i < 5; i++) queue.put(i); } catch (InterruptedException e) { } done.countDown(); }).start();
                for (int i = 0; i < 5; i++) taken.add(queue.take());
                done.await(); out.println(taken + " " + queue.poll(1, c.TimeUnit.MILLISECONDS));""");
        CASES.add("StaticPool", "45 7 java.io.IOException timeout true", """
                List<c.Callable<Integer>> tasks = IntStream.range(0, 10).<c.Callable<Integer>>mapToObj(i -> () -> { Thread.sleep(1); return i; }).toList();
                int sum = 0; for (var future : POOL.invokeAll(tasks)) sum += future.get();
                c.Callable<Integer> failing = () -> { throw new IOException(); };
                out.print(sum + " " + POOL.invokeAny(List.of(failing, () -> 7)));
                try { POOL.submit(failing).get(); } catch (c.ExecutionException e) { out.print(" " + e.getCause()); }
                var sleeper = POOL.submit(() -> { Thread.sleep(100_000); return 0; });
                try { sleeper.get(1, c.TimeUnit.MILLISECONDS); } catch (c.TimeoutException e) { out.println(" timeout " + sleeper.cancel(true)); }
                --- static final c.ExecutorService POOL = c.Executors.newFixedThreadPool(8);""");
        CASES.add("ScheduledPool", "[early, late] true", """
                List<String> order = new ArrayList<>(); var ticks = new c.CountDownLatch(3);
                var pool = c.Executors.newSingleThreadScheduledExecutor();
                try (pool) {
                    pool.schedule(() -> order.add("late"), 9, c.TimeUnit.MILLISECONDS); pool.schedule(() -> order.add("early"), 1, c.TimeUnit.MILLISECONDS);
                    pool.scheduleAtFixedRate(ticks::countDown, 0, 1, c.TimeUnit.MILLISECONDS); ticks.await();
                }
                out.println(order + " " + pool.isTerminated());""");
        CASES.add("AsyncStages", "42 5", """
                var product = c.CompletableFuture.supplyAsync(() -> 6).thenCombineAsync(c.CompletableFuture.completedFuture(7), (a, b) -> a * b);
                out.println(product.join() + " " + product.thenApplyAsync(value -> 5).get());""");
        CASES.add("TimerWithDate", "1 1 false", """
                var timer = new Timer(); int[] runs = {0};
                TimerTask once = new TimerTask() { public void run() { runs[0]++; } }, never = new TimerTask() { public void run() { runs[0] += 10; } };
                timer.schedule(once, new Date(System.currentTimeMillis() + 2)); timer.schedule(never, new Date(), 1); never.cancel();
                int purged = timer.purge(); Thread.sleep(5); out.println(purged + " " + runs[0] + " " + once.cancel());""");
        CASES.add("GroupsAndLocals", "2 workers null\nparent! null\nhandled", """
                var inherited = new InheritableThreadLocal<String>() { protected String childValue(String value) { return value + "!"; } };
                var plain = new ThreadLocal<String>(); inherited.set("parent"); plain.set("parent");
                Thread thread = new Thread(new ThreadGroup("workers"), () -> { out.println(inherited.get() + " " + plain.get()); throw new Error("handled"); });
                thread.setUncaughtExceptionHandler((failed, thrown) -> out.println(thrown.getMessage())); thread.start();
                out.println(Thread.activeCount() + " " + thread.getThreadGroup().getName() + " " + Thread.currentThread().getThreadGroup().getParent());
                thread.join();""");
    }

    private static void addCounterCase(String name, String expectedCount, String source) {
        String[] parts = (source + "---").split("---", -1);
        CASES.add(
                name,
                expectedCount,
                "count = 0; " + parts[0] + "out.println(count); --- " + RUN_THREE_THREADS + parts[1]);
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
    void threadsBehaveAsOnTheJvm(String name) {
        CASES.assertOutput(name);
    }

    @Test
    void staticSynchronizedMethodLocksItsClassInAClassFileWithoutClassConstants(@TempDir Path directory)
            throws IOException {
        TestRobots robots = new TestRobots(directory, Map.of("Legacy", """
                out.println(holdsLock(getClass())); out.println(Thread.holdsLock(getClass()));
                --- static synchronized boolean holdsLock(Object monitor) { return Thread.holdsLock(monitor); }"""));
        Path classFile = directory.resolve("t/Legacy.class");
        byte[] content = Files.readAllBytes(classFile);
        // The major version of Java 1.4.
        content[7] = 48;
        Files.write(classFile, content);
        assertEquals(
                List.of("true", "false", "true", "false"),
                robots.playAgainstWalls("Legacy").printedLines());
    }

    @Test
    void monitorExcludesOtherThreadsWhileItsHolderSleepsOrEndsTheTurn(@TempDir Path directory) throws IOException {
        CaseRobots robots = CaseRobots.compile("synchronized", directory);
        assertEquals(
                List.of("plain 30 slept 30 (both should be 30)"),
                TestRobots.play(robots.createPlan(1, "Counter*", "sample.SittingDuck"))
                        .printedLines());
        String line = TestRobots.play(robots.createPlan(1, "Bank*", "sample.SittingDuck"))
                .printedLines()
                .getFirst();
        assertTrue(line.matches("checks [1-9]\\d+, inside another thread's lock 0"), line);
    }
}
