package sabot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import robocode.HitByBulletEvent;
import robocode.robotinterfaces.IBasicRobot;
import sabot.testkit.RobotTank;
import sabot.testkit.Scenario;

/** Tests the packaged jars of the example robots that use {@code sabot.tactics}. */
class TacticalBotsTest {
    @AutoClose
    private final Scenario battle = new Scenario();

    @Test
    void rulebookReportsTheFiredRuleAndEntersItsState() {
        var bot = battle.robot("sabot.Rulebook").at(200, 300, 0);
        var enemy = battle.dummy().at(500, 300, 0);
        battle.step(15);
        assertEquals("otherwise: Circling", bot.debugProperties().get("rule"));

        bot.withEnergy(10);
        battle.step(4);
        assertEquals("energy low and cowardly: Fleeing", bot.debugProperties().get("rule"));
        assertEquals("Fighting/Fleeing", bot.state());

        enemy.withEnergy(0);
        battle.step(4);
        assertEquals("Fighting/Ramming", bot.state());
    }

    @Test
    void lookaheadDodgesHeadOnTargeting() {
        var bot = battle.robot("sabot.Lookahead").at(200, 300, 0);
        var enemy = battle.robot("sample.TrackFire").at(600, 300, 0);
        battle.stepUntil(() -> "Fighting/Dodging".equals(bot.state()));
        battle.stepUntil(() -> !enemy.isAlive());
        assertEquals(List.of(), bot.events(HitByBulletEvent.class));
    }

    @Test
    void instinctVisitsEveryState() {
        battle.rounds(20);
        var bot = battle.robot("sabot.Instinct");
        battle.robot("sabot.Lookahead");
        Set<String> states = new HashSet<>();
        Set<String> expectedStates = Set.of(
                "Patrolling",
                "Engaged/Chasing, Engaged/Aiming",
                "Engaged/Chasing, Engaged/Shooting",
                "Engaged/Strafing, Engaged/Shooting",
                "Engaged/Fleeing, Engaged/Aiming");
        while (!states.containsAll(expectedStates) && !battle.isOver()) {
            battle.step();
            states.add(bot.state());
        }
        assertTrue(states.containsAll(expectedStates), states.toString());
    }

    @Test
    void instinctsAttackOtherRobotsBeforeEachOther() {
        battle.robot("sabot.Instinct").at(100, 100, 0);
        var second = battle.robot("sabot.Instinct").at(100, 300, 0);
        var otherRobot = battle.dummy().at(700, 500, 0);
        battle.stepUntil(() -> !otherRobot.isAlive());
        int strayHitCount = second.events(HitByBulletEvent.class).size();
        assertTrue(
                2 * strayHitCount < otherRobot.events(HitByBulletEvent.class).size(), strayHitCount + " stray bullets");
        battle.playRound();
        assertTrue(second.events(HitByBulletEvent.class).size() > strayHitCount);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sabot.FuzzySquad", "sabot.CrispSquad"})
    void nextMemberBecomesCommanderAndTheSquadWins(String name) {
        battle.field(1200, 1200);
        List<RobotTank<IBasicRobot>> squad = battle.team(name);
        List<RobotTank<IBasicRobot>> enemies = battle.team("sampleteam.MyFirstTeam");
        battle.stepUntil(() -> squad.stream().noneMatch(unit -> unit.state().matches("|Serving/Waiting")), 100);
        assertEquals(List.of(true, false, false, false, false), getCommanderFlags(squad));

        squad.getFirst().tank().forfeit();
        battle.step(30);
        assertEquals(List.of(true, false, false, false), getCommanderFlags(squad.subList(1, 5)));
        assertTrue(squad.get(1).debugProperties().get("goal").startsWith("InContact"));
        battle.playRound();
        assertTrue(enemies.stream().noneMatch(RobotTank::isAlive));
    }

    private static List<Boolean> getCommanderFlags(List<RobotTank<IBasicRobot>> units) {
        return units.stream()
                .map(unit -> unit.debugProperties().containsKey("goal"))
                .toList();
    }
}
