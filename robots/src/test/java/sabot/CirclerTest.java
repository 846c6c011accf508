package sabot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import robocode.AdvancedRobot;
import robocode.ScannedRobotEvent;
import sabot.movement.Gutter;
import sabot.testkit.Dummy;
import sabot.testkit.RobotTank;
import sabot.testkit.Scenario;
import sabot.tracking.Radar;
import sabot.tracking.Tracker;

class CirclerTest {
    static final List<String> MELEE_OPPONENTS = Stream.of(
                    "Corners", "Crazy", "Fire", "MyFirstRobot", "RamFire", "SpinBot", "TrackFire", "Tracker", "Walls")
            .map(name -> "sample." + name)
            .toList();

    /** Keeps a radar lock while its body and gun turn right at their maximum rates. */
    public static final class Spinner extends AdvancedRobot {
        private final Tracker tracker = new Tracker(this);
        private final Radar radar = new Radar(this, tracker);

        @Override
        public void run() {
            setTurnRight(Double.POSITIVE_INFINITY);
            setTurnGunRight(Double.POSITIVE_INFINITY);
            while (true) {
                radar.track();
                execute();
            }
        }

        @Override
        public void onScannedRobot(ScannedRobotEvent scan) {
            tracker.observe(scan);
        }
    }

    @AutoClose
    private final Scenario battle = new Scenario();

    @Test
    void outscoresAllOpponentsInAMelee() {
        RobotTank<Circler> circler = battle.field(1000, 1000).rounds(10).robot(Circler::new);
        List<? extends RobotTank<?>> others =
                MELEE_OPPONENTS.stream().map(battle::robot).toList();
        battle.play();
        others.forEach(other -> assertTrue(
                circler.scoreShare() > other.scoreShare(), other.tank().name()));
    }

    @Test
    void oscillatesInTheGutterWithNoTimeout() {
        RobotTank<Circler> circler = startInGutter(() -> {
            Circler robot = new Circler();
            robot.gutter = new Gutter(robot, Gutter.DEFAULT_WIDTH, 0);
            return robot;
        });
        for (int turn = 0; turn < 200; turn++) {
            battle.step();
            assertEquals("Fighting/Escaping", circler.state());
        }
    }

    @Test
    void leavesTheGutterWithTheDefaultTimeout() {
        RobotTank<Circler> circler = startInGutter(Circler::new);
        battle.stepUntil(() -> circler.y() > Gutter.DEFAULT_WIDTH, 30);
        assertEquals("Fighting/Circling", circler.state());
    }

    private RobotTank<Circler> startInGutter(Supplier<Circler> robotFactory) {
        RobotTank<Circler> circler = battle.robot(robotFactory).at(400, 22, 90).aiming(0, 0);
        battle.dummy().at(400, 272, 0).withEnergy(1000);
        battle.step();
        return circler;
    }

    @Test
    void reacquiresATargetThatWasTeleported() {
        RobotTank<Circler> circler = battle.robot(Circler::new).at(400, 300, 0);
        Dummy target = battle.dummy().at(400, 550, 0);
        battle.step(10);
        target.at(400, 50, 0);
        battle.step(8);
        assertEquals(50, circler.robot().radar.target().position().y, 1e-6);
    }

    @Test
    void switchesTargetWhenItsTargetDies() {
        RobotTank<Circler> circler = battle.robot(Circler::new).at(400, 300, 0);
        Dummy near = battle.dummy().at(400, 450, 0).withEnergy(1);
        Dummy far = battle.dummy().at(100, 50, 0);
        battle.stepUntil(() -> !near.isAlive(), 100);
        assertEquals(100, far.energy());
        battle.stepUntil(() -> far.energy() < 100, 100);
        assertEquals(far.tank().name(), circler.robot().radar.target().name());
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 1})
    void lockHoldsWhileBodyAndGunTurnAtFullRate(int direction) {
        RobotTank<Spinner> spinner = battle.robot(Spinner::new).at(400, 300, 0);
        battle.dummy().at(400, 415, 90 * direction).ahead(5000).turnRight(5000 * direction);
        battle.step(10);
        for (int turn = 0; turn < 200; turn++) {
            battle.step();
            assertFalse(spinner.latestEvents(ScannedRobotEvent.class).isEmpty(), "turn " + battle.turn());
        }
    }
}
