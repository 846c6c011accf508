package sabot.statecharts.generator;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.BeforeContainer;
import robocode.Event;
import robocode.HitRobotEvent;
import robocode.HitWallEvent;
import robocode.RobotDeathEvent;
import sabot.statecharts.Machine;

/** Compares generated machines with {@link ReferenceInterpreter}. */
class SemanticsTest {
    private static final int CHART_COUNT = 40;
    private static final List<RandomChart> CHARTS =
            IntStream.range(0, CHART_COUNT).mapToObj(RandomChart::new).toList();

    private static CompiledCharts compiledCharts;

    record Turn(long guardBits, List<String> events) {}

    @BeforeContainer
    static void compileCharts() throws IOException, ClassNotFoundException {
        Path directory = Files.createDirectories(Path.of("target", "random-charts"));
        compiledCharts =
                new CompiledCharts(CHARTS.stream().map(RandomChart::toMermaid).toList(), directory);
    }

    /** Each guard is true on a quarter of the turns, so that outer transitions do not always preempt inner ones. */
    @Provide
    Arbitrary<List<Turn>> generateTurns() {
        Arbitrary<Long> guardBits = Arbitraries.randomValue(random -> random.nextLong() & random.nextLong());
        Arbitrary<List<String>> events =
                Arbitraries.of(RandomChart.TRIGGERS).list().ofMaxSize(2);
        return Combinators.combine(guardBits, events)
                .as(Turn::new)
                .list()
                .ofMinSize(20)
                .ofMaxSize(60);
    }

    @Property(seed = "1", tries = 300)
    void generatedMachineRunsTheSameCodeAsTheInterpreter(
            @ForAll @IntRange(max = CHART_COUNT - 1) int chartIndex, @ForAll("generateTurns") List<Turn> turns)
            throws ReflectiveOperationException {
        ChartOwner expected = new ChartOwner();
        ChartOwner actual = new ChartOwner();
        ReferenceInterpreter interpreter = new ReferenceInterpreter(CHARTS.get(chartIndex), expected);
        Machine<?> machine = compiledCharts.createMachine(chartIndex, actual);
        for (Turn turn : turns) {
            turn.events.forEach(name -> machine.post(createEvent(name)));
            boolean isExpectedToFinish = runUpdate(expected, turn.guardBits, () -> interpreter.update(turn.events));
            assertEquals(isExpectedToFinish, runUpdate(actual, turn.guardBits, machine::update));
            assertEquals(expected.messages, actual.messages, CHARTS.get(chartIndex)::toMermaid);
            if (!isExpectedToFinish) {
                return;
            }
        }
    }

    @Example
    void randomChartsUseEveryConstruct() {
        for (String construct : List.of("\n--\n", "<<choice>>", "[H]", "[H*]", "--> [*]", "HitRobot", "after(")) {
            long count = CHARTS.stream()
                    .filter(chart -> chart.toMermaid().contains(construct))
                    .count();
            assertTrue(count >= CHART_COUNT / 4, count + " charts contain " + construct);
        }
    }

    @Example
    void updateAllocatesNothing() throws ReflectiveOperationException {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Event event = createEvent("HitWall");
        int measuredCount = 0;
        for (int chartIndex = 0; chartIndex < CHART_COUNT; chartIndex++) {
            long allocatedBytes = Long.MAX_VALUE;
            boolean isFinished = true;
            // The first pass resolves classes and string constants. Each pass starts with a new machine.
            for (int pass = 0; pass < 3; pass++) {
                ChartOwner owner = new ChartOwner();
                owner.isLogging = false;
                Machine<?> machine = compiledCharts.createMachine(chartIndex, owner);
                Runnable update = machine::update;
                long bytesBefore = threads.getCurrentThreadAllocatedBytes();
                for (long turn = 1; turn <= 50 && isFinished; turn++) {
                    machine.post(event);
                    isFinished = runUpdate(owner, turn * 0x9E3779B97F4A7C15L, update);
                }
                allocatedBytes = Math.min(allocatedBytes, threads.getCurrentThreadAllocatedBytes() - bytesBefore);
            }
            if (isFinished) {
                assertEquals(0, allocatedBytes, CHARTS.get(chartIndex)::toMermaid);
                measuredCount++;
            }
        }
        assertTrue(measuredCount >= CHART_COUNT * 3 / 4, measuredCount + " charts measured");
    }

    /** Returns false if choices and completion transitions loop. */
    private static boolean runUpdate(ChartOwner owner, long guardBits, Runnable update) {
        owner.messages.clear();
        owner.guardBits = guardBits;
        try {
            update.run();
            return true;
        } catch (IllegalStateException e) {
            return false;
        }
    }

    private static Event createEvent(String name) {
        return switch (name) {
            case "HitWall" -> new HitWallEvent(0);
            case "HitRobot" -> new HitRobotEvent("enemy", 0, 100, false);
            default -> new RobotDeathEvent("enemy");
        };
    }
}
