package sabot.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import robocode.AdvancedRobot;
import robocode.Condition;
import robocode.CustomEvent;
import robocode.DeathEvent;
import robocode.HitByBulletEvent;
import robocode.HitWallEvent;
import robocode.RobotDeathEvent;
import robocode.ScannedRobotEvent;
import robocode.StatusEvent;

/** When a robot's code runs, and when it sees each event. */
class RobotTimingTest {
    private static final Consumer<LoggingRobot> IDLE = _ -> {};

    /** Logs each callback with its turn number. */
    public static final class LoggingRobot extends AdvancedRobot {
        final List<String> log = new ArrayList<>();
        Consumer<LoggingRobot> onRun = IDLE;
        Consumer<LoggingRobot> onScan = IDLE;
        Consumer<LoggingRobot> onHit = IDLE;
        boolean logsStatus;

        void logCall(String callName) {
            log.add(callName + "@" + getTime());
        }

        @Override
        public void run() {
            onRun.accept(this);
        }

        @Override
        public void onStatus(StatusEvent event) {
            if (logsStatus) {
                logCall("status");
            }
        }

        @Override
        public void onScannedRobot(ScannedRobotEvent event) {
            logCall("scan" + event.getTime());
            onScan.accept(this);
        }

        @Override
        public void onHitByBullet(HitByBulletEvent event) {
            logCall("hit");
            onHit.accept(this);
        }

        @Override
        public void onHitWall(HitWallEvent event) {
            logCall("wall");
        }

        @Override
        public void onCustomEvent(CustomEvent event) {
            logCall("custom");
        }

        @Override
        public void onRobotDeath(RobotDeathEvent event) {
            logCall("others" + getOthers());
        }

        @Override
        public void onDeath(DeathEvent event) {
            logCall("death");
        }
    }

    @AutoClose
    private final Scenario battle = new Scenario();

    private final LoggingRobot robot = new LoggingRobot();
    private final RobotTank<LoggingRobot> bot = battle.robot(() -> robot).at(400, 300, 0);
    private final Dummy other = battle.dummy().at(700, 100, 0);

    private String stepAndGetLog(int turns) {
        battle.step(turns);
        return String.join(" ", robot.log);
    }

    private void fireAtRobot() {
        battle.bullet(other, bot.x() - 25, bot.y(), 90, 1);
    }

    /** Places the other tank straight ahead, so that each turn of forward movement gives a scan. */
    private void enableContinuousScans() {
        other.at(400, 550, 0);
        robot.onRun = it -> it.ahead(100);
    }

    @Test
    void runStartsAtTimeZeroAfterTheFirstStatus() {
        robot.logsStatus = true;
        robot.onRun = it -> {
            it.logCall("run");
            it.execute();
            it.logCall("back");
        };
        assertEquals("status@0 run@0 status@1 back@1", stepAndGetLog(1));
    }

    @Test
    void setCallsTakeNoTimeAndActTogetherAtExecute() {
        robot.onRun = it -> {
            it.setAhead(-50);
            it.setAhead(50);
            it.setTurnGunRight(90);
            it.logCall("y" + it.getY());
            it.execute();
            it.logCall("y" + it.getY());
        };
        assertEquals("y300.0@0 y301.0@1", stepAndGetLog(1));
        assertEquals(20, bot.gunHeading(), 1e-9);
    }

    @Test
    void blockingCallExecutesUntilItsOwnCommandCompletes() {
        robot.onRun = it -> {
            it.setAhead(200);
            it.turnGunRight(50);
            it.logCall("left" + it.getDistanceRemaining());
        };
        assertEquals("left194.0@3", stepAndGetLog(5));
    }

    @Test
    void commandsAndHandlersContinueAfterRunReturns() {
        other.at(400, 550, 0);
        robot.onRun = it -> it.setAhead(3);
        assertEquals("scan1@1 scan2@2", stepAndGetLog(5));
        assertEquals(303, bot.y());
    }

    @Test
    void handlersRunInsideExecuteByPriority() {
        bot.at(400, 581.5, 0).aiming(0, 180);
        other.at(400, 100, 0);
        robot.logsStatus = true;
        robot.onRun = it -> {
            it.log.clear();
            it.setAhead(9);
            it.execute();
            it.logCall("back");
        };
        fireAtRobot();
        assertEquals("status@1 wall@1 hit@1 scan1@1 back@1", stepAndGetLog(1));
    }

    @Test
    void conditionIsTestedEachTurnBeforeTheHandlers() {
        enableContinuousScans();
        robot.onRun = it -> {
            it.addCustomEvent(new Condition() {
                @Override
                public boolean test() {
                    return it.getTime() >= 2;
                }
            });
            it.ahead(100);
        };
        assertEquals("scan1@1 custom@2 scan2@2 custom@3 scan3@3", stepAndGetLog(3));
    }

    @Test
    void higherPriorityEventRunsInsideABlockedHandler() {
        other.at(400, 550, 0);
        robot.onRun = LoggingRobot::scan;
        robot.onScan = it -> {
            it.doNothing();
            it.doNothing();
            it.logCall("done");
        };
        battle.step();
        fireAtRobot();
        assertEquals("scan1@1 hit@2 done@3", stepAndGetLog(2));
    }

    @Test
    void lowerPriorityEventsWaitAndExpire() {
        enableContinuousScans();
        robot.onHit = it -> {
            it.turnGunRight(0.001);
            it.doNothing();
            it.doNothing();
        };
        fireAtRobot();
        assertEquals("hit@1 scan3@4 scan4@4", stepAndGetLog(4));
    }

    @Test
    void interruptibleHandlerRestartsOnANewEvent() {
        enableContinuousScans();
        robot.onScan = it -> {
            it.setInterruptible(true);
            it.doNothing();
            it.logCall("done");
        };
        assertEquals("scan1@1 scan2@2 scan3@3", stepAndGetLog(3));
    }

    @Test
    void getOthersIsDecrementedBeforeOnRobotDeath() {
        battle.dummy().at(100, 100, 0);
        other.withEnergy(1);
        battle.bullet(bot, 700, 75, 0, 1);
        assertEquals("others1@1", stepAndGetLog(1));
    }

    @Test
    void deadRobotGetsItsLastEventsAndEndsAtItsNextAction() {
        bot.withEnergy(1);
        robot.onRun = it -> {
            it.execute();
            it.logCall("back");
            it.execute();
            it.logCall("never");
        };
        fireAtRobot();
        assertEquals("hit@1 death@1 back@1", stepAndGetLog(5));
    }

    @Test
    void robotWithoutEnergyLivesButCannotMove() {
        bot.withEnergy(1).withGunHeat(0);
        robot.onRun = it -> {
            it.fire(1);
            it.ahead(100);
        };
        battle.step(10);
        assertTrue(bot.isAlive());
        assertEquals(300, bot.y());
        fireAtRobot();
        battle.step();
        assertFalse(bot.isAlive());
    }

    @Test
    void winnerIsStoppedBeforeTheRoundEnds() {
        other.withEnergy(1);
        robot.onRun = it -> {
            while (true) {
                it.logCall("run");
                it.execute();
            }
        };
        battle.bullet(bot, 700, 75, 0, 1);
        battle.playRound();
        assertEquals("run@122", robot.log.getLast());
    }
}
