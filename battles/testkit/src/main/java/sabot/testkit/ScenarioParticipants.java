package sabot.testkit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sabot.engine.BattleSettings;
import sabot.host.BattlePlan;
import sabot.host.Entrant;
import sabot.host.HostedBattle;
import sabot.host.RobotConfig;
import sabot.sandbox.archive.RobotRef;
import sabot.sandbox.runtime.RobotCode;

/** The tanks of a scenario, grouped into robots and teams. */
final class ScenarioParticipants {
    private record ParticipantGroup(String name, boolean team, List<TestTank<?>> members) {}

    private final List<ParticipantGroup> groups = new ArrayList<>();

    /** Creates the configuration of a robot whose class is already loaded, so it refers to no file. */
    static RobotConfig createLocalConfig(String name) {
        return RobotConfig.of(new RobotRef(name, name, "", List.of(), "", true));
    }

    void add(TestTank<?> testTank) {
        groups.add(new ParticipantGroup(testTank.robotConfig.robot().name(), false, List.of(testTank)));
    }

    void createTeam(String name, List<? extends TestTank<?>> members) {
        for (TestTank<?> member : members) {
            if (!groups.removeIf(group -> !group.team && group.members.contains(member))) {
                throw new IllegalArgumentException(member.robotConfig.robot().name() + " cannot join " + name
                        + ": it is in another team or scenario");
            }
        }
        groups.add(new ParticipantGroup(name, true, List.copyOf(members)));
    }

    /** Returns all tanks, ordered by tank index. */
    List<TestTank<?>> getTanks() {
        return groups.stream().flatMap(group -> group.members.stream()).toList();
    }

    HostedBattle createBattle(BattleSettings settings, long seed, long budget) {
        List<Entrant> entrants = groups.stream()
                .map(group -> new Entrant(
                        group.name,
                        group.team,
                        group.members.stream()
                                .map(testTank -> testTank.robotConfig)
                                .toList()))
                .toList();
        List<TestTank<?>> testTanks = getTanks();
        Map<Integer, RobotCode> localCode = new HashMap<>();
        for (int i = 0; i < testTanks.size(); i++) {
            RobotCode code = testTanks.get(i).localCode;
            if (code != null) {
                localCode.put(i, code);
            }
        }
        HostedBattle battle =
                new HostedBattle(BattlePlan.of(settings, entrants, seed).withBudget(budget), localCode);
        battle.captureConsoles();
        battle.getRobots()
                .forEach(robot -> testTanks.get(robot.getTank().index()).attach(robot));
        return battle;
    }
}
