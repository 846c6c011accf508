package sabot.benchmarks;

import java.util.List;
import sabot.testkit.Scenario;

/**
 * Runs one battle through the testkit, which records every event. Arguments: comma-separated robot names, and the round
 * count.
 */
final class TestkitProgram {
    private TestkitProgram() {}

    public static void main(String[] args) {
        try (Scenario battle = new Scenario()) {
            battle.rounds(Integer.parseInt(args[1]));
            var robots = List.of(args[0].split(",")).stream().map(battle::robot).toList();
            battle.play();
            robots.forEach(robot -> System.out.println(robot.score().total()));
        }
    }
}
