package sabot.arena.analysis;

import java.util.HashMap;
import java.util.Map;
import sabot.engine.Tank;
import sabot.host.HostedRobot;
import sabot.host.incident.Incident;
import sabot.sandbox.runtime.Scheduler;

/** Samples one robot after each turn, and holds those of its sums that do not depend on an opponent. */
final class RobotSampler {
    private static final String STATE_PROPERTY = "state";

    /** A robot without a chart may set the property to any number of values. */
    private static final int MAX_STATE_COUNT = 256;

    final MatchupStatistics statistics = new MatchupStatistics();
    final Tank tank;

    private final Scheduler scheduler;
    private final Map<String, String> debugProperties;
    private final HostedRobot robot;
    private final Map<String, long[]> turnsByState = new HashMap<>();
    private long instructionCount;
    private double committedScore;
    private double lastVelocity = 1;

    RobotSampler(HostedRobot robot) {
        this.robot = robot;
        tank = robot.getTank();
        scheduler = robot.getRunner().getSandbox().getScheduler();
        debugProperties = robot.getDebugProperties();
    }

    /** Returns the latest velocity other than 0. */
    double getLastVelocity() {
        return lastVelocity;
    }

    TankState sampleTurn(int turn) {
        String state = debugProperties.getOrDefault(STATE_PROPERTY, "");
        if (turnsByState.size() >= MAX_STATE_COUNT && !turnsByState.containsKey(state)) {
            state = "(other)";
        }
        if (turn > 1 && tank.isAlive()) {
            statistics.addActiveTurn(scheduler.getInstructionCount() - instructionCount);
            if (!state.isEmpty()) {
                turnsByState.computeIfAbsent(state, _ -> new long[1])[0]++;
            }
        }
        instructionCount = scheduler.getInstructionCount();
        if (tank.velocity() != 0 || turn == 0) {
            lastVelocity = turn == 0 ? 1 : tank.velocity();
        }
        return TankState.of(tank, state);
    }

    /** Returns the points of the round that was just decided. */
    double commitRound(int round) {
        double totalScore = tank.getStatistics().getTotalScore().total();
        double roundScore = totalScore - committedScore;
        committedScore = totalScore;
        statistics.add(Metric.ROUNDS, 1);
        statistics.add(Metric.SCORE, roundScore);
        statistics.add(Distribution.SCORE_BY_ROUND, round, roundScore);
        return roundScore;
    }

    void commitBattle() {
        turnsByState.forEach((states, turnCount) -> {
            for (String state : states.split(", ", -1)) {
                statistics.addStateTurns(state, turnCount[0]);
            }
        });
        robot.getRunner().getIncidents().stream()
                .filter(incident -> incident.kind() == Incident.Kind.SKIPPED_TURNS)
                .forEach(incident -> statistics.add(Metric.SKIPPED_TURNS, (double) incident.count()));
    }
}
