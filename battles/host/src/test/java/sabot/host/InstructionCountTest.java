package sabot.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import sabot.engine.BattleSettings;
import sabot.host.catalog.Catalog;
import sabot.host.recording.BattleExecutor;

class InstructionCountTest {
    @Test
    void countIsEqualForColdAndWarmCodeAndGrowsWithTheRounds() {
        List<Entrant> entrants = Catalog.of().resolveAll(List.of("sample.Corners", "sample.Tracker"));
        BattlePlan plan = BattlePlan.of(BattleSettings.DEFAULT.withRounds(1), entrants, 1);
        try (BattleExecutor executor = BattleExecutor.createInProcess()) {
            long coldCount = executor.play(plan).instructionCount();
            BattlePlan longerPlan = BattlePlan.of(plan.settings().withRounds(3), entrants, 1);
            assertTrue(executor.play(longerPlan).instructionCount() > coldCount);
            assertEquals(coldCount, executor.play(plan).instructionCount());
        }
    }
}
