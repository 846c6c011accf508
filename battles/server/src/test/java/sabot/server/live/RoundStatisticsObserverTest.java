package sabot.server.live;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sabot.engine.BattleSettings;
import sabot.host.BattleObserver;
import sabot.host.BattlePlan;
import sabot.host.HostedBattle;
import sabot.host.catalog.Catalog;
import sabot.tuning.InteractiveOptimizer.RoundStatistics;

class RoundStatisticsObserverTest {
    @Test
    void creditsEachSideWithItsOwnDamageToThePlayer() {
        BattlePlan plan = BattlePlan.of(
                BattleSettings.DEFAULT.withRounds(1),
                Catalog.of().resolveAll(List.of("sample.TrackFire", "sample.Target", "sample.SittingDuck")),
                1);
        List<LiveMessage> sent = new ArrayList<>();
        int[] playerTurnCount = {0};
        try (HostedBattle battle = new HostedBattle(plan)) {
            RoundStatisticsObserver observer = new RoundStatisticsObserver(sent::add, battle.engine());
            battle.run(new BattleObserver() {
                @Override
                public void turnEnded(HostedBattle runningBattle) {
                    playerTurnCount[0] +=
                            runningBattle.engine().tanks().getLast().isAlive() ? 1 : 0;
                    observer.recordTurn(runningBattle.engine());
                }
            });
        }
        assertEquals(1, sent.size());
        assertFalse(((LiveMessage.GenerationResult) sent.getFirst()).playerWon());
        List<RoundStatistics> statistics = ((LiveMessage.GenerationResult) sent.getFirst()).sides();
        assertEquals(playerTurnCount[0], statistics.getFirst().turnsAlive());
        assertEquals(100, statistics.getFirst().damageToPlayer(), 5);
        assertTrue(statistics.get(1).damageToPlayer() < 5);
    }
}
