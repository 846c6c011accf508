package sabot.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import robocode.HitByBulletEvent;
import robocode.Robot;
import sabot.engine.BattleSettings;
import sabot.engine.ContestantScore;
import sabot.host.BattlePlan;
import sabot.host.HostedBattle;
import sabot.host.catalog.Catalog;

class ScenarioTest {
    public static final class ThrowingRobot extends Robot {
        @Override
        public void onHitByBullet(HitByBulletEvent event) {
            throw new IllegalStateException("handler failed");
        }
    }

    @AutoClose
    private final Scenario battle = new Scenario();

    @Test
    void playsTheSameBattleAsTheHost() {
        List<String> names = List.of("sample.Crazy", "sample.Tracker");
        names.forEach(battle.rounds(3).seed(5)::robot);
        battle.play();
        BattlePlan plan =
                BattlePlan.of(BattleSettings.DEFAULT.withRounds(3), Catalog.of().resolveAll(names), 5);
        assertEquals(HostedBattle.play(plan).standings(), battle.battle().standings());
    }

    @Test
    void localRobotRandomNumbersDependOnTheSeed() {
        assertEquals(drawRandomNumbers(7), drawRandomNumbers(7));
        assertNotEquals(drawRandomNumbers(7).getFirst(), drawRandomNumbers(8).getFirst());
        assertNotEquals(drawRandomNumbers(7).getLast(), drawRandomNumbers(8).getLast());
    }

    private static List<Double> drawRandomNumbers(long seed) {
        try (Scenario scenario = new Scenario().seed(seed)) {
            return scenario.robot(RandomRobot::new).robot().draws;
        }
    }

    @Test
    void localRobotDrawsAndPrintsAsInTheSandbox() {
        RobotTank<RandomRobot> localRobot = battle.robot(RandomRobot::new);
        assertTrue(
                localRobot.console().endsWith("drew " + localRobot.robot().draws.getFirst() + "\n"),
                localRobot.console());
        try (Scenario sandboxed = new Scenario()) {
            assertEquals(
                    localRobot.console(),
                    sandboxed
                            .robot("target/test-classes/sabot/testkit/RandomRobot.class")
                            .console());
        }
    }

    @Test
    void exceptionInARobotFailsTheTestUnlessAllowed() {
        RobotTank<ThrowingRobot> bot = battle.robot(ThrowingRobot::new).at(400, 300, 0);
        battle.bullet(battle.dummy().at(100, 100, 0), 400, 270, 0, 1);
        String message = assertThrows(AssertionError.class, battle::step).getMessage();
        assertTrue(message.contains("handler failed") && message.contains("onHitByBullet"), message);
        battle.allowIncidents().step();
        assertEquals(96, bot.energy());
    }

    @Test
    void appliesSetUpInEveryRoundAndRunsScriptsEachTurn() {
        Dummy shooter = battle.rounds(2).dummy().at(100, 100, 0).eachTurn(it -> it.fire(3));
        Dummy target = battle.dummy().at(100, 300, 0).withEnergy(20);
        battle.playRound();
        assertEquals(2, target.events(HitByBulletEvent.class).size());
        battle.step();
        assertEquals(
                List.of(1, 20.0, 0),
                List.of(
                        battle.turn(),
                        target.energy(),
                        target.events(HitByBulletEvent.class).size()));
        battle.play();
        assertEquals(2, shooter.score().firsts());
        assertEquals(1, shooter.scoreShare());
        assertThrows(IllegalStateException.class, battle::step);
    }

    @Test
    void scoresATeamAsOneContestant() {
        Dummy leader = battle.dummy();
        battle.team(List.of(leader, battle.dummy()));
        assertEquals(5, battle.team("sampleteam.MyFirstTeam").size());
        assertEquals(200, leader.energy());
        assertEquals(
                List.of("team (1)", "sampleteam.MyFirstTeam (2)"),
                battle.battle().standings().stream().map(ContestantScore::name).toList());
    }

    public static final class ReportingRobot extends Robot {
        @Override
        public void run() {
            setDebugProperty("state", "Fighting/Aiming");
        }
    }

    @Test
    void failedStepUntilDescribesEveryTank() {
        battle.robot(ReportingRobot::new).at(100, 200, 90).aiming(45, 30);
        battle.dummy().at(400, 300, 0).withEnergy(50).ahead(100);
        List<String> lines = assertThrows(AssertionError.class, () -> battle.stepUntil(() -> false, 2))
                .getMessage()
                .lines()
                .toList();
        assertEquals(
                List.of(
                        "the condition is still false after 2 turns, at turn 2:",
                        "  sabot.testkit.ScenarioTest$ReportingRobot: x=100.00 y=200.00 heading=90.00 gunHeading=45.00"
                                + " radarHeading=30.00 velocity=0.00 energy=100.00 gunHeat=2.80 state=Fighting/Aiming",
                        "  dummy: x=400.00 y=303.00 heading=0.00 gunHeading=0.00 radarHeading=0.00 velocity=2.00"
                                + " energy=50.00 gunHeat=2.80"),
                lines);
    }

    @Test
    void stepUntilFailsAtMaxTurnsAndLateSetUpIsRejected() {
        battle.dummy();
        assertThrows(AssertionError.class, () -> battle.stepUntil(() -> false, 5));
        assertEquals(5, battle.turn());
        assertThrows(IllegalStateException.class, battle::dummy);
    }
}
