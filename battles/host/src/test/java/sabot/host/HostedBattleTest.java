package sabot.host;

import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import sabot.engine.BattleSettings;
import sabot.host.catalog.Catalog;

class HostedBattleTest {
    @Test
    void consecutiveBattlesReuseLoadedClasses() {
        BattlePlan plan = BattlePlan.of(
                BattleSettings.DEFAULT.withRounds(1),
                Catalog.of().resolveAll(List.of("sample.Walls", "sample.Fire")),
                1);
        Class<?> firstClass = playAndGetRobotClass(new HostedBattle(plan));
        assertSame(firstClass, playAndGetRobotClass(new HostedBattle(plan)));
        assertSame(firstClass, playAndGetRobotClass(new HostedBattle(plan, Map.of())));
    }

    private static Class<?> playAndGetRobotClass(HostedBattle battle) {
        try (battle) {
            battle.run(BattleObserver.NONE);
            return battle.getRobots()
                    .getFirst()
                    .getRunner()
                    .getSandbox()
                    .getCode()
                    .getMainClass();
        }
    }
}
