package sabot.arena.run;

import java.io.File;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sabot.host.BattlePlan;
import sabot.host.BattleResult;
import sabot.host.RobotConfig;
import sabot.sandbox.archive.RobotRef;

/** Predicts the relative cost of battles. The prediction affects only their order. Not thread-safe. */
public final class PlanCostEstimator {
    private static final int MAX_RECORDED_MATCHUPS = 100_000;
    /** Added to each robot's jar size, to account for the engine's cost and for class directories. */
    private static final int BASE_COST_BYTES = 10_000;

    private final Map<List<RobotRef>, Double> costPerRoundByRobots = new HashMap<>();

    void recordResult(BattlePlan plan, BattleResult result) {
        if (costPerRoundByRobots.size() >= MAX_RECORDED_MATCHUPS) {
            costPerRoundByRobots.clear();
        }
        costPerRoundByRobots.put(
                listRobots(plan),
                Math.max(1, result.computeCost()) / plan.settings().rounds());
    }

    /** Uses the counted cost of earlier battles if every plan has one, and otherwise the sizes of the robots' jars. */
    public double[] estimateCosts(List<BattlePlan> plans) {
        boolean hasAllCosts = plans.stream().allMatch(plan -> costPerRoundByRobots.containsKey(listRobots(plan)));
        Map<String, Long> bytesByLocation = new HashMap<>();
        return plans.stream()
                .mapToDouble(plan -> plan.settings().rounds()
                        * (hasAllCosts
                                ? costPerRoundByRobots.getOrDefault(listRobots(plan), 1.0)
                                : listRobots(plan).stream()
                                        .mapToDouble(robot -> BASE_COST_BYTES
                                                + bytesByLocation.computeIfAbsent(
                                                        robot.location(), path -> new File(path).length()))
                                        .sum()))
                .toArray();
    }

    private static List<RobotRef> listRobots(BattlePlan plan) {
        return plan.getRobots().stream().map(RobotConfig::robot).toList();
    }
}
