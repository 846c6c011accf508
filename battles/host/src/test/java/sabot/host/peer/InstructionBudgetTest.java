package sabot.host.peer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.CaseRobots;
import sabot.host.HostedBattle;
import sabot.host.TestRobots;
import sabot.host.TestRobots.BattleRecord;
import sabot.host.incident.Incident.Kind;

class InstructionBudgetTest {
    private static final int ROUND_COUNT = 35;

    @TempDir
    static Path directory;

    private static CaseRobots robots;

    @BeforeAll
    static void compileRobots() throws IOException {
        CaseRobots.compile("slow-robot", directory);
        robots = CaseRobots.compile("endless-loop", directory);
    }

    @ParameterizedTest
    @CsvSource({
        "0, false, 0",
        "1, false, 0",
        "9, false, 0",
        "9, true, 0",
        "0, false, 3",
        "9, true, 3",
        "0, false, 100",
        "9, false, 100"
    })
    void infiniteLoopInEveryRoundHasABoundedTotalCost(int firstLoopingTurn, boolean usesFiles, int surchargeFactor) {
        InstructionBudget budget = new InstructionBudget(BattlePlan.DEFAULT_BUDGET);
        long totalCost = 0;
        for (int round = 0; round < ROUND_COUNT; round++) {
            int turn = firstLoopingTurn;
            while (!spendTurn(budget, turn, surchargeFactor) && !budget.recordSkippedTurn(usesFiles)) {
                turn++;
            }
            totalCost += budget.recordStall() * (1 + surchargeFactor);
        }
        assertTrue(totalCost > 2_800_000_000L && totalCost < 5_700_000_000L, "total cost " + totalCost);
    }

    @Test
    void longComputationsThatEndDoNotUseUpTheAllowance() {
        InstructionBudget budget = new InstructionBudget(BattlePlan.DEFAULT_BUDGET);
        for (int i = 0; i < 3000; i++) {
            assertFalse(spendTurn(budget, 9, 3) || budget.recordSkippedTurn(false));
            if (i % 30 == 29) {
                budget.recordAction();
            }
        }
        assertFalse(budget.recordWork(4_400_000_000L, 0));
    }

    /** Spends a turn's budget without an action, and returns whether that exhausted the allowance. */
    private static boolean spendTurn(InstructionBudget budget, int turn, int surchargeFactor) {
        for (long remainingBudget = budget.getTurnBudget(turn); remainingBudget > 0; ) {
            long instructionCount = Math.min(remainingBudget, budget.getSliceBudget());
            remainingBudget -= instructionCount;
            if (budget.recordWork(instructionCount, instructionCount * surchargeFactor)) {
                return true;
            }
        }
        return false;
    }

    /** Without surcharges, the first two would run 5.5 billion instructions, and the third 2.85 billion. */
    @ParameterizedTest
    @CsvSource({"FileSine*, 2300", "CatchLoop*, 150", "FormatLoop*, 200"})
    void loopOfSlowOperationsStallsAfterFewerInstructions(String name, long maxMillions) {
        BattleResult result = HostedBattle.play(robots.createPlan(ROUND_COUNT, name, "sample.Walls"));
        assertEquals(ROUND_COUNT, result.standings().get(1).score().firsts());
        assertTrue(result.instructionCount() < maxMillions * 1_000_000, result::toString);
    }

    @ParameterizedTest
    @ValueSource(strings = {"LatePrint*", "PrintLoop*", "LateLoop*", "CtorHang*", "Glutton2*"})
    void loopingRobotLosesEveryRoundAndGetsTwoFullStalls(String name) {
        long budget = 10_000;
        BattleRecord battle = TestRobots.play(
                robots.createPlan(ROUND_COUNT, name, "sample.Walls").withBudget(budget));
        List<Long> stallTurnCounts = Pattern.compile("no action in (\\d+) instructions")
                .matcher(battle.console())
                .results()
                .map(match -> Long.parseLong(match.group(1)) / budget)
                .toList();

        assertEquals(ROUND_COUNT, battle.getFirstPlaceCount(1));
        assertTrue(stallTurnCounts.get(0) > 30 && stallTurnCounts.get(1) > 30, stallTurnCounts::toString);
        assertEquals(List.of(1L), stallTurnCounts.stream().skip(2).distinct().toList());
    }

    @Test
    void slowRobotSkipsTurnsAndLosesByDefault() {
        BattleRecord battle = TestRobots.play(robots.createPlan(1, "st.Thinker*", "sample.Fire"));
        assertEquals(List.of(Kind.SKIPPED_TURNS), battle.getIncidentKinds());
        assertEquals(1, battle.getFirstPlaceCount(1));
    }
}
