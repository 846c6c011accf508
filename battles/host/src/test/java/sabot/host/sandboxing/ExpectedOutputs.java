package sabot.host.sandboxing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import sabot.host.BattlePlan;
import sabot.host.TestRobots;
import sabot.host.TestRobots.BattleRecord;

/** Test robots with the lines that each must print in a round. */
final class ExpectedOutputs {
    private final Map<String, String> sources = new TreeMap<>();
    private final Map<String, List<String>> expectedLines = new TreeMap<>();
    private TestRobots robots;

    /** In {@code source}, the prefix {@code c.} stands for the package {@code java.util.concurrent}. */
    void add(String name, String expectedOutput, String source) {
        sources.put(name, source.replaceAll("\\bc\\.(?=[A-Z]|locks\\.)", "java.util.concurrent."));
        expectedLines.put(name, expectedOutput.lines().toList());
    }

    void compile(Path directory) {
        robots = new TestRobots(directory, sources);
    }

    Set<String> getNames() {
        return sources.keySet();
    }

    /** Plays two rounds, so that state left by the first would show in the second. */
    void assertOutput(String name) {
        BattleRecord battle =
                TestRobots.play(robots.createPlan(name, "sample.Walls").withBudget(BattlePlan.HIGH_BUDGET));
        List<String> expected = new ArrayList<>(expectedLines.get(name));
        expected.addAll(expectedLines.get(name));
        assertEquals(expected, battle.printedLines(), battle.console());
        assertEquals(List.of(), battle.getIncidentKinds(), battle.console());
    }
}
