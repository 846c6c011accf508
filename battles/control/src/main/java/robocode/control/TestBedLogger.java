package robocode.control;

import net.sf.robocode.io.Logger;
import robocode.control.events.BattleAdaptor;
import robocode.control.events.BattleErrorEvent;
import robocode.control.events.BattleMessageEvent;
import robocode.control.events.TurnEndedEvent;
import robocode.control.snapshot.IRobotSnapshot;
import sabot.host.recording.TerminalSanitizer;

/** Prints the parts of a battle that the {@code isDumping...} flags of {@link RobotTestBed} select. */
class TestBedLogger extends BattleAdaptor {
    @Override
    public void onBattleMessage(BattleMessageEvent event) {
        if (RobotTestBed.isDumpingMessages) {
            Logger.realOut.println(TerminalSanitizer.sanitizeLine(event.getMessage()));
        }
    }

    @Override
    public void onBattleError(BattleErrorEvent event) {
        if (RobotTestBed.isDumpingErrors) {
            Logger.realErr.println(TerminalSanitizer.sanitizeLine(event.getError()));
        }
    }

    @Override
    public void onTurnEnded(TurnEndedEvent event) {
        if (RobotTestBed.isDumpingTurns) {
            Logger.realOut.println("turn " + event.getTurnSnapshot().getTurn());
        }
        for (IRobotSnapshot robot : event.getTurnSnapshot().getRobots()) {
            if (RobotTestBed.isDumpingPositions) {
                Logger.realOut.println(TerminalSanitizer.sanitizeLine(robot.getVeryShortName() + " X:" + robot.getX()
                        + " Y:" + robot.getY() + " V:" + robot.getVelocity()));
            }
            if (RobotTestBed.isDumpingOutput) {
                robot.getOutputStreamSnapshot()
                        .lines()
                        .map(TerminalSanitizer::sanitizeIndentedLine)
                        .forEach(Logger.realOut::println);
            }
        }
    }
}
