package sabot.conformance.classic;

import java.io.File;
import robocode.BattleResults;
import robocode.control.BattleSpecification;
import robocode.control.BattlefieldSpecification;
import robocode.control.RobocodeEngine;
import robocode.control.events.BattleAdaptor;
import robocode.control.events.BattleCompletedEvent;
import robocode.control.events.TurnEndedEvent;
import robocode.control.snapshot.IRobotSnapshot;

/**
 * Runs one battle through the Control API of either engine. Arguments: comma-separated robot names, the round count,
 * and whether to add a turn listener.
 */
public final class ControlProgram {
    private ControlProgram() {}

    public static void main(String[] args) {
        RobocodeEngine.setLogMessagesEnabled(false);
        RobocodeEngine engine = new RobocodeEngine(new File("."));
        engine.addBattleListener(new BattleAdaptor() {
            @Override
            public void onBattleCompleted(BattleCompletedEvent event) {
                for (BattleResults result : event.getIndexedResults()) {
                    System.out.println(result.getScore());
                }
            }
        });
        double[] sumOfX = {0};
        if (Boolean.parseBoolean(args[2])) {
            engine.addBattleListener(new BattleAdaptor() {
                @Override
                public void onTurnEnded(TurnEndedEvent event) {
                    for (IRobotSnapshot robot : event.getTurnSnapshot().getRobots()) {
                        sumOfX[0] += robot.getX();
                    }
                }
            });
        }
        engine.runBattle(
                new BattleSpecification(
                        Integer.parseInt(args[1]),
                        new BattlefieldSpecification(800, 600),
                        engine.getLocalRepository(args[0])),
                true);
        System.out.println(sumOfX[0]);
        System.exit(0);
    }
}
