package sabot.server.live;

import java.util.List;
import java.util.stream.IntStream;
import sabot.engine.Battle;
import sabot.engine.Tank;
import sabot.engine.Team;
import sabot.host.worker.WorkerChannel;
import sabot.tuning.InteractiveOptimizer.RoundStatistics;

/** Measures each side's survival time and damage to the player in one round. The player's tank is the last one. */
final class RoundStatisticsObserver {
    /** The number of turns for which the round's result is shown before the next round starts. */
    private static final int RESULT_DISPLAY_TURNS = 45;

    private final WorkerChannel<LiveMessage> channel;
    private final int[] turnsAlive;
    private int turnsSinceDecided;
    private boolean playerWon;

    RoundStatisticsObserver(WorkerChannel<LiveMessage> channel, Battle engine) {
        this.channel = channel;
        turnsAlive = new int[engine.teams().size()];
    }

    void recordTurn(Battle engine) {
        Tank player = engine.tanks().getLast();
        List<Team> sides = engine.teams();
        if (player.isAlive() && !engine.isRoundDecided()) {
            for (int sideIndex = 0; sideIndex < sides.size(); sideIndex++) {
                turnsAlive[sideIndex] += sides.get(sideIndex).members().stream().anyMatch(Tank::isAlive) ? 1 : 0;
            }
            return;
        }
        playerWon |= player.isAlive();
        if (++turnsSinceDecided == RESULT_DISPLAY_TURNS && !engine.isAborted()) {
            List<RoundStatistics> statistics = IntStream.range(0, sides.size())
                    .mapToObj(sideIndex ->
                            new RoundStatistics(turnsAlive[sideIndex], sumDamage(sides.get(sideIndex), player)))
                    .toList();
            channel.send(new LiveMessage.GenerationResult(statistics, playerWon));
        }
    }

    private static double sumDamage(Team side, Tank victim) {
        return side.members().stream()
                .mapToDouble(tank -> tank.getStatistics().getDamageTo(victim))
                .sum();
    }
}
