package probe;

import java.io.IOException;
import java.util.List;
import robocode.Event;
import robocode.MessageEvent;
import robocode.ScannedRobotEvent;

/** Exercises team messages: broadcasts, single recipients, name prefixes, unknown recipients and the size limit. */
public class TeamMessageProbe extends Probe {
    @Override
    void runIteration() {
        String[] teammates = getTeammates();
        observations.record(teammates == null ? null : List.of(teammates), isTeammate(getName()));
        try {
            switch (observations.nextInt(40)) {
                case 0, 1, 2 -> broadcastMessage(getX());
                case 3, 4 ->
                    sendMessage(
                            teammates == null ? getName() : teammates[observations.nextInt(teammates.length)],
                            getTime());
                case 5 -> sendMessage("probe.Team", "to a prefix");
                case 6 -> sendMessage("unknown.Robot", "undeliverable");
                case 7 -> broadcastMessage("x".repeat(32_755 + observations.nextInt(12)));
                case 8 -> observations.record(getMessageEvents());
                default -> setRandomCommand();
            }
        } catch (IOException messageTooLarge) {
            observations.record("IOException");
        }
        super.runIteration();
    }

    @Override
    void reactToEvent(Event event) {
        if (event instanceof ScannedRobotEvent scanned) {
            observations.record(isTeammate(scanned.getName()));
        } else if (event instanceof MessageEvent && observations.nextOneIn(8)) {
            execute();
        }
    }
}
