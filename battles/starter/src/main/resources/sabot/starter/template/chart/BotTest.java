package @PACKAGE@;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import sabot.testkit.Scenario;

class @CLASS@Test {
    @AutoClose
    private final Scenario battle = new Scenario();

    @Test
    void findsAnEnemyBehindItAndHitsIt() {
        var bot = battle.robot(@CLASS@::new).at(400, 400, 0);
        var enemy = battle.dummy().at(400, 150, 0);

        battle.step(8);
        assertTrue(bot.robot().chart.isIn("Fighting"));

        battle.stepUntil(() -> enemy.energy() < 100);
    }

    @Test
    void beatsASampleRobot() {
        var bot = battle.rounds(5).robot(@CLASS@::new);
        battle.robot("sample.Target");

        battle.play();

        assertEquals(5, bot.score().firsts());
    }
}
