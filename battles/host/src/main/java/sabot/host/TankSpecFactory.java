package sabot.host;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sabot.engine.TankSpec;
import sabot.host.peer.RobotType;

/** Describes a plan's robots to the engine. As in classic, repeated robots and all teams get a number. */
final class TankSpecFactory {
    private TankSpecFactory() {}

    /** Returns one specification per robot. {@code types} and the result are ordered by tank index. */
    static List<TankSpec> createTankSpecs(BattlePlan plan, List<RobotType> types) {
        List<String> names =
                plan.getRobots().stream().map(config -> config.robot().name()).toList();
        Map<String, Integer> copyCounts = new HashMap<>();
        List<TankSpec> specs = new ArrayList<>();
        int teamCount = 0;
        for (Entrant entrant : plan.entrants()) {
            String teamName = entrant.team() ? appendNumber(entrant.name(), ++teamCount) : null;
            for (RobotConfig member : entrant.members()) {
                String name = member.robot().name();
                int copyNumber = copyCounts.merge(name, 1, Integer::sum);
                String tankName = Collections.frequency(names, name) > 1 ? appendNumber(name, copyNumber) : name;
                specs.add(types.get(specs.size()).createTankSpec(tankName, teamName));
            }
        }
        return specs;
    }

    private static String appendNumber(String name, int number) {
        return name + " (" + number + ")";
    }
}
