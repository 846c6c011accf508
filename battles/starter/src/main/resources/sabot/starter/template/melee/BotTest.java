package @PACKAGE@;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import sabot.testkit.Scenario;

class @CLASS@Test {
    @AutoClose
    private final Scenario battle = new Scenario().field(1000, 1000);

    @Test
    void movesAwayFromTheCrowd() {
        var bot = battle.robot(@CLASS@::new).at(500, 500, 0);
        var enemy = battle.dummy().at(350, 500, 0);
        battle.dummy().at(350, 400, 0);
        battle.dummy().at(350, 600, 0);

        battle.step(100);

        assertTrue(bot.robot().chart.isIn("Surviving"));
        assertTrue(bot.distanceTo(enemy) > 300);
    }

    @Test
    void duelsTheLastEnemy() {
        var bot = battle.robot(@CLASS@::new).at(500, 500, 0);
        battle.dummy().at(500, 200, 0);

        battle.step(10);

        assertTrue(bot.robot().chart.isIn("Duelling"));
    }
}
