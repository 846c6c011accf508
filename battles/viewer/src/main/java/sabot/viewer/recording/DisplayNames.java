package sabot.viewer.recording;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sabot.engine.Team;
import sabot.host.HostedBattle;

/** Maps the names that robots and teams have in a battle to the labels of their entries. */
final class DisplayNames {
    private final Map<String, String> labelsByName = new HashMap<>();

    /** {@code sideLabels} has one label for each entrant, or is empty to keep all names. */
    DisplayNames(HostedBattle battle, List<String> sideLabels) {
        for (int side = 0; side < sideLabels.size(); side++) {
            Team team = battle.engine().teams().get(side);
            // A label that equals the entrant's name would only remove the number that distinguishes its copies.
            if (!sideLabels
                    .get(side)
                    .equals(battle.getPlan().entrants().get(side).name())) {
                labelsByName.put(team.name(), sideLabels.get(side));
            }
        }
    }

    /** Returns the label of the robot or team with {@code battleName}, or that name if it has no label. */
    String getLabel(String battleName) {
        return labelsByName.getOrDefault(battleName, battleName);
    }
}
